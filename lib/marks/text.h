/* A board of marks as JSON, and its cells: as JSON too, and as a move's name, "row,column". */
#ifndef LIB_MARKS_TEXT_H
#define LIB_MARKS_TEXT_H

#include "text/span.h"
#include "text/writer.h"

void games_write_cell(games_writer *out, int row, int column);

/* As two fields of the object that is open, or as an object in the array that is. */
void games_json_cell(games_writer *out, int row, int column);
void games_json_cell_item(games_writer *out, int row, int column);

/* A string for each line of `text`, which ends with a line end and is cut up. */
void games_json_rows(games_writer *out, const char *key, char *text);

/* GAMES_ERR_OFF_BOARD unless both numbers are under `side`. */
games_status games_parse_cell(games_span name, int side, int *row, int *column);

#endif
