/* Battleship's bots: both place their ships at random, and differ in how they shoot. */
#include "games/battleship/ops.h"

#include "games/battleship/bots/advice.h"
#include "games/battleship/bots/bots.h"
#include "games/battleship/placer.h"

static games_action choose(games_decision *decision, bool hard)
{
    const bs_game *game = (const bs_game *)decision->state;
    if (bs_is_placing(game))
        return bs_plan_placement(game, &decision->rng);
    bs_view view;
    bs_view_read(&view, game, bs_target_of(game, game->base.to_move));
    return hard ? bs_hard_shot(&view, bs_budget_of(decision), decision->scratch, &decision->rng)
                : bs_normal_shot(&view, &decision->rng);
}

static games_status choose_normal(games_decision *decision, games_action *action)
{
    *action = choose(decision, false);
    return GAMES_OK;
}

static games_status choose_hard(games_decision *decision, games_action *action)
{
    *action = choose(decision, true);
    /* Placements keep the even value that they come with. */
    if (decision->evaluations != NULL && !bs_is_placing((const bs_game *)decision->state))
        bs_evaluate_shots(decision, *action);
    return GAMES_OK;
}

static games_action steer_random(games_decision *decision)
{
    const bs_game *game = (const bs_game *)decision->state;
    return bs_must_plan_ahead(game) && bs_is_placing(game) ? bs_plan_placement(game, &decision->rng)
                                                           : GAMES_NO_ACTION;
}

const games_strategy bs_strategy = {.normal = choose_normal,
                                    .hard = choose_hard,
                                    .steer_random = steer_random,
                                    .scratch_size = sizeof(bs_workspace),
                                    .evaluates = true,
                                    .believe = bs_believe,
                                    .imagine = bs_imagine,
                                    .reason = bs_reason};
