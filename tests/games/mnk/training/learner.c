#include "learner.h"

#include "base/processor.h"
#include "odds.h"

#include <math.h>
#include <stdlib.h>

enum { FEATURES = MNK_FEATURES, HIDDEN = MNK_HIDDEN, INPUTS = 2 * FEATURES };

static const float sum_scale = (float)MNK_FEATURE_ONE / 2 / MNK_SUM_ONE;
static const float rating_share = 0.25F; /* Of the loss, beside the value's. */
static const float decay = 0.03F;

/* As in mnk_weights, but a row is the sum of one for each pattern and one for the pair, so that
 * rare pairs learn from common ones. */
typedef struct weights {
    float pairs[MNK_PATTERNS][MNK_PATTERNS][FEATURES];
    float singles[2][MNK_PATTERNS][FEATURES];
    float hidden[INPUTS][HIDDEN];
    float hidden_bias[MNK_LINE_KINDS][HIDDEN];
    float value[HIDDEN];
    float rating[HIDDEN][FEATURES];
    float rating_bias[FEATURES];
} weights;

enum { WEIGHTS = sizeof(weights) / sizeof(float) };

typedef union flat_weights {
    weights named;
    float each[WEIGHTS];
} flat_weights;

struct learner {
    flat_weights now, slope, mean, square;
    float rows[MNK_PATTERNS][MNK_PATTERNS][FEATURES]; /* Rounded, as the engine will have them. */
    float features[MNK_MAX_CELLS][INPUTS];            /* Those of the seat to move first. */
    float rating_slopes[MNK_MAX_CELLS];
    float warmed; /* The share of `square` that steps have filled. */
    mnk_grid grid;
};

/* The layers above the features, for one sample: their numbers, or the slopes of the loss. */
typedef struct layers {
    float inputs[INPUTS], hidden[HIDDEN], rating[FEATURES];
} layers;

static inline void add(float *restrict to, const float *restrict from, float times, int count)
{
    for (int i = 0; i < count; i++)
        to[i] += times * from[i];
}

/* Summed in eight parts, which a compiler may then work on at once. */
static inline float dot(const float *first, const float *second, int count)
{
    float parts[8] = {0};
    for (int i = 0; i < count; i += 8)
        for (int part = 0; part < 8; part++)
            parts[part] += first[i + part] * second[i + part];
    return ((parts[0] + parts[4]) + (parts[2] + parts[6])) +
           ((parts[1] + parts[5]) + (parts[3] + parts[7]));
}

static inline float within(float number, float most)
{
    return number > most ? most : number < -most ? -most : number;
}

static inline int16_t rounded(float number, int one)
{
    return (int16_t)((int)(within(number * (float)one, MNK_MAX_WEIGHT) + 1024.5F) - 1024);
}

static void round_rows(learner *it)
{
    const weights *now = &it->now.named;
    for (int own = 0; own < MNK_PATTERNS; own++)
        for (int other = 0; other < MNK_PATTERNS; other++)
            for (int i = 0; i < FEATURES; i++)
                it->rows[own][other][i] =
                    (float)rounded(now->pairs[own][other][i] + now->singles[0][own][i] +
                                       now->singles[1][other][i],
                                   MNK_FEATURE_ONE) /
                    MNK_FEATURE_ONE;
}

static float noise(games_rng *rng, float most)
{
    return most * ((float)games_rng_below(rng, 2001) / 1000 - 1);
}

learner *new_learner(games_rng *rng)
{
    learner *it = calloc(1, sizeof *it);
    if (it == NULL)
        return NULL;
    for (size_t i = offsetof(weights, singles) / sizeof(float); i < WEIGHTS; i++)
        it->now.each[i] = noise(rng, 0.2F);
    /* Most cells are bare, and would drown the others in the sums. */
    for (int side = 0; side < 2; side++)
        for (int pattern = MNK_DEAD; pattern < MNK_SPARSE; pattern++)
            for (int i = 0; i < FEATURES; i++)
                it->now.named.singles[side][pattern][i] = -0.015F;
    round_rows(it);
    return it;
}

