/* The parts of games-battleship. */
#ifndef PLAY_BATTLESHIP_BATTLESHIP_CONSOLE_H
#define PLAY_BATTLESHIP_BATTLESHIP_CONSOLE_H

#include "play/session/console.h"

static inline const bs_game *game_of(const session *table)
{
    return bs_game_from_const_state(table->state);
}

static inline bool is_solo(const session *table)
{
    return games_state_players(table->state) == 1;
}

static inline bool is_placing(const session *table)
{
    return bs_game_next_ship(game_of(table)) != BS_NO_SHIP;
}

/* play.c */
extern const game_hooks battleship_hooks;

/* show.c: the grids as `viewer` may see them, and one ship's line of the list beside them. */
void show_grids(const session *table, int viewer);
phrase ship_line(const session *table, int viewer, int seat, int index);

/* wrecks.c: by row and column, 1 plus the index of the sunk ship that `viewer` can tell lies there,
 * or else 0. */
typedef struct wrecks {
    int8_t at[BS_MAX_SIDE][BS_MAX_SIDE];
} wrecks;

wrecks find_wrecks(const bs_game *game, int viewer, int seat);

#endif
