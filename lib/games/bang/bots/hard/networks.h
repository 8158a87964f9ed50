/* The three small networks of `hard`. Each starts by summing up traits in a layer of qualities. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_NETWORKS_H
#define LIB_GAMES_BANG_BOTS_HARD_NETWORKS_H

#include "games/bang/bots/hard/traits.h"
#include "games/bang/table/tasks.h"

enum { BANG_WIDTH = 32 };

/* How many traits each list may draw on. The network's own file says what they are. */
enum {
    BANG_OUTLOOK_TRAITS = BANG_TRAITS_WITH_HAND + 9 * BANG_GRADES,
    BANG_HUNCH_TRAITS = BANG_PUBLIC_TRAITS + BANG_KINDS + 20 * BANG_GRADES,
    BANG_MOVER_TRAITS = BANG_TRAITS_WITH_HAND + BANG_FIRST_JOB + 16 * BANG_GRADES,
    BANG_TARGET_TRAITS = BANG_PUBLIC_TRAITS + 4 * BANG_GRADES,
    BANG_MOVE_TRAITS = 4 * BANG_KINDS + BANG_DO_COPY + 1 + 8 * BANG_GRADES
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

/* The four roles, then the three of a table of three, which mean something else. */
enum { BANG_PARTS = 7 };

static inline int bang_part_of(const bang_game *game, int seat)
{
    return game->seats[seat].role - BANG_SHERIFF + 3 * bang_is_game_for_three(game);
}

/* Who will win. It adds up the qualities by part, and weighs the parts against each other. */
typedef struct bang_outlook_network {
    bang_layer by_trait[BANG_OUTLOOK_TRAITS];
    bang_layer by_quality[BANG_PARTS][BANG_WIDTH];
    bang_layer bias;
    bang_layer for_side[2][BANG_SIDES]; /* With a Sheriff, and at a table of three. */
} bang_outlook_network;

/* What a player hides. */
typedef struct bang_hunch_network {
    bang_layer by_trait[BANG_HUNCH_TRAITS];
    bang_layer by_role[BANG_ROLES]; /* The role that is supposed is one more trait. */
    bang_layer for_role[BANG_ROLES];
    bang_layer for_kind[BANG_KINDS];
} bang_hunch_network;

/* Which move is best, without a search. */
typedef struct bang_instinct_network {
    bang_layer by_mover_trait[BANG_MOVER_TRAITS];
    bang_layer by_target_trait[BANG_TARGET_TRAITS];
    bang_layer by_move_trait[BANG_MOVE_TRAITS];
    bang_layer by_quality[BANG_PARTS][BANG_WIDTH];
    bang_layer bias[BANG_PARTS];
    bang_layer for_appeal[BANG_PARTS];
} bang_instinct_network;

/* Nothing but floats, so that the trainer can take a network for an array. */
typedef struct bang_networks {
    bang_outlook_network outlook;
    bang_hunch_network hunch;
    bang_instinct_network instinct;
} bang_networks;

extern const bang_networks bang_trained_networks;

/* All that `hard` has learnt, or while it is being trained, all that it has learnt so far. */
typedef struct bang_wits {
    const bang_weights *weights;
    const bang_networks *networks;
} bang_wits;

/* All sums are made in a fixed order, so that every processor rounds them alike. */

/* Four numbers that are worked on at once. Left to themselves, compilers miss this by turns. */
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

static inline void bang_add_traits(float *restrict sum, const bang_layer *restrict by_trait,
                                   const bang_traits *traits)
{
    for (int i = 0; i < traits->count; i++)
        bang_add_layer(sum, by_trait[traits->list[i]], 1);
}

static inline void bang_rectify(float *layer)
{
    for (int i = 0; i < BANG_WIDTH; i++)
        layer[i] = layer[i] > 0 ? layer[i] : 0;
}

/* The places of a layer that are above 0, as a set. That is quicker than a branch on each. */
static inline uint32_t bang_lit_places(const float *layer)
{
    uint32_t lit = 0;
    for (int i = BANG_WIDTH - 1; i >= 0; i--)
        lit = 2 * lit + (layer[i] > 0);
    return lit;
}

static inline void bang_add_qualities(float *restrict units, const bang_layer *restrict by_quality,
                                      const float *restrict qualities)
{
    for (uint32_t lit = bang_lit_places(qualities); lit != 0; lit &= lit - 1)
        bang_add_layer(units, by_quality[games_lowest_bit(lit)], qualities[games_lowest_bit(lit)]);
}

static inline float bang_dot(const float *a, const float *b)
{
    float lanes[4] = {0};
    for (int i = 0; i < BANG_WIDTH; i += BANG_LANES)
        *(bang_lanes *)&lanes[i % 4] += *(const bang_lanes *)&a[i] * *(const bang_lanes *)&b[i];
    return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

#endif
