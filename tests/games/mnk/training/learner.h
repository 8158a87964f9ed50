/* The network in floats, and its gradient descent. */
#ifndef TESTS_GAMES_MNK_TRAINING_LEARNER_H
#define TESTS_GAMES_MNK_TRAINING_LEARNER_H

#include "samples.h"

enum { BATCH = 256 };

typedef struct learner learner;

/* Mean cross-entropies. */
typedef struct losses {
    double value, rating;
} losses;

/* With random weights, or NULL if memory runs out. It is released by free(). */
learner *new_learner(games_rng *rng);

/* One step of Adam on BATCH samples, drawn at random. */
losses learn(learner *it, const sample *samples, size_t count, float rate, games_rng *rng);

void round_weights(const learner *it, mnk_weights *out);

#endif
