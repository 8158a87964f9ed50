/* A cell of a square grid, as a move's name, "row,column", and as fields of JSON. */
#ifndef LIB_CORE_CELL_H
#define LIB_CORE_CELL_H

#include "core/span.h"
#include "core/writer.h"

void games_write_cell(games_writer *out, int row, int column);
void games_json_cell(games_writer *out, int row, int column);

/* GAMES_ERR_OFF_BOARD unless both numbers are under `side`. */
games_status games_parse_cell(games_span name, int side, int *row, int *column);

#endif
