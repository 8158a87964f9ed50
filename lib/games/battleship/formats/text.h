/* A grid as a table of text. */
#ifndef LIB_GAMES_BATTLESHIP_FORMATS_TEXT_H
#define LIB_GAMES_BATTLESHIP_FORMATS_TEXT_H

#include "games/battleship/grid/grid.h"
#include "text/writer.h"

void bs_write_grid(const bs_grid *grid, bool show_ships, games_writer *out);

#endif