static void go_forward(learner *it, int seat, layers *out)
{
    const weights *now = &it->now.named;
    for (int cell = 0; cell < it->grid.cells; cell++) {
        for (int side = 0; side < 2; side++) {
            const float *rows[MNK_DIRECTIONS];
            for (int direction = 0; direction < MNK_DIRECTIONS; direction++) {
                const uint8_t *patterns = it->grid.patterns[cell].of[direction];
                rows[direction] = it->rows[patterns[seat ^ side]][patterns[1 - (seat ^ side)]];
            }
            float features[FEATURES];
            for (int i = 0; i < FEATURES; i++) {
                float sum = rows[0][i] + rows[1][i] + rows[2][i] + rows[3][i];
                features[i] = sum > 0 ? sum : 0;
            }
            memcpy(&it->features[cell][(size_t)side * FEATURES], features, sizeof features);
        }
        add(out->inputs, it->features[cell], sum_scale, INPUTS);
    }
    add(out->hidden, now->hidden_bias[mnk_line_kind(it->grid.line)], 1, HIDDEN);
    for (int i = 0; i < INPUTS; i++)
        add(out->hidden, now->hidden[i], out->inputs[i], HIDDEN);
    add(out->rating, now->rating_bias, 1, FEATURES);
    for (int i = 0; i < HIDDEN; i++) {
        out->hidden[i] =
            out->hidden[i] > 0 ? within(out->hidden[i], (float)MNK_MAX_HIDDEN / MNK_ONE) : 0;
        add(out->rating, now->rating[i], out->hidden[i], FEATURES);
    }
}

/* Sets the slope at each cell's rating, and returns the loss. */
static float compare_ratings(learner *it, const layers *found, int choice)
{
    float *slopes = it->rating_slopes, best = -INFINITY, sum = 0;
    memset(slopes, 0, sizeof it->rating_slopes);
    if (choice < 0)
        return 0;
    for (int cell = 0; cell < it->grid.cells; cell++) {
        slopes[cell] =
            it->grid.taken[cell] ? -1000 : dot(it->features[cell], found->rating, FEATURES);
        best = slopes[cell] > best ? slopes[cell] : best;
    }
    for (int cell = 0; cell < it->grid.cells; cell++)
        slopes[cell] = decay_of(LN_2 * (best - slopes[cell]));
    for (int cell = 0; cell < it->grid.cells; cell++)
        sum += slopes[cell];
    float loss = -logf(slopes[choice] / sum + 1e-7F);
    for (int cell = 0; cell < it->grid.cells; cell++)
        slopes[cell] = rating_share * LN_2 * (slopes[cell] / sum - (float)(cell == choice));
    return loss;
}

static void go_back(learner *it, int seat, const layers *found, float value_slope)
{
    const weights *now = &it->now.named;
    weights *slope = &it->slope.named;
    layers back = {0};
    for (int cell = 0; cell < it->grid.cells; cell++)
        add(back.rating, it->features[cell], it->rating_slopes[cell], FEATURES);
    add(slope->rating_bias, back.rating, 1, FEATURES);
    add(slope->value, found->hidden, value_slope, HIDDEN);
    for (int i = 0; i < HIDDEN; i++) {
        add(slope->rating[i], back.rating, found->hidden[i], FEATURES);
        if (found->hidden[i] > 0)
            back.hidden[i] =
                value_slope * now->value[i] + dot(now->rating[i], back.rating, FEATURES);
    }
    add(slope->hidden_bias[mnk_line_kind(it->grid.line)], back.hidden, 1, HIDDEN);
    for (int i = 0; i < INPUTS; i++) {
        add(slope->hidden[i], back.hidden, found->inputs[i], HIDDEN);
        back.inputs[i] = sum_scale * dot(now->hidden[i], back.hidden, HIDDEN);
    }
    for (int cell = 0; cell < it->grid.cells; cell++) {
        float slopes[INPUTS];
        memcpy(slopes, back.inputs, sizeof slopes);
        add(slopes, found->rating, it->rating_slopes[cell], FEATURES);
        for (int i = 0; i < INPUTS; i++)
            slopes[i] = it->features[cell][i] > 0 ? slopes[i] : 0;
        for (int direction = 0; direction < MNK_DIRECTIONS; direction++) {
            const uint8_t *patterns = it->grid.patterns[cell].of[direction];
            add(slope->pairs[patterns[seat]][patterns[1 - seat]], slopes, 1, FEATURES);
            add(slope->pairs[patterns[1 - seat]][patterns[seat]], slopes + FEATURES, 1, FEATURES);
        }
    }
}

