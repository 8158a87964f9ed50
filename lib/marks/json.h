/* A view's fields, written and read, and those of an event. */
#ifndef LIB_MARKS_JSON_H
#define LIB_MARKS_JSON_H

#include "marks/board.h"
#include "text/writer.h"
#include "json/fields.h"

/* The fields `board` and `winning_cells`. */
void games_marks_write_json(const games_marks_board *board, const games_marks_cells *winning,
                            games_writer *out);

/* Fills an empty board that has its size from the field `board`. With `any_case`, "x" is an X. */
void games_marks_read_json(games_marks_board *board, games_field rows, bool any_case);

/* The fields `row` and `column`. */
void games_marks_write_cell_json(int row, int column, games_writer *out);

#endif
