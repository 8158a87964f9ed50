/* `hard`: tries the best few options in many imagined games. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_SEARCH_H
#define LIB_GAMES_BANG_BOTS_HARD_SEARCH_H

#include "games/bang/bots/hard/policy.h"
#include "games/bang/bots/hard/worlds.h"

/* What a search needs that is too large for the stack. It keeps nothing for the next one. */
typedef struct bang_search_room {
    bang_worlds worlds;
    bang_game world;
} bang_search_room;

/* How far one move is ahead of another in the chance of winning, over the worlds that both ran in.
 */
typedef struct bang_gap {
    int worlds;
    double total;
    double squares;
} bang_gap;

/* Of the total. */
static inline double bang_gap_variance(bang_gap gap)
{
    return gap.squares - gap.total * gap.total / gap.worlds;
}

/* How a race ended. */
typedef struct bang_standings {
    int count;
    games_action options[BANG_MOST_OPTIONS];
    bang_gap gaps[BANG_MOST_OPTIONS]
                 [BANG_MOST_OPTIONS]; /* The first option's lead on the second. */
    int winner;
    int worlds;   /* That the winner ran in, */
    double total; /* and the sum of its results. */
} bang_standings;

/* The move for the seat that is asked, found with at most `playouts` playouts. `standings` may be
 * NULL, and is left alone if the move needs no race. */
games_action bang_search(const bang_game *game, int playouts, games_rng *rng,
                         bang_search_room *room, bang_standings *standings);

#endif
