/* A few options are drawn by their rating, and played out in the true game. The gaps between their
 * ratings are drawn towards the gaps between their results. The policy sees only its own
 * view, so it learns what is best on average over all that is hidden. */
#include "policy.h"

#include "base/exp.h"
#include "games/bang/bots/hard/playout.h"

enum { DRAWS = 4, TURNS = 1 };

/* No option is left untried, however low its rating. */
static const double least_odds = 0.01;

static int draw_an_option(const bang_policy *policy, games_rng *rng)
{
    double odds[BANG_MOST_OPTIONS] = {0};
    double total = 0;
    float best = policy->candidates[policy->favourite].rating;
    for (int i = 0; i < policy->count; i++)
        total += odds[i] = least_odds + games_exp(policy->candidates[i].rating - best);
    double left = total * games_rng_below(rng, 1000000) / 1000000;
    int option = 0;
    while (option < policy->count - 1 && (left -= odds[option]) >= 0)
        option++;
    return option;
}

static void blame(const bang_policy_network *network, const bang_policy *policy,
                  const bang_candidate *candidate, float error, bang_policy_network *slopes)
{
    int part = policy->part;
    bang_layer by_unit = {0};
    bang_layer by_sum = {0};
    bang_add_layer(slopes->for_rating[part], candidate->units, error);
    bang_add_layer(by_unit, network->for_rating[part], error);
    unrectify(by_unit, candidate->units);
    bang_add_layer(slopes->bias[part], by_unit, 1);
    blame_embedding(slopes->by_embedding[part], network->by_embedding[part], candidate->embedding,
                    by_unit, by_sum);
    blame_features(slopes->by_mover_feature, &policy->mover, by_sum);
    blame_features(slopes->by_move_feature, &candidate->features, by_sum);
    if (candidate->target != GAMES_NOBODY)
        blame_features(slopes->by_target_feature, &policy->targets[candidate->target], by_sum);
}

bool try_options(const bang_model *model, const bang_game *game, const bang_policy *policy,
                 bang_policy_network *slopes, games_rng *rng)
{
    unsigned tried = 0;
    for (int i = 0; policy->count > 1 && i < DRAWS; i++)
        tried |= BANG_BIT(draw_an_option(policy, rng));
    int count = games_count_bits(tried);
    if (count < 2)
        return false;
    double errors[BANG_MOST_OPTIONS];
    double mean = 0;
    int64_t effort = 0;
    BANG_FOR_EACH (i, tried) {
        const bang_candidate *candidate = &policy->candidates[i];
        errors[i] =
            candidate->rating -
            bang_play_out(model, game, candidate->action, TURNS, &effort) / BANG_CHANCE_PER_RATING;
        mean += errors[i] / count;
    }
    BANG_FOR_EACH (i, tried)
        blame(&model->networks->policy, policy, &policy->candidates[i], (float)(errors[i] - mean),
              slopes);
    return true;
}
