#include "games/bang/bots/hard/playout.h"

#include "games/bang/bots/hard/policy.h"
#include "games/bang/bots/hard/value.h"
#include "games/bang/engine/engine.h"

#include <string.h>

enum {
    MOST_MOVES = 200, /* For a deck whose turns run long. */
    CARDS_SET_ASIDE = 4
};

/* One more flip would shift every later draw. So each turn starts on cards of its own, from the
 * bottom of the pile, which nobody has seen and which are thus as random as the top. */
static void set_luck_for(bang_game *game, int turn, uint64_t seed)
{
    bang_face *cards = game->draw_pile.cards;
    int top = game->draw_pile.count - 1 - (game->top_known_to != 0);
    game->rng.state = games_rng_mix(seed + (uint64_t)turn);
    if (top < (turn + 2) * CARDS_SET_ASIDE)
        return;
    for (int i = 0; i < CARDS_SET_ASIDE; i++) {
        bang_face card = cards[top - i];
        cards[top - i] = cards[turn * CARDS_SET_ASIDE + i];
        cards[turn * CARDS_SET_ASIDE + i] = card;
    }
}

double bang_play_out(const bang_model *model, const bang_game *world, games_action move, int turns,
                     int64_t *effort)
{
    int seat = world->base.to_move;
    bang_game game;
    bang_scorer scorer = {.weights = model->weights};
    bang_policy policy;
    memcpy(&game, world, sizeof game);
    for (int moves = 1, turns_over = 0;; moves++) {
        int turn = game.turn;
        if (bang_deed_of(move) == BANG_DO_END)
            set_luck_for(&game, turns_over, world->rng.state);
        bang_apply_legal(&game, move);
        turns_over += game.turn != turn;
        if (turns_over == turns || moves == MOST_MOVES || games_is_over(&game.base))
            return bang_chance_to_win(model, &game, seat);
        bool is_own = game.base.to_move == seat;
        move = is_own ? bang_follow_policy(model, &game, &scorer, &policy)
                      : bang_normal_move(&game, &scorer);
        *effort += is_own && policy.count > 1 ? game.living_count + policy.count : 1;
    }
}
