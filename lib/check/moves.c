/* The laws of single moves: which are taken, what they do, and their indexes. */
#include "check/laws.h"

#include "check/place.h"

#include <games/learn.h>

#include <string.h>

enum { SUSPECTS = 60, SOME_MOVES = 64 };

games_action games_suspect(games_trial *trial, int attempt)
{
    static const games_action extremes[] = {-1, 0, INT32_MIN, INT32_MAX};
    uint32_t bits = (uint32_t)games_rng_next(&trial->rng);
    size_t played = games_record_moves(trial->record);
    if (attempt < (int)COUNT_OF(extremes))
        return extremes[attempt];
    if (attempt % 3 == 0 && trial->legal_count > 0)
        return (games_action)((uint32_t)games_any_legal(trial) ^ 1U << (bits >> 27));
    if (attempt % 3 == 1 && played > 0)
        return games_record_action(trial->record, bits % played);
    return (games_action)(bits >> bits % 32);
}

static bool is_listed(const games_trial *trial, games_action action)
{
    for (size_t i = 0; i < trial->legal_count; i++)
        if (trial->legal[i] == action)
            return true;
    return false;
}

static void demand_refusal(games_trial *trial, games_action action)
{
    if (games_state_check(trial->state, action) == GAMES_OK && !is_listed(trial, action))
        games_demand(trial, false,
                     "`check` accepts the action %d, '%s', which `legal` does not list. They must "
                     "agree on every integer.",
                     (int)action, MOVE_NAME(trial, action));
}

/* A built-in game has its own ways to play and to read a move, which must refuse alike. */
static void check_shortcuts(games_trial *trial, games_action action)
{
    games_action parsed = action;
    games_move_name name = games_name_of(trial->rules, action);
    bool is_read = games_action_parse(trial->state, name.text, &parsed) == GAMES_OK;
    games_demand(trial, (is_read == (name.text[0] != '\0')) & (parsed == action),
                 "'%s' is not read as the action %d.", name.text, (int)action);
    games_status why = games_state_check(trial->state, action);
    if (why == GAMES_OK)
        return;
    games_state *copy = games_spare(trial, 0, trial->state);
    games_events_clear(trial->events);
    bool is_refused = games_state_apply(copy, action) == why;
    is_refused &= games_state_apply_logged(copy, action, trial->events) == why;
    is_refused &= games_state_equal(copy, trial->state);
    games_demand(trial, is_refused & (trial->events->count == 0),
                 "The action %d is not refused as `check` does, with no change.", (int)action);
}

void games_law_check(games_trial *trial)
{
    const games_rules *rules = trial->rules;
    if (rules->check == NULL)
        return;
    for (size_t i = 0; i < trial->legal_count; i++) {
        games_status status = games_state_check(trial->state, trial->legal[i]);
        if (status != GAMES_OK)
            games_demand(trial, false,
                         "A legal move fails: `legal` lists '%s', but `check` refuses it with %s. "
                         "They must agree.",
                         MOVE_NAME(trial, trial->legal[i]), games_status_name(status));
    }
    for (games_action action = 0; rules->shortcuts == NULL && action < rules->action_count;
         action++)
        demand_refusal(trial, action);
    for (int attempt = 0; games_is_lawful(trial) && attempt < SUSPECTS; attempt++) {
        games_action action = games_suspect(trial, attempt);
        demand_refusal(trial, action);
        if (rules->shortcuts != NULL)
            check_shortcuts(trial, action);
    }
    trial->effort += 2 + (uint64_t)rules->action_count / 32;
}

void games_law_apply(games_trial *trial)
{
    const games_state *state = trial->state;
    for (size_t i = 0; games_is_lawful(trial) && i < trial->legal_count; i++) {
        games_state *next = games_spare(trial, 0, state);
        games_play_legal(next, trial->legal[i]);
        if (next->rules != state->rules || next->moves != state->moves + 1 ||
            next->players != state->players)
            games_demand(trial, false,
                         "Playing '%s' changes `rules`, `moves` or `players`. Of the games_state, "
                         "`apply` may set only `to_move`.",
                         MOVE_NAME(trial, trial->legal[i]));
        if ((unsigned)next->to_move + 1 > (unsigned)state->players)
            games_demand(trial, false,
                         "Playing '%s' sets `to_move` to %d. It must be a seat from 0 to %d, or "
                         "GAMES_NOBODY at the end.",
                         MOVE_NAME(trial, trial->legal[i]), next->to_move, state->players - 1);
        if (trial->rules->shortcuts == NULL)
            games_check_overrun(trial, next, games_trailer_of(state));
    }
    trial->effort += trial->legal_count * (1 + trial->rules->state_size / 4096) / 2;
}

