/* The moves that a bot will consider, and what `normal` thinks of them. */
#ifndef LIB_BOT_BANG_OPTIONS_H
#define LIB_BOT_BANG_OPTIONS_H

#include "bot/bang/stance.h"

typedef struct bang_option {
    games_action action;
    double worth;
} bang_option;

/* A way to judge moves, and the stance that it took last. Set the first two, and zero the rest. */
typedef struct bang_mind {
    const bang_weights *weights;
    bool is_daring; /* As the Renegade, it may harm a Sheriff who will survive it. */
    uint8_t seat;
    uint8_t living;
    bang_stance stance;
} bang_mind;

/* Lists the best options of the seat that is asked, best first: at least one, and `capacity` at
 * most. It goes by what that seat can see. */
int bang_best_options(const bang_game *game, bang_mind *mind, bang_option *best, int capacity);

static inline games_action bang_normal_move(const bang_game *game, bang_mind *mind)
{
    bang_option best;
    bang_best_options(game, mind, &best, 1);
    return best.action;
}

#endif
