/* The moves that a bot will consider, and what `normal` thinks of them. */
#ifndef LIB_BOT_BANG_OPTIONS_H
#define LIB_BOT_BANG_OPTIONS_H

#include "bot/bang/stance.h"

typedef struct bang_option {
    games_action action;
    double worth;
} bang_option;

/* The stance of the player whose turn it is, kept from one move to the next. It starts zeroed. */
typedef struct bang_memo {
    bang_stance stance;
    uint8_t seat;
    uint8_t living;
} bang_memo;

/* Lists the best options of the seat that is asked, best first: at least one, and `capacity` at
 * most. It goes by what that seat can see. */
int bang_best_options(const bang_game *game, bang_memo *memo, bang_option *best, int capacity);

static inline games_action bang_normal_move(const bang_game *game, bang_memo *memo)
{
    bang_option best;
    bang_best_options(game, memo, &best, 1);
    return best.action;
}

#endif
