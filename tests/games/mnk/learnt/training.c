/* A short training. */
#include "boards.h"

#include "games/mnk/bots/learnt/moves.h"
#include "games/mnk/training/course.h"
#include "games/mnk/training/learner.h"
#include "games/mnk/training/odds.h"

#include <stdlib.h>

static mnk_weights weights[2];

Test(mnk_training, gives_the_same_weights_each_time)
{
    const course plan = {
        .rounds = 2, .samples = 50, .steps = 1, .first_budget = 20, .last_budget = 40};
    for (int i = 0; i < 2; i++)
        cr_assert_eq(train(&plan, NULL, &weights[i]), GAMES_OK);
    cr_assert(memcmp(&weights[0], &weights[1], sizeof *weights) == 0);
}

/* How well weights in integers fit some samples. */
typedef struct fit {
    double guessed; /* The share of the choices that they rate highest. */
    double error;   /* The mean square of a chance's. */
} fit;

static fit fit_of(const learner *pupil, const sample *samples, size_t count)
{
    round_weights(pupil, weights);
    mnk_engine *engine = mnk_engine_new(weights);
    fit sum = {0};
    for (const sample *it = samples; it < samples + count; it++) {
        set_grid(&engine->grid, it);
        mnk_network_set(&engine->network, &engine->grid);
        int value = mnk_network_value(&engine->network, &engine->grid, it->seat);
        double error = chance_of((float)value / MNK_ONE) - it->chance;
        mnk_move moves[MNK_MAX_CELLS + 1], *best = moves;
        int empty = mnk_list_empty(&engine->grid, moves);
        mnk_network_rate(&engine->network, &engine->grid, it->seat, moves, empty);
        for (mnk_move *move = moves; move < moves + empty; move++)
            best = move->rating > best->rating ? move : best;
        sum = (fit){sum.guessed + (best->cell == it->choice), sum.error + error * error};
    }
    mnk_engine_free(engine);
    return (fit){sum.guessed / (double)count, sum.error / (double)count};
}

/* The games are those of the trained weights, since learning from nothing takes longer. */
Test(mnk_training, learns_the_moves_and_chances_of_games_that_it_has_not_seen)
{
    enum { SEEN = 5000, UNSEEN = 1000 };
    static sample samples[SEEN + UNSEEN + LONGEST_GAME];
    games_rng rng = {7};
    mnk_engine *engine = mnk_engine_new(mnk_trained_weights());
    for (size_t count = 0; count < SEEN + UNSEEN;)
        count += play_game(engine, 10, &rng, samples + count);
    mnk_engine_free(engine);
    learner *pupil = new_learner(&rng);
    fit before = fit_of(pupil, samples + SEEN, UNSEEN);
    for (int step = 0; step < 120; step++)
        learn(pupil, samples, SEEN, 0.01F, &rng);
    fit after = fit_of(pupil, samples + SEEN, UNSEEN);
    free(pupil);
    cr_assert(after.guessed > before.guessed + 0.15 && after.error < 0.9 * before.error,
              "Guessed %g, then %g; off by %g, then %g", before.guessed, after.guessed,
              before.error, after.error);
}
