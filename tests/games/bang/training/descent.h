/* Gradient descent by Kingma and Ba's Adam, on a network taken as an array of floats. */
#ifndef TESTS_GAMES_BANG_TRAINING_DESCENT_H
#define TESTS_GAMES_BANG_TRAINING_DESCENT_H

#include "games/bang/bots/hard/networks.h"

typedef struct descent {
    size_t count;
    float *weights;
    float *slopes; /* Of the loss: the caller adds to them, and a step clears them. */
    float *means;
    float *squares;
} descent;

/* Starts the weights at random, within `spread` of 0. */
descent descent_begin(void *network, size_t size, float spread, games_rng *rng);
void descent_step(descent *work, float rate);
/* Rounds the weights as they will be written. */
void descent_end(descent *work);

/* Passes slopes back through bang_rectify(), whose output was `layer`. */
static inline void unrectify(float *restrict slopes, const float *restrict layer)
{
    for (int i = 0; i < BANG_WIDTH; i++)
        slopes[i] = layer[i] > 0 ? slopes[i] : 0;
}

/* Passes slopes back through bang_add_features(). */
static inline void blame_features(bang_layer *restrict by_feature, const bang_features *features,
                                  const float *restrict slopes)
{
    for (int i = 0; i < features->count; i++)
        bang_add_layer(by_feature[features->list[i]], slopes, 1);
}

/* Passes slopes back through bang_add_embedding() and the bang_rectify() before it. */
static inline void blame_embedding(bang_layer *restrict slopes,
                                   const bang_layer *restrict by_embedding,
                                   const float *restrict embedding, const float *restrict by_unit,
                                   float *restrict by_sum)
{
    for (uint32_t active = bang_active_units(embedding); active != 0; active &= active - 1) {
        int i = games_lowest_bit(active);
        bang_add_layer(slopes[i], by_unit, embedding[i]);
        by_sum[i] = bang_dot(by_embedding[i], by_unit);
    }
}

/* It ends the program if there is no memory. */
void *zeroed(size_t count, size_t size);

#endif
