/* The moves that a bot will consider, and what `normal` thinks of them. */
#ifndef LIB_GAMES_BANG_BOTS_NORMAL_OPTIONS_H
#define LIB_GAMES_BANG_BOTS_NORMAL_OPTIONS_H

#include "games/bang/bots/normal/stance.h"
#include "games/bang/rules/rulebook.h"

typedef struct bang_option {
    games_action action;
    double worth;
} bang_option;

/* Scores moves, and caches the last stance that it worked out. Set the weights, and zero the rest.
 */
typedef struct bang_scorer {
    const bang_weights *weights;
    uint8_t seat;
    uint8_t living;
    bang_stance stance;
} bang_scorer;

/* Call it between turns if one scorer serves a single seat. A scorer that is shared sees the seat
 * change, and takes a new stance by itself. */
static inline void bang_forget_stance(bang_scorer *scorer)
{
    scorer->living = 0;
}

/* Whether a move that is aimed at a seat does it good. */
static inline bool bang_is_favour(games_action move)
{
    return bang_rules_of(bang_kind_of(bang_card_of(move)))->effect.is_kindness ||
           bang_rules_of(bang_kind_of(bang_target_card_of(move)))->is_burden;
}

/* Whether it singles that seat out for harm. */
static inline bool bang_is_hostile(bang_task question, games_action move)
{
    return question.type != BANG_ASK_BRAWL && question.type != BANG_ASK_COPY &&
           question.type != BANG_ASK_INHERIT && !bang_is_favour(move);
}

/* These two go by what the seat that is asked can see. */
games_action bang_normal_move(const bang_game *game, bang_scorer *scorer);

/* Lists the best options, best first: at least one, and `capacity` at most. Unlike `normal`, it
 * lets the Renegade harm a Sheriff who will survive it. */
int bang_daring_options(const bang_game *game, bang_scorer *scorer, bang_option *best,
                        int capacity);

#endif
