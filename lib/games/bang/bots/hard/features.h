/* A network's input: a list of the features that a player or a move has. Features are numbered in
 * runs, such as one for the kinds in play. Those here are public, and start every network's list.
 */
#ifndef LIB_GAMES_BANG_BOTS_HARD_FEATURES_H
#define LIB_GAMES_BANG_BOTS_HARD_FEATURES_H

#include "games/bang/bots/normal/belief.h"

enum {
    /* A number is given as one of this many features: 1, 2 and so on, and the last for 8 or more.
     */
    BANG_BUCKETS = 8,

    BANG_FEATURE_ABILITY = 0,
    BANG_FEATURE_IN_PLAY = BANG_FEATURE_ABILITY + BANG_CHARACTERS,
    BANG_FEATURE_BUCKETED = BANG_FEATURE_IN_PLAY + BANG_KINDS,
    BANG_PUBLIC_FEATURES = BANG_FEATURE_BUCKETED + 12 * BANG_BUCKETS,

    /* These follow, for a network that sees the hand. */
    BANG_FEATURE_HELD = BANG_PUBLIC_FEATURES,
    BANG_FEATURE_HELD_AGAIN = BANG_FEATURE_HELD + BANG_KINDS,
    BANG_FEATURES_WITH_HAND = BANG_FEATURE_HELD_AGAIN + BANG_KINDS,

    BANG_MOST_FEATURES = 80 /* In a list. Only a very large hand is cut short. */
};

typedef struct bang_features {
    uint16_t count;
    uint16_t list[BANG_MOST_FEATURES];
} bang_features;

/* What is worked out once for the whole table. */
typedef struct bang_survey {
    const bang_game *game;
    bang_seats in_range[BANG_MAX_PLAYERS];
    int wait[BANG_MAX_PLAYERS];   /* How many players have their turn first. */
    bang_role_chances reputation; /* As `normal` would guess it, from no seat. */
} bang_survey;

void bang_take_survey(const bang_game *game, const bang_weights *weights, bang_survey *table);

/* Starts the list of a living seat. */
void bang_note_public(const bang_survey *table, int seat, bang_features *features);
void bang_note_hand(const bang_hand *hand, bang_features *features);

/* The Sheriff, or at a table of three the seat's own quarry. */
int bang_centre_for(const bang_game *game, int seat);

static inline void bang_note(bang_features *features, int feature)
{
    features->list[features->count++] = (uint16_t)feature;
}

/* A number below 1 is not noted: the lack of a feature tells it as well, and takes no time. */
static inline void bang_note_buckets(bang_features *features, int first, const int *numbers,
                                     int count)
{
    int noted = features->count;
    for (int i = 0; i < count; i++, first += BANG_BUCKETS) {
        int bucket = numbers[i] < BANG_BUCKETS ? numbers[i] : BANG_BUCKETS;
        features->list[noted] = (uint16_t)(first + bucket - 1);
        noted += bucket > 0;
    }
    features->count = (uint16_t)noted;
}

#define BANG_NOTE_BUCKETS(features, first, end, numbers)                                           \
    _Static_assert((first) + COUNT_OF(numbers) * BANG_BUCKETS == (end), "A run for each number");  \
    bang_note_buckets(features, first, numbers, COUNT_OF(numbers))

static inline int bang_halves(double amount)
{
    return (int)(2 * amount + 0.5);
}

#endif
