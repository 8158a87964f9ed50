/* Seeded random games of every kind, for the laws that all games must obey. */
#ifndef TESTS_ENGINE_CONFORMANCE_WALK_H
#define TESTS_ENGINE_CONFORMANCE_WALK_H

#include "base/rng.h"
#include "check/laws.h"
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

enum { MAX_LEGAL = 8192, MAX_TEXT = 1 << 16 };

typedef struct position {
    const games_record *record; /* The game so far. */
    const games_state *state;
    const games_action *legal;
    size_t legal_count;
    games_state *spare[2]; /* Copies of the state, which a law may change. */
    games_rng *rng;
    games_trial *trial; /* The same position, for the laws of lib/check. */
} position;

/* Nim and Liar's dice. */
extern const games_rules *const outside_games[];

/* Checks a law at every position, the last included, of `games` games of each kind. */
void at_every_position(int games, void (*law)(const position *at));

/* A record with no moves, from its `game` line and its set-up lines. */
games_record *start_of(const char *lines, uint64_t seed);

games_action random_legal(const games_state *state, games_rng *rng);

/* Fails the test with the game so far. It is much cheaper than an assertion when it holds. */
#define require_law(at, condition)                                                                 \
    do {                                                                                           \
        if (!(condition))                                                                          \
            cr_assert_fail("%s\n%s", #condition, record_text((at)->record));                       \
    } while (0)

#endif
