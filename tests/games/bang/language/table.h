/* The language of the rule tests: set a table, play moves, and say what must then be true.
 * A test has one table at a time, which is freed for it. */
#ifndef TESTS_GAMES_BANG_LANGUAGE_TABLE_H
#define TESTS_GAMES_BANG_LANGUAGE_TABLE_H

#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#define LINES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Sets a position. The lines are those of a record, less what the test does not care about:
 *
 *     "seat 1 deputy lucky_duke life=2 hand=bang:2C,beer:6H in_play=barrel:QS"
 *     "draw beer:7H"   "discard duel:8C"   "turn 1 start"   "players 5"   "seed 3"   "open"
 *     "ending death"  "dodge_city"   "seat 2 vera_custer copies=lucky_duke"
 *
 * By default four people without a character sit in this order: Sheriff (life 5), Outlaw, Outlaw,
 * Renegade. A larger table adds Deputy, Outlaw, Deputy. "players 3", given before the seats,
 * is Deputy, Outlaw, Renegade. Seat 0 is at step 3, and the piles are empty.
 * The position is set both as text and through the builder, and the two must agree. */
#define given(...) given_lines(LINES(__VA_ARGS__))
void given_lines(const char *const *lines);

/* Both the text and the builder refuse the position, with that status. */
#define refuse_position(status, ...) refuse_position_lines(status, LINES(__VA_ARGS__))
void refuse_position_lines(games_status status, const char *const *lines);

/* The same two, with the cards and characters of Dodge City. */
#define given_dodge_city(...) given("dodge_city", __VA_ARGS__)
#define refuse_dodge_city(status, ...) refuse_position(status, "dodge_city", __VA_ARGS__)

/* Sets the table from a whole record. */
void given_record(const char *text);

/* Plays moves. Each must be listed as legal, conserve the cards, and agree with `_after`. */
#define play(...) play_lines(LINES(__VA_ARGS__))
void play_lines(const char *const *moves);

/* The move gets that status, is not listed as legal, and changes nothing. */
void refuse(const char *move, games_status status);

/* Checks facts. What a line leaves out is not checked, and a list left empty must be empty.
 *
 *     "seat 1 alive life=2 hand=bang:2C holds=1 in_play="   "seat 2 dead role=outlaw"
 *     "asks 1 shot other=0 cause=bang count=2"   "legal answer missed:2S,pass"
 *     "draw beer:7H"   "discard duel:8C"   "offered"   "turn 0"   "bangs 1"   "winners 1,2"
 *     "seat 1 fresh=knife:8H copies=none"
 *
 * The two piles are compared in order, and other lists in any order. `winners` implies the end. */
#define expect(...) expect_lines(GAMES_EVERYTHING, LINES(__VA_ARGS__))

/* The same for what one viewer knows. */
#define expect_seen_by(viewer, ...) expect_lines(viewer, LINES(__VA_ARGS__))
void expect_lines(int viewer, const char *const *facts);

/* A spectator is told these events, in this order, among others: "hurt 1 other=0 cause=bang
 * count=1". */
#define expect_told(...) expect_told_lines(LINES(__VA_ARGS__))
void expect_told_lines(const char *const *expected);

/* The JSON view, or one seat of it, has each field of `expected`, which is JSON with single quotes.
 */
void check_view(int viewer, const char *expected);
void check_seat(int viewer, size_t seat, const char *expected);

/* `seats` has a digit for each seat that sees the card. No spectator does. */
void check_secret(const char *card, const char *seats);

#define prompt_of(viewer) prompt_text(table_state(), viewer, NULL)
#define verdict_of(viewer) verdict_text(table_state(), viewer, NULL)
#define label_of(move) label_text(table_state(), move, NULL)
#define story_of(viewer) story_text(table_record(), viewer, NULL)

const games_record *table_record(void);
const games_state *table_state(void);
const bang_game *table(void);

#endif
