/* The random moves that `--openings` starts a game with. */
#ifndef ARENA_PLAN_OPENING_H
#define ARENA_PLAN_OPENING_H

#include "seating.h"

/* The plan's number of legal moves from the game's start, which leave it unfinished. The caller
 * frees them. It exits if it finds none. For any thread. */
games_action *choose_opening(const plan *games, const seating *seats, const games_state *start);

/* Exits if the plan's first game has no such opening, so that nothing is written in vain. */
void check_openings(const plan *games);

#endif
