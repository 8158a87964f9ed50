/* A board in a view, shown and read back, and a cell in an event. */
#ifndef LIB_MARKS_VIEW_H
#define LIB_MARKS_VIEW_H

#include "marks/board.h"

#include <games/extras.h>

/* The grid `board`. The action of a cell is `stride` * row + column. */
void games_marks_show(const games_marks_board *board, const games_marks_cells *winning, int stride,
                      games_view *out);

/* Fills an empty board that has its size. */
bool games_marks_read(games_marks_board *board, games_reader *in);

/* The fields `row` and `column`. */
void games_marks_write_cell_json(int row, int column, games_writer *out);

#endif
