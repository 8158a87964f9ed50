/* The functions for text and JSON that ops.c puts in the table of games. */
#ifndef LIB_GAMES_TTT_OPS_H
#define LIB_GAMES_TTT_OPS_H

#include "games/ttt/board.h"

#include <games/extras.h>

/* parse.c */
games_status ttt_start(games_state *state, const games_start *with);

/* text.c */
void ttt_write_setup(const games_state *state, games_writer *out);
void ttt_write_action(games_action action, games_writer *out);
games_status ttt_parse_action(const games_span *name, games_action *action);

/* words/narrator.c */
extern const struct games_narrator ttt_narrator;

/* view.c */
void ttt_view(const games_state *state, int viewer, games_view *out);
games_status ttt_read(games_state *state, int viewer, games_reader *in);
void ttt_write_event_json(const games_event *event, games_writer *out);

#endif
