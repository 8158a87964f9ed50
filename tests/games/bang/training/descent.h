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

/* Passes slopes back through bang_add_traits(). */
static inline void blame_traits(bang_layer *restrict by_trait, const bang_traits *traits,
                                const float *restrict slopes)
{
    for (int i = 0; i < traits->count; i++)
        bang_add_layer(by_trait[traits->list[i]], slopes, 1);
}

/* Passes slopes back through bang_add_qualities() and the bang_rectify() before it. */
static inline void blame_qualities(bang_layer *restrict slopes,
                                   const bang_layer *restrict by_quality,
                                   const float *restrict qualities, const float *restrict by_unit,
                                   float *restrict by_sum)
{
    for (uint32_t lit = bang_lit_places(qualities); lit != 0; lit &= lit - 1) {
        int i = games_lowest_bit(lit);
        bang_add_layer(slopes[i], by_unit, qualities[i]);
        by_sum[i] = bang_dot(by_quality[i], by_unit);
    }
}

/* It ends the program if there is no memory. */
void *zeroed(size_t count, size_t size);

#endif
