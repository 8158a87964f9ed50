/* Short ways to set battleship up. The test frees what they return. */
#ifndef TESTS_GAMES_BATTLESHIP_HARBOUR_H
#define TESTS_GAMES_BATTLESHIP_HARBOUR_H

#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

bs_coord at(const char *name);
bs_position across(const char *first, int length);
bs_position down(const char *first, int length);
bs_move shot_at(const char *name);

/* Which the test frees. */
bs_grid *empty_grid(int width, int height, bool touching);

/* The answer to a shot, which must be accepted. */
bs_result shoot(bs_grid *grid, const char *name);

/* The owner's picture and every ship's name, place and life. */
const char *grid_summary(const bs_grid *grid);

/* Plays moves that are separated by commas. */
void play_moves(games_state *state, const char *moves);
games_state *state_after(const char *spec, const char *moves);

/* A spec with those options, and a fleet of `count` ships of one length. */
const char *spec_of_equal_ships(const char *options, int count, int length);

/* A match on 4x3 with ships of 2 and 1: seat 0 at A0-B0 and D2, seat 1 at C1-C2 and A2. */
#define SMALL_MATCH "battleship(width=4,height=3,fleet=2;1)"
#define SMALL_FLEETS "place A0 h,place D2 h,place C1 v,place A2 h"

#endif
