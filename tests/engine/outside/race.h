/* A game from outside that uses a little of everything, and short ways to drive it.
 *
 * Seats take turns to mark a cell of a 2x3 track, which costs 300 of their 0 coins, or to bet in
 * secret. Each holds two cards. Whoever marks the last cell wins. */
#ifndef TESTS_ENGINE_OUTSIDE_RACE_H
#define TESTS_ENGINE_OUTSIDE_RACE_H

#include <games/extras.h>

#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

enum { CELLS = 6, BET_LOW = CELLS, BET_HIGH, NO_MOVE, RACE_ACTIONS };
enum { RACE_DEAL = 1, RACE_PAY, RACE_END, RACE_UNLISTED };

typedef struct race {
    games_state base;
    int cells[CELLS];
    int coins[GAMES_MAX_SEATS];
    int hands[GAMES_MAX_SEATS][2];
    int bet; /* The last one, which nobody sees. */
} race;

/* Each test has its own process, and so may change the table. */
extern games_rules race_rules;
extern const games_rules nim_rules, liars_dice_rules;
extern const games_rules *const own_games[];

games_state *start_own(const char *spec, uint64_t seed);
games_error refusal_to_start(const char *spec);

/* `moves` are lines. */
games_record *record_of(const char *spec, const char *moves);

/* NULL if it is refused. */
games_state *read_view(const char *json, games_error *error);

/* The text with the first `old`, which must be there, replaced. */
const char *replaced(const char *text, const char *old, const char *by);

/* What a call that works as snprintf does gives. */
enum { TEXT_ROOM = 1 << 15 };
const char *last_text(size_t length);
char *next_text(void);
#define TEXT(call, ...) last_text(call(__VA_ARGS__, next_text(), TEXT_ROOM))

#endif
