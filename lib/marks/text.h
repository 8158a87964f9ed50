/* Boards, set-up lines and move names as text. */
#ifndef LIB_MARKS_TEXT_H
#define LIB_MARKS_TEXT_H

#include "marks/board.h"

#include <games/extras.h>

/* The slots of a phrase, as in SLOTS({"line", .number = 5}). */
#define SLOTS(...) ((const games_slot[]){__VA_ARGS__, {.name = NULL}})

/* The rows, with `separator` between them and a line end after the last. */
void games_marks_write_rows(const games_marks_board *board, char separator, games_writer *out);

/* A record's set-up line, "board X##/#O#/###". */
void games_marks_write_setup(const games_marks_board *board, games_writer *out);

/* Takes the word "board" off a set-up line, and leaves the rows. Only the first line may be one.
 * The game must have the phrase "error.board_line". */
games_status games_marks_open_setup(games_span *line, bool first, const games_start *with);

/* A move's name is "row,column". GAMES_ERR_OFF_BOARD unless both numbers are under `side`. */
void games_marks_write_cell(int row, int column, games_writer *out);
games_status games_marks_parse_cell(games_span name, int side, int *row, int *column);

#endif
