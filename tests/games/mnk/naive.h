/* A second, plain statement of the rules, and short ways to get a board. */
#ifndef TESTS_GAMES_MNK_NAIVE_H
#define TESTS_GAMES_MNK_NAIVE_H

#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#define FOUR_IN_A_ROW "mnk(width=7,height=6,line=4,gravity=true)"

/* Whether the cell's mark has enough like it on either side, in some direction. */
bool is_in_a_line(const mnk_board *board, int row, int column);

/* Whether the player to move has a win within that many moves, by trying everything. */
bool can_force_a_win(const games_state *state, int moves);
bool move_forces_a_win(const games_state *state, games_action action, int moves);

/* A move's worth over every line: this less its length for a win, the opposite for a loss, or 0. */
enum { MINIMAX_WIN = 100 };
int minimax(const games_state *state, games_action action);

/* A set of keys that are not 0, which lasts until the test ends. */
uint64_t *new_set(void);
bool set_has(const uint64_t *set, uint64_t key);
/* False if it was there. */
bool set_add(uint64_t *set, uint64_t key);

#endif
