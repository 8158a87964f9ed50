/* Playing one game between bots. */
#ifndef ARENA_RUN_MATCH_H
#define ARENA_RUN_MATCH_H

#include "arena/files/game_notes.h"
#include "arena/plan/plan.h"

/* One thread's bots, made when first needed. Zero it first. */
typedef struct bot_pool {
    games_bot *builtin[MAX_BOTS];
    bot_process *programs[MAX_BOTS][GAMES_MAX_SEATS]; /* One for each seat that it has. */
    game_notes notes; /* Of the game being played. Empty unless records are saved. */
} bot_pool;

/* Plays the plan's `index`th game. */
result play_match(const plan *games, uint64_t index, bot_pool *players);

/* Lets the programs of all these pools quit, and frees their bots. */
void close_pools(bot_pool *pools, int count);

#endif
