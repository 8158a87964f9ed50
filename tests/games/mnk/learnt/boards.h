/* Positions for the tests of the learnt search, and plain answers about them. */
#ifndef TESTS_GAMES_MNK_LEARNT_BOARDS_H
#define TESTS_GAMES_MNK_LEARNT_BOARDS_H

#include "games/mnk/bots/learnt/engine.h"

#include <criterion/criterion.h>

enum { NO_MARK = -1, OFF_THE_BOARD = 2 };

/* The seat that has marked a cell, or one of those. */
int owner_of(const mnk_board *board, int row, int column);

/* Whether a mark in the cell would give the seat a line. */
bool would_win(const mnk_board *board, int seat, int cell);

/* How many empty cells would. The last goes to `found`. */
int count_winning_cells(const mnk_board *board, int seat, int *found);

mnk_board with_mark(mnk_board board, int seat, int cell);
bool is_empty(const mnk_board *board, int cell);
int random_empty_cell(const mnk_board *board, games_rng *rng);

/* Up to `marks` marks, of each seat in turn, after which neither has a winning cell. */
mnk_board quiet_board(int width, int height, int line, int marks, games_rng *rng);

/* With the trained weights, and set to the board. */
mnk_engine *engine_on(const mnk_board *board, long budget);

#endif
