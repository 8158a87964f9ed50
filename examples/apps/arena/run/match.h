/* Playing one game between bots. */
#ifndef ARENA_RUN_MATCH_H
#define ARENA_RUN_MATCH_H

#include "arena/plan/plan.h"

/* One thread's players. Zero them first. */
typedef struct team {
    games_bot *builtin[MAX_BOTS];
    bot_process
        *programs[MAX_BOTS][GAMES_MAX_SEATS]; /* For its first seat in a game, its second... */
} team;

/* Plays the plan's `index`th game. */
result play_match(const plan *games, uint64_t index, team *players);

/* Lets the programs of all these teams quit, and frees their players. */
void dismiss_teams(team *teams, int count);

#endif
