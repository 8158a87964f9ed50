/* Playing one game between bots. */
#ifndef ARENA_RUN_MATCH_H
#define ARENA_RUN_MATCH_H

#include "bot_pool.h"

/* Plays the plan's `index`th game. */
result play_match(const plan *games, uint64_t index, bot_pool *players);

#endif
