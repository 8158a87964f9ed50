/* The moves that a bot will consider, and what `normal` thinks of them. */
#ifndef LIB_GAMES_BANG_BOTS_NORMAL_OPTIONS_H
#define LIB_GAMES_BANG_BOTS_NORMAL_OPTIONS_H

#include "games/bang/bots/normal/stance.h"

typedef struct bang_option {
    games_action action;
    double worth;
} bang_option;

/* A way to judge moves, and the stance that it took last. Set the weights, and zero the rest. */
typedef struct bang_mind {
    const bang_weights *weights;
    uint8_t seat;
    uint8_t living;
    bang_stance stance;
} bang_mind;

/* A mind that serves every seat needs no reminder that a turn is over. One with its own seat does.
 */
static inline void bang_forget_stance(bang_mind *mind)
{
    mind->living = 0;
}

/* These two go by what the seat that is asked can see. */
games_action bang_normal_move(const bang_game *game, bang_mind *mind);

/* Lists the best options, best first: at least one, and `capacity` at most. Unlike `normal`, it
 * lets the Renegade harm a Sheriff who will survive it. */
int bang_daring_options(const bang_game *game, bang_mind *mind, bang_option *best, int capacity);

#endif
