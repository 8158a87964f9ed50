/* Where a computer puts its next ship: where it lies in a random layout of those still to place. */
#ifndef LIB_GAMES_BATTLESHIP_PLACER_H
#define LIB_GAMES_BATTLESHIP_PLACER_H

#include "base/rng.h"
#include "games/battleship/game.h"

/* Ships dropped at random may never complete a crowded fleet. So once placing has taken this many
 * moves, random play looks ahead. */
enum { BS_BLIND_MOVES = 200 };

static inline bool bs_must_plan_ahead(const bs_game *game)
{
    return game->base.moves >= BS_BLIND_MOVES;
}

/* A uniformly random legal move, while a seat is placing. */
games_action bs_any_placement(const bs_game *game, games_rng *rng);

/* One that leaves room for the seat's other ships, if it finds any. */
games_action bs_plan_placement(const bs_game *game, games_rng *rng);

#endif
