/* The entries of the table in ops.c that have no header of their own. */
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

/* view.c */
void ttt_view(const games_state *state, int viewer, games_view *out);
games_status ttt_read(games_state *state, int viewer, games_reader *in);
void ttt_write_event_json(const games_event *event, games_writer *out);

/* words/ */
extern const games_phrase ttt_en_phrases[], ttt_fr_phrases[];
extern const games_narrator ttt_narrator;

/* bots/strategy.c */
extern const games_strategy ttt_strategy;

/* learner.c */
extern const struct games_learner ttt_learner;

#endif
