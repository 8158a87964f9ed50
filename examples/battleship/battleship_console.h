/* The parts of games-battleship. */
#ifndef BATTLESHIP_CONSOLE_H
#define BATTLESHIP_CONSOLE_H

#include "console/safe_text.h"
#include "console/session.h"

static inline const bs_game *game_of(const session *table)
{
    return bs_game_from_const_state(session_state(table));
}

static inline bool is_solo(const session *table)
{
    return bs_game_players(game_of(table)) == 1;
}

/* play.c */
void explain(const session *table, const char *topic);
void suggest(const session *table, games_action action);
void play_game(session *table);

/* place.c: one step of placing the fleet of the seat to move. */
void place_for_person(session *table);
void place_for_bot(session *table);

/* show.c: the grids, as `viewer` may see them. */
void show_grids(const session *table, int viewer);

/* narrate.c: tells the events from `first` on, as anyone may hear them. */
void narrate(const session *table, size_t first);
safe_text player_name(const session *table, int seat);
safe_text ship_label(const bs_game *game, int index);

#endif
