/* `hard`: tries the best few options in many imagined games. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_SEARCH_H
#define LIB_GAMES_BANG_BOTS_HARD_SEARCH_H

#include "games/bang/bots/hard/worlds.h"

/* What a search needs that is too large for the stack. It keeps nothing for the next one. */
typedef struct bang_search_room {
    bang_worlds worlds;
    bang_game world;
} bang_search_room;

/* The move for the seat that is asked, found with at most `playouts` playouts. */
games_action bang_search(const bang_game *game, int playouts, games_rng *rng,
                         bang_search_room *room);

#endif
