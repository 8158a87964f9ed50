/* Games for the tests of the engine, and the laws that every position obeys. */
#ifndef TESTS_GAMES_BANG_ENGINE_GAMES_H
#define TESTS_GAMES_BANG_ENGINE_GAMES_H

#include "support/files.h"
#include "support/play.h"

#include "base/rng.h"

#include <criterion/criterion.h>

/* Games with dry piles need not end. */
enum { MOVE_CAP = 400 };

/* Any table size, sometimes open. `odd_deck` deals from random cards: mostly a few, so that the
 * piles run dry, with many twins, and now and then the most that a game can have. */
games_state *varied_game(uint64_t seed, bool odd_deck);

/* The same with Dodge City, and with three players too. */
games_state *varied_dodge_city(uint64_t seed, bool odd_deck);

/* False once the game is over. */
bool play_at_random(games_state *state, games_rng *rng);

/* laws.c: what is wrong with a position, or NULL. `start` is the same game at any other time. */
const char *broken_law(const games_state *state, const games_state *start);

/* Four seats, of which 0 is the Sheriff and 3 the Renegade. Each argument ends that seat's line,
 * and `rest` holds the other set-up lines, then the moves. */
const char *position(const char *seat0, const char *seat1, const char *seat2, const char *seat3,
                     const char *rest);

#endif
