/* The view and the events as JSON, for ops.c. */
#ifndef LIB_GAMES_BANG_JSON_WRITE_H
#define LIB_GAMES_BANG_JSON_WRITE_H

#include "engine/events.h"
#include "text/writer.h"

void bang_write_json(const games_state *state, int viewer, games_view *view);
void bang_write_event_json(const games_event *stored, games_writer *out);

#endif
