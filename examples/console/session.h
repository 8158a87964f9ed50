/* One game at a console: its record, who plays each seat, and the commands of every prompt. */
#ifndef CONSOLE_SESSION_H
#define CONSOLE_SESSION_H

#include "options.h"

#include <games/games.h>

#include <limits.h>

enum { MAX_SEATS = 7, MAX_BOT_SPEC = 64 };

typedef struct session session;

/* What a game's program adds to the common commands. */
typedef struct session_hooks {
    /* Explains the question being asked, or else `topic` if that is not "". */
    void (*help)(const session *game, const char *topic);
    /* Prints a suggested move, after "Hint: " and with its newline. NULL prints its name. */
    void (*hint)(const session *game, games_action action);
    /* Adds to the copy that a bot is given what a saved game has lost, such as a dictionary.
     * May be NULL. */
    void (*prepare)(const session *game, games_state *copy);
} session_hooks;

struct session {
    games_record *record;
    games_bot *bots[MAX_SEATS]; /* NULL for a person. */
    char players[MAX_SEATS][MAX_BOT_SPEC];
    game_options options;
    session_hooks hooks;
    char file[PATH_MAX]; /* Where the game was last saved or resumed from, or "". */
    bool changing_hands; /* The seat to move may not be at the keyboard yet, so give no hint. */

    /* The program may set these once the session is open. */
    bool can_undo;
    const char *own_flag;      /* A flag that the command to resume the game must repeat, */
    const char *own_flag_path; /* and the file that it takes, if any. */
    void *context;
};

/* Opens the game that `--resume` names, which must be one of `game_name`, or else a new one from
 * `start`, which it does not keep. `--seats` says who plays, or else `default_seats`, or else the
 * saved game; a list that is too short repeats its last entry. `default_seats` is NULL for people
 * in every seat, and may say "computer" for a bot of `--level`, as in "human,computer".
 * It exits on bad usage or a bad file. On a terminal, until `session_close`, the end of input or a
 * signal to end saves the game first. */
session session_open(const char *game_name, const games_state *start, const game_options *options,
                     const char *default_seats, session_hooks hooks);

void session_close(session *game);

const games_state *session_state(const session *game);

/* Whether a bot plays the seat. */
bool session_is_bot(const session *game, int seat);

/* How many seats people play. */
int session_people(const session *game);

/* Asks until the answer is not one of the commands `help`, `hint`, `save FILE`, `undo` and `quit`.
 * NULL means that moves were taken back, so show the position again. The end of input exits. */
const char *session_ask(session *game, const char *question);

/* The curtain between two people: returns once somebody has answered the question. On a terminal
 * it is asked only when the keyboard is quiet, so that no key meant for something else answers it.
 */
void session_hand_over(session *game, const char *question);

/* Plays a person's move. If it is refused, says why and returns false. */
bool session_play(session *game, games_action action);

/* Plays a move for the bot whose turn it is. */
void session_play_bot(session *game);

/* For session.c and commands.c: what a bot would play now. */
games_action session_choice(const session *game, games_bot *bot);

#endif
