/* The start and the moves of a game in a batch: far cheaper to keep up than a record. */
#ifndef LIB_LEARN_HISTORY_H
#define LIB_LEARN_HISTORY_H

#include "engine/game.h"

#include <games/record.h>

typedef struct games_history {
    games_action *actions;
    size_t count;
    size_t capacity;
    max_align_t start[];
} games_history;

/* One with no moves. NULL, here and below, if memory runs out. */
games_history *games_history_new(const games_state *start);

games_history *games_history_clone(const games_history *history);

void games_history_free(games_history *history);

void games_history_restart(games_history *history, const games_state *start);

games_status games_history_add(games_history *history, games_action action);

games_record *games_history_record(const games_history *history, games_error *error);

#endif
