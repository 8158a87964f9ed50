#include "games/mnk/bots/learnt/network.h"

#include "base/processor.h"

/* Sixteen numbers that are worked on at once, where the compiler can. */
#ifdef __GNUC__
typedef int16_t lanes __attribute__((vector_size(32), aligned(2), may_alias));
typedef uint16_t sum_lanes __attribute__((vector_size(32), aligned(2), may_alias));
#define POSITIVE(numbers) ((numbers) & ~((numbers) >> 15))
#else
typedef int16_t lanes;
typedef uint16_t sum_lanes;
#define POSITIVE(number) ((number) > 0 ? (number) : 0)
#endif

enum { GROUPS = MNK_FEATURES * sizeof(int16_t) / sizeof(lanes), MAX_RATING_WEIGHT = 8191 };

static ALWAYS_INLINE const lanes *row_of(const mnk_weights *weights, const uint8_t patterns[2],
                                         int seat)
{
    return (const lanes *)weights->rows[patterns[seat]][patterns[1 - seat]];
}

static ALWAYS_INLINE void find_features(const mnk_weights *weights, const mnk_patterns *patterns,
                                        int seat, lanes features[GROUPS])
{
    const lanes *a = row_of(weights, patterns->of[0], seat);
    const lanes *b = row_of(weights, patterns->of[1], seat);
    const lanes *c = row_of(weights, patterns->of[2], seat);
    const lanes *d = row_of(weights, patterns->of[3], seat);
    for (int i = 0; i < GROUPS; i++) {
        lanes sum = a[i] + b[i] + c[i] + d[i];
        features[i] = POSITIVE(sum);
    }
}

static ALWAYS_INLINE int32_t dot(const int16_t *first, const int16_t *second, int count)
{
    int32_t sum = 0;
    /* Unrolled early, the loop is no longer seen to be a dot product. */
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        sum += first[i] * second[i];
    return sum;
}

static ALWAYS_INLINE int within(int number, int least, int most)
{
    return number < least ? least : number > most ? most : number;
}

void mnk_network_set(mnk_network *network, const mnk_grid *grid)
{
    network->summed = 0;
    network->sums[0] = (mnk_sums){0};
    for (int seat = 0; seat < 2; seat++) {
        for (int cell = 0; cell < grid->cells; cell++) {
            lanes features[GROUPS];
            find_features(network->weights, &grid->patterns[cell], seat, features);
            for (int i = 0; i < GROUPS; i++)
                ((sum_lanes *)network->sums[0].of[seat])[i] += (sum_lanes)features[i];
        }
    }
}

/* Brings a seat's sums past one more mark. */
static ALWAYS_INLINE void follow(mnk_network *network, const mnk_grid *grid, int seat)
{
    const mnk_weights *weights = network->weights;
    int mark = network->summed;
    const mnk_change *end = grid->changes + grid->first_change[mark + 1];
    sum_lanes sums[GROUPS];
    for (int i = 0; i < GROUPS; i++)
        sums[i] = ((const sum_lanes *)network->sums[mark].of[seat])[i];
    for (const mnk_change *it = grid->changes + grid->first_change[mark]; it < end; it++) {
        const lanes *gone = row_of(weights, it->patterns.of[it->direction], seat);
        const lanes *come = row_of(weights, it->after, seat);
        const lanes *a = row_of(weights, it->patterns.of[it->direction ^ 1], seat);
        const lanes *b = row_of(weights, it->patterns.of[it->direction ^ 2], seat);
        const lanes *c = row_of(weights, it->patterns.of[it->direction ^ 3], seat);
        for (int i = 0; i < GROUPS; i++) {
            lanes rest = a[i] + b[i] + c[i], was = rest + gone[i], is = rest + come[i];
            sums[i] += (sum_lanes)(POSITIVE(is) - POSITIVE(was));
        }
    }
    for (int i = 0; i < GROUPS; i++)
        ((sum_lanes *)network->sums[mark + 1].of[seat])[i] = sums[i];
}

static ALWAYS_INLINE int value(mnk_network *network, const mnk_grid *grid, int seat)
{
    const mnk_weights *weights = network->weights;
    for (; network->summed < grid->tried; network->summed++) {
        follow(network, grid, 0);
        follow(network, grid, 1);
    }
    const mnk_sums *sums = &network->sums[grid->tried];
    int16_t inputs[2 * MNK_FEATURES]; /* Halved, to fit. */
    for (int i = 0; i < MNK_FEATURES; i++) {
        inputs[i] = (int16_t)(sums->of[seat][i] / 2);
        inputs[MNK_FEATURES + i] = (int16_t)(sums->of[1 - seat][i] / 2);
    }
    int32_t totals[MNK_HIDDEN];
    for (int i = 0; i < MNK_HIDDEN; i++)
        totals[i] = dot(inputs, weights->hidden[i], 2 * MNK_FEATURES);
    const int16_t *bias = weights->hidden_bias[mnk_line_kind(grid->line)];
    for (int i = 0; i < MNK_HIDDEN; i++)
        network->hidden[i] = (int16_t)within(totals[i] / MNK_SUM_ONE + bias[i], 0, MNK_MAX_HIDDEN);
    return within(dot(network->hidden, weights->value, MNK_HIDDEN) / MNK_ONE, -MNK_MAX_VALUE,
                  MNK_MAX_VALUE);
}

static ALWAYS_INLINE void rate(const mnk_network *network, const mnk_grid *grid, int seat,
                               mnk_move *moves, int count)
{
    const mnk_weights *weights = network->weights;
    int32_t totals[MNK_FEATURES];
    for (int i = 0; i < MNK_FEATURES; i++)
        totals[i] = dot(network->hidden, weights->rating[i], MNK_HIDDEN);
    int16_t by_feature[MNK_FEATURES];
    for (int i = 0; i < MNK_FEATURES; i++)
        by_feature[i] = (int16_t)within(totals[i] / MNK_ONE + weights->rating_bias[i],
                                        -MAX_RATING_WEIGHT, MAX_RATING_WEIGHT);
    for (mnk_move *move = moves; move < moves + count; move++) {
        union {
            lanes groups[GROUPS];
            int16_t each[MNK_FEATURES];
        } features;
        find_features(weights, &grid->patterns[move->cell], seat, features.groups);
        int rating =
            dot(features.each, by_feature, MNK_FEATURES) / (MNK_FEATURE_ONE * MNK_ONE / MNK_BIT);
        move->rating = (int16_t)within(rating, INT16_MIN / 4, INT16_MAX / 4);
    }
}

#ifdef WITH_AVX2
WITH_AVX2 static int value_with_avx2(mnk_network *network, const mnk_grid *grid, int seat)
{
    return value(network, grid, seat);
}

WITH_AVX2 static void rate_with_avx2(const mnk_network *network, const mnk_grid *grid, int seat,
                                     mnk_move *moves, int count)
{
    rate(network, grid, seat, moves, count);
}
#endif

int mnk_network_value(mnk_network *network, const mnk_grid *grid, int seat)
{
#ifdef WITH_AVX2
    if (network->widest >= 32)
        return value_with_avx2(network, grid, seat);
#endif
    return value(network, grid, seat);
}

void mnk_network_rate(const mnk_network *network, const mnk_grid *grid, int seat, mnk_move *moves,
                      int count)
{
#ifdef WITH_AVX2
    if (network->widest >= 32) {
        rate_with_avx2(network, grid, seat, moves, count);
        return;
    }
#endif
    rate(network, grid, seat, moves, count);
}
