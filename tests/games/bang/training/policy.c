/* A few options are drawn by their appeal, and played out in the true game. The gaps between their
 * appeals are drawn towards the gaps between their results. The instinct sees only its own
 * view, so it learns what is best on average over all that is hidden. */
#include "instinct.h"

#include "games/bang/bots/hard/playout.h"

enum { DRAWS = 4, TURNS = 1 };

/* No option is left untried, however low its appeal. */
static const double least_odds = 0.01;

static int draw_an_option(const bang_instinct *instinct, games_rng *rng)
{
    double odds[BANG_MOST_OPTIONS] = {0};
    double total = 0;
    float best = instinct->impulses[instinct->favourite].appeal;
    for (int i = 0; i < instinct->count; i++)
        total += odds[i] = least_odds + bang_exp(instinct->impulses[i].appeal - best);
    double left = total * games_rng_below(rng, 1000000) / 1000000;
    int option = 0;
    while (option < instinct->count - 1 && (left -= odds[option]) >= 0)
        option++;
    return option;
}

static void blame(const bang_instinct_network *network, const bang_instinct *instinct,
                  const bang_impulse *impulse, float error, bang_instinct_network *slopes)
{
    int part = instinct->part;
    bang_layer by_unit = {0};
    bang_layer by_sum = {0};
    bang_add_layer(slopes->for_appeal[part], impulse->units, error);
    bang_add_layer(by_unit, network->for_appeal[part], error);
    unrectify(by_unit, impulse->units);
    bang_add_layer(slopes->bias[part], by_unit, 1);
    blame_qualities(slopes->by_quality[part], network->by_quality[part], impulse->qualities,
                    by_unit, by_sum);
    blame_traits(slopes->by_mover_trait, &instinct->mover, by_sum);
    blame_traits(slopes->by_move_trait, &impulse->traits, by_sum);
    if (impulse->target != GAMES_NOBODY)
        blame_traits(slopes->by_target_trait, &instinct->targets[impulse->target], by_sum);
}

bool try_options(const bang_wits *wits, const bang_game *game, const bang_instinct *instinct,
                 bang_instinct_network *slopes, games_rng *rng)
{
    unsigned tried = 0;
    for (int i = 0; instinct->count > 1 && i < DRAWS; i++)
        tried |= BANG_BIT(draw_an_option(instinct, rng));
    int count = games_count_bits(tried);
    if (count < 2)
        return false;
    double errors[BANG_MOST_OPTIONS];
    double mean = 0;
    int64_t effort = 0;
    BANG_FOR_EACH (i, tried) {
        const bang_impulse *impulse = &instinct->impulses[i];
        errors[i] = impulse->appeal - bang_play_out(wits, game, impulse->action, TURNS, &effort) /
                                          BANG_CHANCE_PER_APPEAL;
        mean += errors[i] / count;
    }
    BANG_FOR_EACH (i, tried)
        blame(&wits->networks->instinct, instinct, &instinct->impulses[i],
              (float)(errors[i] - mean), slopes);
    return true;
}
