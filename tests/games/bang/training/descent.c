#include "descent.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Added to every slope, so that no mean fades into the denormal numbers, which are slow. */
static const float speck = 1e-10F;
static const float decay = 0.003F;

void *zeroed(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (block == NULL) {
        perror("train-bang");
        exit(EXIT_FAILURE);
    }
    return block;
}

descent descent_begin(void *network, size_t size, float spread, games_rng *rng)
{
    descent work = {size / sizeof(float), network, zeroed(1, size), zeroed(1, size),
                    zeroed(1, size)};
    for (size_t i = 0; i < work.count; i++) {
        work.weights[i] = spread * ((float)games_rng_below(rng, 2001) / 1000 - 1);
        work.squares[i] = 1;
    }
    return work;
}

void descent_step(descent *work, float rate)
{
    float *restrict weights = work->weights;
    float *restrict slopes = work->slopes;
    float *restrict means = work->means;
    float *restrict squares = work->squares;
    for (size_t i = 0; i < work->count; i++) {
        float slope = slopes[i] + speck;
        slopes[i] = 0;
        means[i] += 0.1F * (slope - means[i]);
        squares[i] += 0.002F * (slope * slope - squares[i]);
        weights[i] -= rate * (means[i] / (sqrtf(squares[i]) + 0.001F) + decay * weights[i]);
    }
}

/* A weight that never had a slope is for a feature that no dealt game has, and is cleared. */
void descent_end(descent *work)
{
    for (size_t i = 0; i < work->count; i++)
        work->weights[i] = work->squares[i] < speck ? 0 : roundf(work->weights[i] * 1000) / 1000;
    free(work->slopes);
    free(work->means);
    free(work->squares);
}
