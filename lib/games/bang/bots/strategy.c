/* Bang!'s bots. Only this file sees the true state: the others get a copy whose secrets have been
 * dealt afresh, so no choice can depend on them. */
#include "games/bang/bots/strategy.h"

#include "base/best.h"
#include "games/bang/bots/hard/search.h"
#include "games/bang/bots/normal/options.h"

#include <games/state.h>

#include <string.h>

enum { DEFAULT_PLAYOUTS = 1000 };

typedef struct scratch {
    bang_game imagined;
    bang_search_room search;
} scratch;

static const bang_game *imagine(games_decision *decision)
{
    bang_game *copy = &((scratch *)decision->scratch)->imagined;
    memcpy(copy, decision->state, sizeof *copy);
    games_state_resample(&copy->base, copy->base.to_move, games_rng_next(&decision->rng));
    return copy;
}

static games_status choose_normal(games_decision *decision, games_action *action)
{
    bang_scorer scorer = {.weights = &bang_tuned_weights};
    *action = bang_normal_move(imagine(decision), &scorer);
    return GAMES_OK;
}

static games_status choose_hard(games_decision *decision, games_action *action)
{
    int playouts = decision->simulations > 0 ? decision->simulations : DEFAULT_PLAYOUTS;
    *action = bang_search(imagine(decision), playouts, &decision->rng,
                          &((scratch *)decision->scratch)->search);
    return GAMES_OK;
}

const games_strategy bang_strategy = {
    .normal = choose_normal, .hard = choose_hard, .scratch_size = sizeof(scratch)};
