/* One game at a console: its record, who plays each seat, the loop and the commands. */
#ifndef PLAY_SESSION_SESSION_H
#define PLAY_SESSION_SESSION_H

#include "game_options.h"
#include "play/odds/odds.h"
#include "shared/programs/bot_process.h"

#include <limits.h>

enum { MAX_BOT_SPEC = 64, COMMAND_COLUMN = 18 };

typedef struct session session;

/* What a game adds to the common loop. All may be left out: the game is then drawn and told in the
 * library's words, and its moves are typed by name. */
typedef struct game_hooks {
    void (*draw)(const session *game, int viewer);
    /* Asks the seat to move. It is called again, after `draw`, until the game is over. */
    void (*ask)(session *game);
    /* Says what to type, or else explains `topic` if that is not "". */
    void (*help)(const session *game, const char *topic);
    /* A suggested move, as a person would give it. */
    phrase (*hint)(const session *game, games_action action);
    /* Draws a hint's odds, in place of show_odds(). */
    void (*show_odds)(const session *game, const advice *given);
    /* Says the sentence of an event, which is never "". */
    void (*tell)(const session *game, size_t event, const char *sentence);
    /* Replaces the last drawing and the verdict. */
    void (*conclude)(const session *game);
    /* Tells a person, once, what they were dealt. Such a game has secrets from its start. */
    void (*introduce)(const session *game, int seat);
    /* Whether a seat can only watch the rest of the game. */
    bool (*is_out)(const session *game, int seat);
    /* In a game with secrets, why a person may not take back their last move, or NULL. */
    const char *(*undo_refusal)(const session *game);
    /* Calls session_play_bot(), and draws what people who only watch should see. */
    void (*play_bot)(session *game);
    /* Gives a bot's copy of the state what a saved game has lost, such as a dictionary. */
    void (*prepare)(const session *game, games_state *copy);
    int pace;           /* Milliseconds before a bot's move, unless `--pace` says otherwise. */
    int most_bot_moves; /* In a row, for a game that need not end. */
} game_hooks;

struct session {
    games_record *record;
    const games_state *state;
    games_voice *voice;
    games_bot *bots[GAMES_MAX_SEATS]; /* NULL for a person. */
    /* Each plays in place of its seat's bot, until it fails. */
    bot_process programs[GAMES_MAX_SEATS];
    char players[GAMES_MAX_SEATS][MAX_BOT_SPEC];
    int people;
    int owner; /* The only person, or GAMES_NOBODY. */
    game_options options;
    game_hooks hooks;
    char file[PATH_MAX]; /* Where the game was last saved or resumed from, or "". */

    size_t told_to_all;    /* How many events everybody has been told. */
    int holder;            /* Whose secrets are on a shared screen, or GAMES_NOBODY. */
    size_t told_to_holder; /* How many events the holder has been told. */
    int pause;             /* Before the next move of a bot. */
    bool redraw;           /* The position is not on the screen, or no longer right. */
    bool changing_hands;
    bool told_all_are_out; /* Every person is eliminated, and has been told so. */
    bool introduced[GAMES_MAX_SEATS];
    bool took_hint[GAMES_MAX_SEATS]; /* And the other people have not been told yet. */
    phrase notice; /* Shown with the next events, so that clearing does not hide it. */

    /* The program may set these once the session is open. */
    bool has_no_secrets;
    const char *own_flag;      /* A flag that the command to resume the game must repeat, */
    const char *own_flag_path; /* and the file that it takes, if any. */
    void *context;
};

/* session.c */

/* Opens the game that `--resume` names, or else a new one from `start`, which it frees. It exits on
 * bad usage or a bad file. On a terminal, until `session_close`, the end of input or a signal to
 * end saves the game first. */
session session_open(games_state *start, const game_options *options, const game_hooks *hooks);
void session_close(session *game);

phrase player_name(const session *game, int seat);

/* The index of the last move of a seat, or of any person for GAMES_NOBODY; else NO_MOVE. */
#define NO_MOVE SIZE_MAX
size_t last_move_of(const session *game, int seat);

/* The state and the seed that a bot gets now. The caller frees the state. */
games_state *session_copy_for_bot(const session *game);
uint64_t session_seed(const session *game);

/* The move of the computer whose turn it is. GAMES_NO_ACTION after an interruption. */
games_action session_bot_move(session *game);

/* Tells the programs that the game is over, and lets them quit. */
void session_end_programs(session *game);

/* Plays a person's move, or says why it is refused. */
void session_play(session *game, games_action action);

/* Clears a player's secrets from a shared screen, then says who took a hint. They see their secrets
 * again after a hand-over. */
void session_hide_secrets(session *game);
void tell_who_took_hints(const session *game);

/* loop.c */

/* Plays the game to its end, and closes the session. */
void session_run(session *game);

/* Gives people time to read, then plays for the bot whose turn it is. */
void session_play_bot(session *game);

/* The library's question and verdict. */
void say_prompt(const session *game, int viewer);
void say_verdict(const session *game);

/* saving.c */

/* Asks yes or no. The end of input exits, and `was_suspended` counts as no. */
bool session_confirm(const session *game, const char *question, bool usual);

/* commands.c */

/* Asks until the answer is no command. NULL if the position must be drawn again, as after `undo`.
 * The end of input exits. */
const char *session_ask(session *game, const char *question);

/* Hands each answer to `obey`, until a move has been played or the position must be drawn. */
void session_ask_move(session *game, const char *question,
                      void (*obey)(session *game, const char *answer));

/* Waits between two people, and returns once somebody has answered the question. On a terminal
 * it is asked only when the keyboard is quiet, so that no key meant for something else answers it.
 */
void session_hand_over(session *game, const char *question);

#endif
