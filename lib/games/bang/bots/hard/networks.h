/* The three small networks of `hard`. The first layer of each, its embedding, is the sum of a row
 * of weights for each feature that is present. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_NETWORKS_H
#define LIB_GAMES_BANG_BOTS_HARD_NETWORKS_H

#include "games/bang/bots/hard/features.h"
#include "games/bang/table/tasks.h"

enum { BANG_WIDTH = 32 };

/* How many features each list may draw on. The network's own file says what they are. */
enum {
    BANG_VALUE_FEATURES = BANG_FEATURES_WITH_HAND + 9 * BANG_BUCKETS,
    BANG_INFERENCE_FEATURES = BANG_PUBLIC_FEATURES + BANG_KINDS + 20 * BANG_BUCKETS,
    BANG_MOVER_FEATURES = BANG_FEATURES_WITH_HAND + BANG_FIRST_JOB + 16 * BANG_BUCKETS,
    BANG_TARGET_FEATURES = BANG_PUBLIC_FEATURES + 4 * BANG_BUCKETS,
    BANG_MOVE_FEATURES = 4 * BANG_KINDS + BANG_DO_COPY + 1 + 8 * BANG_BUCKETS
};

/* A layer of a network, or what one input adds to it. */
typedef float bang_layer[BANG_WIDTH];

/* Those who win together. At a table of three, the Deputy is the law. */
typedef enum bang_side {
    BANG_SIDE_LAW,
    BANG_SIDE_OUTLAWS,
    BANG_SIDE_RENEGADE,
    BANG_SIDES
} bang_side;

/* A part is a role as the networks count it: the four usual ones, then the three of the game for
 * three, whose goals differ. */
enum { BANG_PARTS = 7 };

static inline int bang_part_of(const bang_game *game, int seat)
{
    return game->seats[seat].role - BANG_SHERIFF + 3 * bang_is_game_for_three(game);
}

/* Who will win. It adds up the embeddings by part, and weighs the parts against each other. */
typedef struct bang_value_network {
    bang_layer by_feature[BANG_VALUE_FEATURES];
    bang_layer by_embedding[BANG_PARTS][BANG_WIDTH];
    bang_layer bias;
    bang_layer for_side[2][BANG_SIDES]; /* With a Sheriff, and at a table of three. */
} bang_value_network;

/* What a player hides. */
typedef struct bang_inference_network {
    bang_layer by_feature[BANG_INFERENCE_FEATURES];
    bang_layer by_role[BANG_ROLES]; /* The role that is supposed is one more feature. */
    bang_layer for_role[BANG_ROLES];
    bang_layer for_kind[BANG_KINDS];
} bang_inference_network;

/* Which move is best, without a search. */
typedef struct bang_policy_network {
    bang_layer by_mover_feature[BANG_MOVER_FEATURES];
    bang_layer by_target_feature[BANG_TARGET_FEATURES];
    bang_layer by_move_feature[BANG_MOVE_FEATURES];
    bang_layer by_embedding[BANG_PARTS][BANG_WIDTH];
    bang_layer bias[BANG_PARTS];
    bang_layer for_rating[BANG_PARTS];
} bang_policy_network;

/* Nothing but floats, so that the trainer can take a network for an array. */
typedef struct bang_networks {
    bang_value_network value;
    bang_inference_network inference;
    bang_policy_network policy;
} bang_networks;

extern const bang_networks bang_trained_networks;

/* All that `hard` has learnt, or while it is being trained, all that it has learnt so far. */
typedef struct bang_model {
    const bang_weights *weights;
    const bang_networks *networks;
} bang_model;

/* All sums are made in a fixed order, so that every processor rounds them alike. */

/* Four numbers that are worked on at once. Left to themselves, compilers do not always vectorize
 * these loops. */
#ifdef __GNUC__
typedef float bang_lanes __attribute__((vector_size(16), aligned(4), may_alias));
#else
typedef float bang_lanes;
#endif
enum { BANG_LANES = sizeof(bang_lanes) / sizeof(float) };

static inline void bang_add_layer(float *restrict sum, const float *restrict layer, float times)
{
    for (int i = 0; i < BANG_WIDTH / BANG_LANES; i++)
        ((bang_lanes *)sum)[i] += times * ((const bang_lanes *)layer)[i];
}

static inline void bang_add_features(float *restrict sum, const bang_layer *restrict by_feature,
                                     const bang_features *features)
{
    for (int i = 0; i < features->count; i++)
        bang_add_layer(sum, by_feature[features->list[i]], 1);
}

static inline void bang_rectify(float *layer)
{
    for (int i = 0; i < BANG_WIDTH; i++)
        layer[i] = layer[i] > 0 ? layer[i] : 0;
}

/* The units of a layer that are above 0, as a set. That is quicker than a branch on each. */
static inline uint32_t bang_active_units(const float *layer)
{
    uint32_t active = 0;
    for (int i = BANG_WIDTH - 1; i >= 0; i--)
        active = 2 * active + (layer[i] > 0);
    return active;
}

static inline void bang_add_embedding(float *restrict units,
                                      const bang_layer *restrict by_embedding,
                                      const float *restrict embedding)
{
    for (uint32_t active = bang_active_units(embedding); active != 0; active &= active - 1)
        bang_add_layer(units, by_embedding[games_lowest_bit(active)],
                       embedding[games_lowest_bit(active)]);
}

static inline float bang_dot(const float *a, const float *b)
{
    float lanes[4] = {0};
    for (int i = 0; i < BANG_WIDTH; i += BANG_LANES)
        *(bang_lanes *)&lanes[i % 4] += *(const bang_lanes *)&a[i] * *(const bang_lanes *)&b[i];
    return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

#endif
