/* The bots that `--program` names. They are fixed once the command line has been read. */
#ifndef SHARED_PROGRAMS_PROGRAMS_H
#define SHARED_PROGRAMS_PROGRAMS_H

#include <games/bot.h>

#include <stdbool.h>
#include <stddef.h>

#define HUMAN_NAMES "human|humain"
#define COMPUTER_NAMES "computer|ordinateur"

enum { MAX_PROGRAMS = 64, BOT_NAME_SIZE = 32 };

typedef struct bot_program {
    char name[BOT_NAME_SIZE];
    const char *command;
    int move_time;  /* In milliseconds. */
    int start_time; /* Added to it for the first answer of a process. */
} bot_program;

/* Adds NAME=COMMAND, which must last. It exits on bad usage. */
void declare_program(const char *definition, int move_time, int start_time);

/* In any letter case; NULL if there is none. */
const bot_program *find_program(const char *name);

/* NULL past the last. */
const bot_program *program_at(size_t index);

/* As games_bot_new(), but the error for an unknown name lists the programs too. */
games_bot *new_builtin_bot(const char *spec, games_error *error);

/* As games_bot_speed(). A program, or a spec that is refused anyway, counts as quick. */
games_speed speed_of(const char *spec, const games_state *state);

/* Whether it names a program, or could, and no built-in bot answers to it. Such a name is safe in a
 * list, a CSV file or a terminal. */
bool is_program_name(const char *name);

#endif
