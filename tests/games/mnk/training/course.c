#include "course.h"

#include "learner.h"

#include <stdlib.h>

static const float top_rate = 0.004F;

static void run_rounds(const course *plan, FILE *log, mnk_weights *weights, learner *pupil,
                       mnk_engine *engine, sample *samples, games_rng *rng)
{
    size_t count = 0;
    round_weights(pupil, weights);
    for (int round = 0; round < plan->rounds; round++) {
        long budget =
            plan->first_budget + (plan->last_budget - plan->first_budget) * round / plan->rounds;
        while (count < plan->samples * (size_t)(round + 1))
            count += play_game(engine, budget, rng, samples + count);
        /* The earliest games are too poor to learn from for long. */
        size_t stale = count / 3;
        float left = 1 - (float)round / (float)plan->rounds;
        float rate = top_rate * (left < 0.5F ? 2 * left : 1);
        losses sum = {0};
        for (int i = 0; i < plan->steps; i++) {
            losses batch = learn(pupil, samples + stale, count - stale, rate, rng);
            sum = (losses){sum.value + batch.value, sum.rating + batch.rating};
        }
        round_weights(pupil, weights);
        if (log != NULL)
            fprintf(log, "Round %d of %d: loss %.4f on values, %.4f on moves\n", round + 1,
                    plan->rounds, sum.value / plan->steps, sum.rating / plan->steps);
    }
}

games_status train(const course *plan, FILE *log, mnk_weights *weights)
{
    games_rng rng = {1};
    learner *pupil = new_learner(&rng);
    mnk_engine *engine = mnk_engine_new(weights);
    sample *samples = calloc(plan->samples * (size_t)plan->rounds + LONGEST_GAME, sizeof *samples);
    bool has_memory = pupil != NULL && engine != NULL && samples != NULL;
    if (has_memory)
        run_rounds(plan, log, weights, pupil, engine, samples, &rng);
    free(samples);
    mnk_engine_free(engine);
    free(pupil);
    return has_memory ? GAMES_OK : GAMES_ERR_MEMORY;
}
