/* The names of cells and moves, written and read. */
#ifndef LIB_GAMES_BATTLESHIP_FORMATS_NAMES_H
#define LIB_GAMES_BATTLESHIP_FORMATS_NAMES_H

#include "games/battleship/moves.h"
#include "text/span.h"
#include "text/writer.h"

const char *bs_orientation_name(bs_orientation orientation);
void bs_write_cell(bs_coord cell, games_writer *out);
void bs_write_placement(bs_coord first, bs_orientation orientation, games_writer *out);
/* Takes "A0 h" off `rest`. */
games_status bs_read_placement(games_span *rest, bs_coord *first, bs_orientation *orientation);
void bs_write_action(games_action action, games_writer *out);
games_status bs_parse_action(const games_span *name, games_action *action);

#endif
