/* Copying, comparing and freeing a games_state, and playing its moves. */
#include <games/state.h>

#include "base/rng.h"
#include "engine/catalog.h"
#include "engine/events.h"
#include "engine/legal_list.h"
#include "text/error.h"

#include <stdlib.h>
#include <string.h>

games_state *games_state_clone(const games_state *state, games_error *error)
{
    return games_duplicate(state, state != NULL ? games_ops_of(state)->size : 0, error);
}

games_status games_state_copy(games_state *into, const games_state *from)
{
    if (into == NULL || from == NULL)
        return GAMES_ERR_ARGUMENT;
    if (into->game != from->game)
        return GAMES_ERR_WRONG_GAME;
    memmove(into, from, games_ops_of(from)->size);
    return GAMES_OK;
}

void games_state_free(games_state *state)
{
    free(state);
}

bool games_state_equal(const games_state *a, const games_state *b)
{
    return a != NULL && b != NULL && a->game == b->game &&
           memcmp(a, b, games_ops_of(a)->compared_size) == 0;
}

const char *games_state_game(const games_state *state)
{
    return state != NULL ? games_ops_of(state)->name : NULL;
}

size_t games_state_moves(const games_state *state)
{
    return state != NULL ? (size_t)state->moves : 0;
}

size_t games_state_max_legal(const games_state *state)
{
    return state != NULL ? games_ops_of(state)->max_legal(state) : 0;
}

int games_state_players(const games_state *state)
{
    return state != NULL ? state->players : 0;
}

int games_state_to_move(const games_state *state)
{
    return state != NULL ? state->to_move : GAMES_NOBODY;
}

size_t games_state_legal(const games_state *state, games_action *out, size_t capacity)
{
    if (games_check_ongoing(state) != GAMES_OK)
        return 0;
    return games_ops_of(state)->legal(state, out, out != NULL ? capacity : 0);
}

games_status games_state_check(const games_state *state, games_action action)
{
    TRY(games_check_ongoing(state));
    return games_ops_of(state)->check(state, action);
}

games_status games_state_apply(games_state *state, games_action action)
{
    TRY(games_check_ongoing(state));
    return games_ops_of(state)->apply(state, action, NULL);
}

games_status games_state_apply_logged(games_state *state, games_action action, games_events *events)
{
    if (events == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(games_check_ongoing(state));
    /* How many events a move causes is known only once it is played, so keep a copy to restore. */
    const games_ops *ops = games_ops_of(state);
    unsigned char before[GAMES_MAX_STATE];
    memcpy(before, state, ops->size);
    size_t count_before = events->count;
    TRY(ops->apply(state, action, events));
    if (!events->out_of_memory)
        return GAMES_OK;
    memcpy(state, before, ops->size);
    events->count = count_before;
    events->out_of_memory = false;
    return GAMES_ERR_MEMORY;
}

double games_state_score(const games_state *state, int seat)
{
    if (state == NULL || !games_is_over(state) || !games_is_seat(state, seat))
        return 0;
    return games_ops_of(state)->score(state, seat);
}

games_status games_state_resample(games_state *state, int viewer, uint64_t seed)
{
    if (state == NULL || !games_is_viewer(state, viewer))
        return GAMES_ERR_ARGUMENT;
    const games_ops *ops = games_ops_of(state);
    if (viewer == GAMES_EVERYTHING || ops->resample == NULL)
        return GAMES_OK;
    return ops->resample(state, viewer, seed);
}

static size_t plain_playout(games_state *state, uint64_t seed, size_t max_moves)
{
    const games_ops *ops = games_ops_of(state);
    games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
    games_legal_list legal;
    size_t played = 0;
    for (; played < max_moves && !games_is_over(state); played++) {
        games_legal_list_open(&legal, state, ops->legal, ops->legal_from);
        ops->apply(state, games_legal_at(&legal, games_rng_below(&rng, (uint32_t)legal.count)),
                   NULL);
    }
    return played;
}

size_t games_state_playout(games_state *state, uint64_t seed, size_t max_moves)
{
    if (games_check_ongoing(state) != GAMES_OK)
        return 0;
    const games_ops *ops = games_ops_of(state);
    return (ops->playout != NULL ? ops->playout : plain_playout)(state, seed, max_moves);
}
