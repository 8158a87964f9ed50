/* What `hard` tells of a position besides its move. */
#ifndef LIB_GAMES_BATTLESHIP_BOTS_ADVICE_H
#define LIB_GAMES_BATTLESHIP_BOTS_ADVICE_H

#include "games/battleship/bots/fleets.h"

#include <games/extras.h>

/* advice.c: how many fleets an estimate rests on. */
int bs_fleets_to_draw(const games_decision *decision);

/* evaluate.c: completes the decision's evaluations, once `hard` has chosen a shot. */
void bs_evaluate_shots(games_decision *decision, games_action choice);

/* advice.c, for the strategy. */
games_status bs_believe(games_decision *decision, int viewer, games_writer *out);
games_status bs_imagine(games_decision *decision, int viewer, games_state *world);
void bs_reason(games_decision *decision, const games_teller *teller, const games_evaluation *move,
               games_writer *out);

#endif
