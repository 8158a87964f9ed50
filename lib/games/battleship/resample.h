/* Finding a hidden fleet that agrees with the shots. */
#ifndef LIB_GAMES_BATTLESHIP_RESAMPLE_H
#define LIB_GAMES_BATTLESHIP_RESAMPLE_H

#include "base/rng.h"
#include "games/battleship/game.h"
#include "games/battleship/layout/repair.h"

/* What the shots at a grid were answered. */
typedef struct bs_answers {
    bs_cells hits;
    int sunk_by[BS_MAX_SHIPS]; /* As bs_grid_sunk_by() gives it. */
} bs_answers;

/* The first `count` ships of a fleet that would have given the shots at a seat's grid
 * those answers. It reads nothing of that grid's own ships. False if there is none, or none is
 * found in so many rounds of repair. */
bool bs_find_fleet(const bs_game *game, int seat, int count, const bs_answers *answers,
                   int64_t rounds, games_rng *rng, bs_placement *ships);

/* Where the shots allow each ship of a seat to lie, and one answer in BS_MAX_SHIPS `ships`. */
void bs_puzzle_of(const bs_game *game, int seat, bs_puzzle *puzzle, bs_placement *ships,
                  games_rng *rng);

/* For the table in ops.c. */
games_status bs_resample(games_state *state, int viewer, games_rng *rng);

#endif
