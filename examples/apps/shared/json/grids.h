/* What the last move changed on the grids of a game from outside. */
#ifndef SHARED_JSON_GRIDS_H
#define SHARED_JSON_GRIDS_H

#include <games/core.h>

#include <jansson.h>

/* Two fields, each with indexes of cells by their grid's name: `changed`, which `viewer` sees
 * otherwise than before, and `played`, those of them on which a click would have played `move`.
 * NULL if memory runs out. */
json_t *changed_cells(const games_state *before, games_action move, const games_state *after,
                      int viewer);

#endif
