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

#endif
