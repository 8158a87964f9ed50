/* The bots and the processes that one thread plays with. */
#ifndef ARENA_RUN_BOT_POOL_H
#define ARENA_RUN_BOT_POOL_H

#include "arena/files/game_notes.h"
#include "arena/plan/plan.h"

/* Each is made when it is first needed. Zero the pool first. */
typedef struct bot_pool {
    games_bot *builtin[MAX_BOTS];
    struct pooled_process *programs[MAX_BOTS][GAMES_MAX_SEATS]; /* One for each seat that it has. */
    game_notes notes; /* Of the game being played. Empty unless records are saved. */
} bot_pool;

/* For a program, the bot that plays on after its forfeit. */
games_bot *builtin_of(bot_pool *pool, const plan *games, int bot);

/* The process for a seat that a program plays. `record` is the game's path, or NULL if it is not
 * saved. */
bot_process *process_at(bot_pool *pool, const plan *games, const result *game, int seat,
                        const char *record);

/* Lets the programs of all these pools quit, and frees their bots. What a process has written on
 * its standard error since its last saved game goes to that game's notes. */
void close_pools(bot_pool *pools, int count);

#endif
