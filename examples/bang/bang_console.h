/* What the parts of games-bang offer each other. */
#ifndef BANG_CONSOLE_H
#define BANG_CONSOLE_H

#include "console/session.h"

#include <games/games.h>

/* The flags that describe a new game; NULL for one that was not given. */
typedef struct table_options {
    const char *players;
    const char *names;
    const char *deck;
    const char *open;
    bool against_computer;
} table_options;

/* setup.c: the dealt game, which the caller frees. It exits on bad usage or a bad deck. */
bang_game *deal_game(const table_options *table, const game_options *options);

/* play.c: plays from `start`, or from the game to resume, to the end. */
void play_game(const games_state *start, const game_options *options, const char *default_seats);

/* ask.c: asks the seat to move, and plays its move. False if moves were taken back instead. */
bool ask_move(session *game);

/* ask.c and help.c: the session's hooks. */
void give_hint(const session *game, games_action action);
void give_help(const session *game, const char *topic);

/* help.c: a player's own role and character, explained. */
void introduce(const bang_game *game, int seat);

/* table.c: the table as `viewer` sees it, with its own hand if it is a seat. */
void show_table(const bang_game *game, int viewer);

/* table.c: every role, and who won. `you` is the only person, or GAMES_NOBODY. */
void show_result(const bang_game *game, int you);

/* narration.c: tells the events from `first` on, calling `viewer` "you". After each sentence about
 * somebody else it waits `pause` milliseconds. */
void narrate(const session *game, size_t first, int viewer, int pause);

static inline const bang_game *game_of(const session *game)
{
    return bang_game_from_const_state(session_state(game));
}

#endif
