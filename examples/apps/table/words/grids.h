/* What the last move changed on the grids of a game from outside. */
#ifndef TABLE_WORDS_GRIDS_H
#define TABLE_WORDS_GRIDS_H

#include <games/core.h>

#include <jansson.h>

/* For each grid by its name, the indexes of the cells that `viewer` sees otherwise than before.
 * NULL if memory runs out. */
json_t *changed_cells(const games_state *before, const games_state *after, int viewer);

#endif
