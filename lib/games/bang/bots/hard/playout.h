/* Playing on in an imagined game: `hard` by its policy, and everybody else as `normal`. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_PLAYOUT_H
#define LIB_GAMES_BANG_BOTS_HARD_PLAYOUT_H

#include "games/bang/bots/hard/networks.h"

enum {
    BANG_HORIZON = 2, /* The turns of a playout in a search. */
    /* A budget of playouts also runs out by effort, so that long turns take no longer. */
    BANG_EFFORT_PER_PLAYOUT = 60
};

/* The chance that the seat which is asked wins, judged after its `move` and `turns` turns. Two
 * moves in one world meet with the same luck, as far as they can. `effort` grows by the work done,
 * which is 1 for a move of `normal`. */
double bang_play_out(const bang_model *model, const bang_game *world, games_action move, int turns,
                     int64_t *effort);

#endif
