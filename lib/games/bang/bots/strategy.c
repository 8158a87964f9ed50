/* Bang!'s bots. Only this file sees the true state: the others get a copy whose secrets have been
 * dealt afresh, so no choice can depend on them. */
#include "games/bang/bots/strategy.h"

#include "base/best.h"
#include "games/bang/bots/advice/evaluation.h"
#include "games/bang/bots/advice/reason.h"
#include "games/bang/bots/advice/roles.h"
#include "games/bang/bots/normal/options.h"

#include <games/state.h>

#include <string.h>

enum { DEFAULT_PLAYOUTS = 1000 };

typedef struct scratch {
    bang_game imagined;
    bang_search_room search;
    bang_evaluation_room evaluation;
} scratch;

static const bang_game *copy_for(games_decision *decision, int viewer)
{
    bang_game *copy = &((scratch *)decision->scratch)->imagined;
    memcpy(copy, decision->state, sizeof *copy);
    games_state_resample(&copy->base, viewer, games_rng_next(&decision->rng));
    return copy;
}

static games_status choose_normal(games_decision *decision, games_action *action)
{
    bang_scorer scorer = {.weights = &bang_tuned_weights};
    *action = bang_normal_move(copy_for(decision, decision->state->to_move), &scorer);
    return GAMES_OK;
}

static games_status choose_hard(games_decision *decision, games_action *action)
{
    scratch *room = decision->scratch;
    const bang_game *game = copy_for(decision, decision->state->to_move);
    int playouts = decision->simulations > 0 ? decision->simulations : DEFAULT_PLAYOUTS;
    *action = decision->evaluations == NULL
                  ? bang_search(game, playouts, &decision->rng, &room->search, NULL)
                  : bang_evaluate(game, playouts, decision, &room->search, &room->evaluation);
    return GAMES_OK;
}

static games_status believe(games_decision *decision, int viewer, games_writer *out)
{
    bang_write_role_chances(copy_for(decision, viewer), viewer, out);
    return GAMES_OK;
}

static games_status imagine(games_decision *decision, int viewer, games_state *world)
{
    bang_imagine((bang_game *)world, viewer, &((scratch *)decision->scratch)->search.worlds,
                 &decision->rng);
    return GAMES_OK;
}

static void reason(games_decision *decision, const games_teller *teller,
                   const games_evaluation *move, games_writer *out)
{
    bang_say_reason(copy_for(decision, decision->state->to_move), teller, move->action, out);
}

const games_strategy bang_strategy = {.normal = choose_normal,
                                      .hard = choose_hard,
                                      .scratch_size = sizeof(scratch),
                                      .evaluates = true,
                                      .believe = believe,
                                      .imagine = imagine,
                                      .reason = reason};