static void descend(learner *it, float rate)
{
    weights *slope = &it->slope.named;
    for (int own = 0; own < MNK_PATTERNS; own++) {
        for (int other = 0; other < MNK_PATTERNS; other++) {
            add(slope->singles[0][own], slope->pairs[own][other], 1, FEATURES);
            add(slope->singles[1][other], slope->pairs[own][other], 1, FEATURES);
        }
    }
    it->warmed += 0.001F * (1 - it->warmed);
    float warmth = sqrtf(it->warmed);
    for (size_t i = 0; i < WEIGHTS; i++) {
        float now = it->now.each[i], by = it->slope.each[i] + 1e-12F; /* Subnormals are slow. */
        it->mean.each[i] += 0.1F * (by - it->mean.each[i]);
        it->square.each[i] += 0.001F * (by * by - it->square.each[i]);
        now -=
            rate * (warmth * it->mean.each[i] / (sqrtf(it->square.each[i]) + 0.01F) + decay * now);
        it->now.each[i] = within(now, (float)MNK_MAX_WEIGHT / MNK_ONE);
    }
    memset(&it->slope, 0, sizeof it->slope);
    round_rows(it);
}

static losses step(learner *it, const sample *samples, size_t count, float rate, games_rng *rng)
{
    losses mean = {0};
    for (int i = 0; i < BATCH; i++) {
        const sample *one = &samples[games_rng_below(rng, (uint32_t)count)];
        layers found = {0};
        set_grid(&it->grid, one);
        go_forward(it, one->seat, &found);
        float value = dot(found.hidden, it->now.named.value, HIDDEN);
        mean.value += (log1pf(expf(value)) - one->chance * value) / BATCH;
        mean.rating += compare_ratings(it, &found, one->choice) / BATCH;
        go_back(it, one->seat, &found, chance_of(value) - one->chance);
    }
    descend(it, rate);
    return mean;
}

#ifdef WITH_AVX2
WITH_AVX2 __attribute__((flatten)) static losses
step_with_avx2(learner *it, const sample *samples, size_t count, float rate, games_rng *rng)
{
    return step(it, samples, count, rate, rng);
}
#endif

losses learn(learner *it, const sample *samples, size_t count, float rate, games_rng *rng)
{
#ifdef WITH_AVX2
    if (games_widest_vector() >= 32)
        return step_with_avx2(it, samples, count, rate, rng);
#endif
    return step(it, samples, count, rate, rng);
}

void round_weights(const learner *it, mnk_weights *out)
{
    const weights *now = &it->now.named;
    for (int own = 0; own < MNK_PATTERNS; own++)
        for (int other = 0; other < MNK_PATTERNS; other++)
            for (int i = 0; i < FEATURES; i++)
                out->rows[own][other][i] = rounded(it->rows[own][other][i], MNK_FEATURE_ONE);
    for (int unit = 0; unit < HIDDEN; unit++) {
        for (int i = 0; i < INPUTS; i++)
            out->hidden[unit][i] = rounded(now->hidden[i][unit], MNK_ONE);
        for (int kind = 0; kind < MNK_LINE_KINDS; kind++)
            out->hidden_bias[kind][unit] = rounded(now->hidden_bias[kind][unit], MNK_ONE);
        out->value[unit] = rounded(now->value[unit], MNK_ONE);
        for (int i = 0; i < FEATURES; i++)
            out->rating[i][unit] = rounded(now->rating[unit][i], MNK_ONE);
    }
    for (int i = 0; i < FEATURES; i++)
        out->rating_bias[i] = rounded(now->rating_bias[i], MNK_ONE);
}
