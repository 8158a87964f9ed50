/* What the parts of games-bang offer each other. */
#ifndef PLAY_BANG_BANG_CONSOLE_H
#define PLAY_BANG_BANG_CONSOLE_H

#include "play/session/console.h"

static inline const bang_game *game_of(const session *game)
{
    return bang_game_from_const_state(game->state);
}

/* play.c */
extern const game_hooks bang_hooks;

/* ask.c */
void ask_move(session *game);
phrase how_to_choose(const session *game, games_action action);

/* help.c */
void give_help(const session *game, const char *topic);
void explain_seat(const bang_game *game, int viewer, int seat);

/* table.c. The cards that `viewer` knows a seat to hold read "BANG! 2♣ 9♦, Beer 6♥", or "". */
void show_table(const session *game, int viewer);
void show_seats_with_odds(const session *game, const advice *given);
phrase known_hand(const bang_game *game, int viewer, int seat);

#endif