static uint64_t fingerprint(games_trial *trial)
{
    uint64_t hash = games_state_key(trial->state, GAMES_EVERYTHING);
    size_t count = games_state_legal(trial->state, trial->other_legal[0], GAMES_MAX_LEGAL);
    for (size_t i = 0; i < count % (GAMES_MAX_LEGAL + 1); i++)
        hash = games_rng_mix(hash + (uint32_t)trial->other_legal[0][i]);
    return hash;
}

void games_law_purity(games_trial *trial)
{
    uint64_t before = fingerprint(trial);
    games_action move = trial->legal_count > 0 ? games_any_legal(trial) : GAMES_NO_ACTION;
    games_state *quiet = games_spare(trial, 0, trial->state);
    games_state *logged = games_spare(trial, 1, trial->state);
    games_state_apply(quiet, move);
    /* What is kept outside the state shows when another game starts in between. */
    if (trial->rules->shortcuts == NULL)
        games_start_another(trial, &trial->spares[2].state, NULL);
    games_events_clear(trial->events);
    games_had_memory(trial, games_state_apply_logged(logged, move, trial->events));
    if (!games_state_equal(quiet, logged))
        games_demand(
            trial, false,
            "A replay differs: '%s', played on two copies of this position, gives two "
            "states, which differ first in %s. `apply` must use no global or static variable, "
            "rand(), clock or uninitialized memory, nor depend on `events`. Take chance "
            "from `with->rng`.",
            MOVE_NAME(trial, move), games_differing_place(quiet, logged).text);
    games_demand(trial, fingerprint(trial) == before,
                 "A replay differs: `legal`, `view` or `score` gives another answer for the same "
                 "state. Keep the whole game in its struct, and use no global or static variable, "
                 "rand() or uninitialized memory.");
    trial->effort += 4;
}

static void check_index(games_trial *trial, games_action action, int32_t index)
{
    games_action found = GAMES_NO_ACTION;
    int32_t again = -1;
    games_index_to_action(trial->state, index, &found);
    games_action_to_index(trial->state, found, &again);
    /* A built-in game may give one index to moves that are alike. */
    if (again != index || (found != action && trial->rules->shortcuts == NULL))
        games_demand(trial, false,
                     "`index_of` gives %d for both '%s' and '%s'. Each legal move needs its own.",
                     (int)index, MOVE_NAME(trial, action), MOVE_NAME(trial, found));
}

void games_law_indexes(games_trial *trial)
{
    const games_state *state = trial->state;
    uint8_t *mask = (uint8_t *)trial->text[0];
    size_t count = games_state_mask(state, mask, GAMES_TRIAL_TEXT);
    uint8_t *wanted = memset(trial->text[1], 0, count);
    for (size_t i = 0; i < trial->legal_count; i++) {
        int32_t index = -1;
        games_action_to_index(state, trial->legal[i], &index);
        if ((size_t)index >= count) {
            games_demand(trial, false,
                         "The index of '%s' is %d. `index_of` must give one from 0 to below "
                         "`index_count`, which is %zu.",
                         MOVE_NAME(trial, trial->legal[i]), (int)index, count);
            return;
        }
        if (wanted[index] || i < SOME_MOVES || trial->rules->shortcuts != NULL)
            check_index(trial, trial->legal[i], index);
        wanted[index] = 1;
    }
    bool agrees = count == games_index_count(state) && memcmp(mask, wanted, count) == 0;
    /* Without shortcuts, the library finds a move from its index through these same calls. */
    bool tries_all = trial->rules->shortcuts != NULL && games_record_moves(trial->record) % 5 == 0;
    for (int32_t index = -1; tries_all && index <= (int32_t)count; index++)
        agrees &= (games_index_to_action(state, index, &(games_action){0}) == GAMES_OK) ==
                  ((size_t)index < count && mask[index]);
    games_demand(trial, agrees,
                 "The mask is not the legal moves. `index_of` must depend on its arguments alone.");
    trial->effort += 2 * trial->legal_count;
}
