/* Copying, comparing and freeing a games_state, and playing its moves. */
#include <games/state.h>

#include "base/rng.h"
#include "engine/events.h"
#include "engine/moves.h"
#include "items/items.h"
#include "text/error.h"

#include <stdlib.h>
#include <string.h>

games_state *games_state_clone(const games_state *state, games_error *error)
{
    return games_duplicate(state, state != NULL ? games_size_of(state->rules) : 0, error);
}

games_status games_state_copy(games_state *into, const games_state *from)
{
    if (into == NULL || from == NULL)
        return GAMES_ERR_ARGUMENT;
    if (into->rules != from->rules)
        return GAMES_ERR_WRONG_GAME;
    memmove(into, from, games_size_of(from->rules));
    return GAMES_OK;
}

void games_state_free(games_state *state)
{
    free(state);
}

bool games_state_equal(const games_state *a, const games_state *b)
{
    if (a == NULL || b == NULL || a->rules != b->rules)
        return false;
    const games_shortcuts *shortcuts = a->rules->shortcuts;
    return memcmp(a, b, shortcuts != NULL ? shortcuts->compared_size : games_size_of(a->rules)) ==
           0;
}

const char *games_state_game(const games_state *state)
{
    return state != NULL ? state->rules->name : NULL;
}

size_t games_state_moves(const games_state *state)
{
    return state != NULL ? (size_t)state->moves : 0;
}

int games_state_players(const games_state *state)
{
    return state != NULL ? state->players : 0;
}

int games_state_to_move(const games_state *state)
{
    return state != NULL ? state->to_move : GAMES_NOBODY;
}

NOINLINE static games_status check_and_play(games_state *state, games_action action)
{
    TRY(games_state_check(state, action));
    games_play_legal(state, action);
    return GAMES_OK;
}

games_status games_state_apply(games_state *state, games_action action)
{
    TRY(games_check_ongoing(state));
    const games_shortcuts *shortcuts = state->rules->shortcuts;
    return shortcuts != NULL ? shortcuts->play(state, action) : check_and_play(state, action);
}

games_status games_state_apply_logged(games_state *state, games_action action, games_events *events)
{
    TRY(events != NULL ? games_check_ongoing(state) : GAMES_ERR_ARGUMENT);
    const games_rules *rules = state->rules;
    TRY((rules->check != NULL ? rules->check : games_state_check)(state, action));
    /* How many events a move causes is known only once it is played, so keep a copy to restore. */
    _Alignas(64) games_state_room before; /* A copy that straddles cache lines is slower. */
    memcpy(&before, state, games_size_of(rules));
    /* The move's own event comes first, but is filled last, since the game may add to it. */
    size_t first = events->count;
    if (first < events->capacity || games_events_grow(events)) {
        events->count++;
        games_turn turn = games_turn_for(state, events);
        turn.move = games_move_event(state, action);
        state->moves++;
        rules->apply(state, action, &turn);
        events->items[first] = (games_logged){rules, turn.move};
    }
    if (!events->out_of_memory)
        return GAMES_OK;
    memcpy(state, &before, games_size_of(rules));
    events->count = first;
    events->out_of_memory = false;
    return GAMES_ERR_MEMORY;
}

double games_state_score(const games_state *state, int seat)
{
    if (state == NULL || !games_is_over(state) || !games_is_seat(state, seat))
        return 0;
    return state->rules->score(state, seat);
}

/* For a game from outside. It works on a copy, since its `resample` may give up halfway. */
NOINLINE static games_status deal_afresh(games_state *state, int viewer, games_rng *rng)
{
    const games_rules *rules = state->rules;
    games_state_room dealt;
    memcpy(&dealt, state, games_size_of(rules));
    if (rules->resample != NULL)
        TRY(rules->resample(&dealt.state, viewer, rng));
    else if (games_hash_items(state, viewer) != games_hash_items(state, GAMES_EVERYTHING))
        return GAMES_ERR_BAD_RULES; /* Or a bot would be handed the secret. */
    memcpy(state, &dealt, games_size_of(rules));
    games_trailer *trailer = games_trailer_of(state);
    trailer->rng.state = games_rng_next(rng);
    trailer->seed = 0;
    return GAMES_OK;
}

games_status games_state_resample(games_state *state, int viewer, uint64_t seed)
{
    if (state == NULL || !games_is_viewer(state, viewer))
        return GAMES_ERR_ARGUMENT;
    const games_rules *rules = state->rules;
    if (viewer == GAMES_EVERYTHING || (rules->resample == NULL && rules->shortcuts != NULL))
        return GAMES_OK;
    games_rng rng = games_rng_seed(seed, GAMES_RNG_RESAMPLE);
    return (rules->shortcuts != NULL ? rules->resample : deal_afresh)(state, viewer, &rng);
}

static size_t plain_playout(games_state *state, uint64_t seed, size_t max_moves)
{
    games_action legal[GAMES_MAX_ACTIONS];
    games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
    size_t played = 0;
    for (size_t count; played < max_moves && !games_is_over(state) &&
                       (count = state->rules->legal(state, legal)) > 0;
         played++)
        games_play_legal(state, legal[games_rng_below(&rng, (uint32_t)count)]);
    return played;
}

/* For a game whose legal moves may not fit on the stack. */
static size_t windowed_playout(games_state *state, uint64_t seed, size_t max_moves)
{
    const games_shortcuts *own = state->rules->shortcuts;
    games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
    games_legal_list legal;
    size_t played = 0;
    for (; played < max_moves && !games_is_over(state); played++) {
        games_legal_list_open(&legal, state, own->legal_within, own->legal_from);
        own->play(state, games_legal_at(&legal, games_rng_below(&rng, (uint32_t)legal.count)));
    }
    return played;
}

size_t games_state_playout(games_state *state, uint64_t seed, size_t max_moves)
{
    if (games_check_ongoing(state) != GAMES_OK)
        return 0;
    if (state->rules->playout != NULL)
        return state->rules->playout(state, seed, max_moves);
    return (SHORTCUT(state->rules, legal_from) ? windowed_playout : plain_playout)(state, seed,
                                                                                   max_moves);
}
