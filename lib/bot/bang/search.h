/* `hard`: tries the best few options in many imagined games. */
#ifndef LIB_BOT_BANG_SEARCH_H
#define LIB_BOT_BANG_SEARCH_H

#include "bang/table/game.h"

/* The move for the seat that is asked, found with at most `playouts` playouts. */
games_action bang_search(const bang_game *game, int playouts, games_rng *rng);

#endif
