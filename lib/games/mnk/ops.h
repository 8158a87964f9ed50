/* The functions for text and JSON that ops.c puts in the table of games. */
#ifndef LIB_GAMES_MNK_OPS_H
#define LIB_GAMES_MNK_OPS_H

#include "games/mnk/board.h"

#include <games/extras.h>

/* parse.c */
games_status mnk_start(games_state *state, const games_start *with);

/* text.c */
void mnk_write_setup(const games_state *state, games_writer *out);
void mnk_write_action(games_action action, games_writer *out);
games_status mnk_parse_action(const games_span *name, games_action *action);

/* words/narrator.c */
extern const struct games_narrator mnk_narrator;

/* view.c */
void mnk_view(const games_state *state, int viewer, games_view *out);
games_status mnk_read(games_state *state, int viewer, games_reader *in);
void mnk_write_event_json(const games_event *event, games_writer *out);

#endif
