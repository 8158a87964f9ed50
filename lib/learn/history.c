#include "learn/history.h"

#include "base/array.h"
#include "text/error.h"

#include <string.h>

static const games_state *start_of(const games_history *history)
{
    return (const games_state *)history->start;
}

games_history *games_history_new(const games_state *start)
{
    games_history *history = calloc(1, sizeof *history + games_size_of(start->rules));
    if (history != NULL)
        games_history_restart(history, start);
    return history;
}

games_history *games_history_clone(const games_history *history)
{
    games_history *clone = games_history_new(start_of(history));
    for (size_t i = 0; clone != NULL && i < history->count; i++) {
        if (games_history_add(clone, history->actions[i]) != GAMES_OK) {
            games_history_free(clone);
            return NULL;
        }
    }
    return clone;
}

void games_history_free(games_history *history)
{
    if (history != NULL)
        free(history->actions);
    free(history);
}

void games_history_restart(games_history *history, const games_state *start)
{
    memcpy(history->start, start, games_size_of(start->rules));
    history->count = 0;
}

games_status games_history_add(games_history *history, games_action action)
{
    games_action *actions =
        games_array_make_room(history->actions, history->count, &history->capacity, sizeof action);
    if (actions == NULL)
        return GAMES_ERR_MEMORY;
    history->actions = actions;
    actions[history->count++] = action;
    return GAMES_OK;
}

games_record *games_history_record(const games_history *history, games_error *error)
{
    games_record *record = games_record_new(start_of(history), error);
    for (size_t i = 0; record != NULL && i < history->count; i++) {
        if (games_report(error, games_record_apply(record, history->actions[i])) != GAMES_OK) {
            games_record_free(record);
            return NULL;
        }
    }
    return record;
}
