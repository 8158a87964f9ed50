/* One seat's process of a program, and the protocol: a view goes in, and a move comes out. */
#ifndef SHARED_PROGRAMS_BOT_PROCESS_H
#define SHARED_PROGRAMS_BOT_PROCESS_H

#include "child.h"
#include "error_log.h"
#include "programs.h"

#include <games/state.h>

typedef enum bot_fault {
    BOT_OK,
    BOT_CRASH,
    BOT_TIMEOUT,
    BOT_FLOOD,
    BOT_CLOSED_PIPE,
    BOT_ILLEGAL_MOVE,
    BOT_WITHDRAWN, /* It was not asked, since it had forfeited too many games in a row. */
    BOT_NOT_RUN    /* Through no fault of its own: the system refused, or the caller gave up. */
} bot_fault;

enum { MAX_ANSWER = 1024 };

/* Set `program`, and zero the rest. The process starts when it is needed, and after a fault. */
typedef struct bot_process {
    const bot_program *program;
    bool (*gives_up)(const void *context); /* If not NULL, true ends a long wait. */
    const void *context;
    error_log *errors; /* If not NULL, it gets the standard error, which is otherwise shared. */

    char *view;           /* The last line that was sent, with its newline. */
    char fault_text[512]; /* The last fault, as words that follow the bot's name. Safe to print. */
    int exit_status;      /* After a crash, as a shell gives it. */
    int64_t waited;       /* For the last answer or fault, in microseconds. */
    uint64_t answers;     /* The lines that the latest process has answered with. */
    size_t answer_size;   /* How many bytes of `answer` have been read. */
    char answer[MAX_ANSWER + 1];
    enum { IN_GAME, AFTER_GAME, AFTER_CUT_GAME } stage;

    child child;
    size_t view_size;
    size_t blanks; /* Bytes skipped since the last view. */
    int64_t quit_by;
} bot_process;

/* The bot's legal move for the seat to move. After a fault, the process is gone. */
bot_fault ask_bot(bot_process *bot, const games_state *state, games_action *action);

/* Sends a seat's last view. If the game was cut short, the view says all the same that it is over,
 * and that `winner` won, unless that is GAMES_NOBODY. A fault shows at the next call. */
void send_last_view(bot_process *bot, const games_state *state, int seat, int winner);

/* Brings `errors` up to date. */
void collect_errors(bot_process *bot);

/* Ends its input, and so starts the time that it has to quit. */
void dismiss_bot(bot_process *bot);

/* Dismisses it, waits for it to quit, and frees what it holds; it can be used again. The fault is
 * that it wrote something more, failed, or had to be killed. */
bot_fault close_bot(bot_process *bot);

/* Closes the processes of a game's seats together. Those that run are first sent their last view of
 * `ending`, unless it is NULL. */
void close_seats(bot_process *seats, int count, const games_state *ending);

/* After a timeout: whether a new process answers the same view if its input then ends. */
bool answers_at_end_of_input(bot_process *bot);

/* After a bad first answer: whether a new process writes such a line when it is sent no view. */
bool writes_banner(bot_process *bot);

/* As CSV files and the table's answers hold it. */
const char *fault_name(bot_fault fault);

/* BOT_OK for any other text, or NULL. */
bot_fault fault_named(const char *name);

#endif
