/* The names of moves, and of the types of question and event. */
#ifndef LIB_GAMES_BANG_NAMES_MOVES_H
#define LIB_GAMES_BANG_NAMES_MOVES_H

#include "text/span.h"
#include "text/writer.h"

#include <games/bang.h>

extern const char *const bang_event_names[BANG_EVENT_COPY + 1];
extern const char *const bang_question_names[];

/* For the table in ops.c. */
void bang_write_action(games_action action, games_writer *out);
games_status bang_parse_action(const games_span *name, games_action *action);

#endif
