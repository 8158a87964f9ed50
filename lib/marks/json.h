/* A view's fields, written and read, and those of an event. */
#ifndef LIB_MARKS_JSON_H
#define LIB_MARKS_JSON_H

#include "marks/board.h"
#include "text/writer.h"
#include "json/fields.h"

/* The fields `board` and `winning_cells`. */
void marks_write_json(const marks_board *board, const marks_cells *winning, games_writer *out);

/* Fills an empty board that has its size from the field `board`. With `any_case`, "x" is an X. */
void marks_read_json(marks_board *board, games_field rows, bool any_case);

/* The fields `row` and `column`. */
void marks_write_cell_json(int row, int column, games_writer *out);

#endif
