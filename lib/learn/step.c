/* Dealing the games of a batch, and stepping them. */
#include "learn/batch.h"

#include "base/hash.h"

#include <games/state.h>

enum { MOST_SKIPPED_DEALS = 1000, AHEAD = 3, FAR_AHEAD = 6 };

static uint64_t seed_of(const games_batch *batch, size_t i)
{
    return games_hash(games_hash(games_rng_mix(batch->seed), i), batch->series[i].deals);
}

static inline games_status play(games_batch *batch, size_t i, games_action action)
{
    games_state *state = games_state_at(batch, i);
    if (batch->histories != NULL)
        TRY(games_history_add(batch->histories[i], action));
    if (batch->learner->play != NULL)
        batch->learner->play(&batch->plan, state, games_row_at(batch, i).notes, action);
    else
        games_play_legal(state, action);
    return GAMES_OK;
}

static games_status let_bots_play(games_batch *batch, size_t i)
{
    const games_state *state = games_state_at(batch, i);
    while (!games_has_ended(state) && batch->bots[state->to_move] != NULL) {
        /* A position that is put in a row again must not always get the same reply. */
        uint64_t seed = games_hash(seed_of(batch, i), batch->series[i].guests << 32 | state->moves);
        games_action action;
        TRY(games_bot_choose(batch->bots[state->to_move], state, seed, &action));
        TRY(play(batch, i, action));
    }
    return GAMES_OK;
}

/* It fails for a seed that finds no room for a crowded fleet. */
static games_status deal(games_batch *batch, size_t i)
{
    games_state *state = games_state_at(batch, i);
    batch->series[i] = (games_series){.deals = batch->series[i].deals + 1};
    if (!batch->plan.is_dealt) {
        if (batch->learner->rewind != NULL && batch->series[i].deals > 1 && !batch->has_guests)
            batch->learner->rewind(state, batch->model);
        else
            memcpy(state, batch->model, batch->state_size);
        return GAMES_OK;
    }
    memset(state, 0, batch->state_size);
    games_source source = batch->source;
    source.seed = seed_of(batch, i);
    return games_begin(state, source, NULL);
}

games_status games_row_begin(games_batch *batch, size_t i)
{
    games_row row = games_row_at(batch, i);
    if (batch->learner->take_notes != NULL)
        batch->learner->take_notes(&row);
    if (batch->histories != NULL)
        games_history_restart(batch->histories[i], row.state);
    return let_bots_play(batch, i);
}

games_status games_row_restart(games_batch *batch, size_t i)
{
    for (int tries = 0; tries < MOST_SKIPPED_DEALS; tries++) {
        if (deal(batch, i) != GAMES_OK)
            continue;
        TRY(games_row_begin(batch, i));
        if (!games_has_ended(games_state_at(batch, i)))
            return GAMES_OK;
    }
    return GAMES_ERR_GAME_OVER;
}

static inline void show(games_batch *batch, size_t i, games_outputs out)
{
    games_row row = games_row_at(batch, i);
    const uint8_t *legal = games_row_allow(batch, i);
    int seat = row.state->to_move;
    if (seat == GAMES_NOBODY || batch->bot_seats >> seat & 1)
        seat = (int)batch->last_seats[i];
    out.seats[i] = (int8_t)seat;
    batch->learner->observe(&row, seat, out.observations + i * batch->plan.size);
    batch->plan.spread(legal, batch->plan.index_count, out.masks + i * batch->plan.index_count);
}

games_status games_batch_reset(games_batch *batch, uint8_t *observations, uint8_t *masks,
                               int8_t *seats)
{
    if (batch == NULL || observations == NULL || masks == NULL || seats == NULL)
        return GAMES_ERR_ARGUMENT;
    batch->must_reset = true;
    if (!batch->has_begun)
        memset(batch->series, 0, batch->count * sizeof *batch->series);
    for (size_t i = 0; i < batch->count; i++) {
        TRY(games_row_restart(batch, i));
        show(batch, i,
             (games_outputs){.observations = observations, .masks = masks, .seats = seats});
    }
    batch->must_reset = batch->has_guests = false;
    batch->has_begun = true;
    return GAMES_OK;
}

static inline bool is_allowed(const games_batch *batch, size_t i, int32_t index)
{
    return (uint32_t)index < batch->plan.index_count &&
           games_bits_have(batch->legal + i * batch->legal_size, (size_t)index);
}

static inline bool is_move(int32_t index)
{
    return index != GAMES_BATCH_IDLE && index != GAMES_BATCH_RESTART;
}

/* Sets `all_play` unless a row is idle, restarts or has ended. */
static games_status check_indexes(const games_batch *batch, const int32_t *indexes, bool *all_play)
{
    *all_play = true;
    for (size_t i = 0; i < batch->count; i++) {
        if (is_allowed(batch, i, indexes[i]))
            continue;
        *all_play = false;
        const games_state *state = games_state_at(batch, i);
        if (!is_move(indexes[i]) || games_has_ended(state))
            continue;
        TRY(games_index_to_action(state, indexes[i], &(games_action){0}));
        return GAMES_ERR_NOT_A_MOVE;
    }
    return GAMES_OK;
}

static void show_end(games_batch *batch, size_t i, games_outputs out)
{
    const games_state *state = games_state_at(batch, i);
    out.ended[i] = games_is_over(state) ? GAMES_BATCH_FINISHED : GAMES_BATCH_CUT_OFF;
    for (int seat = 0; seat < state->players; seat++)
        out.rewards[i * (size_t)state->players + (size_t)seat] =
            (float)games_state_score(state, seat);
}

static inline games_status step_row(games_batch *batch, size_t i, int32_t index, games_outputs out)
{
    const games_state *state = games_state_at(batch, i);
    bool plays = is_move(index) && !games_has_ended(state);
    if (plays) {
        batch->last_seats[i] = (int8_t)state->to_move;
        TRY(play(batch, i, batch->learner->action_at(&batch->plan, state, index)));
        if (batch->bot_seats != 0)
            TRY(let_bots_play(batch, i));
    } else if (index == GAMES_BATCH_RESTART ||
               (is_move(index) && batch->restart != GAMES_RESTART_NEVER)) {
        TRY(games_row_restart(batch, i));
    }
    if (games_has_ended(state)) {
        show_end(batch, i, out);
        if (plays && batch->restart == GAMES_RESTART_SAME_STEP)
            TRY(games_row_restart(batch, i));
    }
    show(batch, i, out);
    return GAMES_OK;
}

static games_status step_each(games_batch *batch, const int32_t *indexes, games_outputs out)
{
    for (size_t i = 0; i < batch->count; i++) {
        if (batch->learner->prefetch != NULL && i + FAR_AHEAD < batch->count &&
            is_allowed(batch, i + AHEAD, indexes[i + AHEAD])) {
            PREFETCH(games_state_at(batch, i + FAR_AHEAD));
            games_row soon = games_row_at(batch, i + AHEAD);
            batch->learner->prefetch(&soon, indexes[i + AHEAD]);
        }
        TRY(step_row(batch, i, indexes[i], out));
    }
    return GAMES_OK;
}

static games_status step_in_runs(games_batch *batch, const int32_t *indexes, games_outputs out)
{
    games_rows rows = {&batch->plan, batch->count, games_state_at(batch, 0), batch->notes,
                       batch->legal};
    for (size_t i = 0; (i = batch->learner->step_until_end(rows, i, indexes, out)) < rows.count;
         i++) {
        show_end(batch, i, out);
        TRY(games_row_restart(batch, i));
        show(batch, i, out);
    }
    return GAMES_OK;
}

games_status games_batch_step(games_batch *batch, const int32_t *indexes, uint8_t *observations,
                              uint8_t *masks, int8_t *seats, float *rewards, uint8_t *ended)
{
    if (batch == NULL || indexes == NULL || observations == NULL || masks == NULL ||
        seats == NULL || rewards == NULL || ended == NULL)
        return GAMES_ERR_ARGUMENT;
    if (batch->must_reset)
        return GAMES_ERR_NOT_NOW;
    games_outputs out = {observations, masks, seats, rewards, ended};
    /* The caller's array may overlap an output, or be changed by another thread once checked. */
    indexes = memcpy(batch->indexes, indexes, batch->count * sizeof *indexes);
    const games_learner *learner = batch->learner;
    bool is_plain = batch->bot_seats == 0 && batch->restart == GAMES_RESTART_SAME_STEP &&
                    batch->histories == NULL && !batch->has_guests;
    if (learner->step_all != NULL) {
        if (is_plain && learner->step_all(games_state_at(batch, 0), batch->count, indexes, out)) {
            batch->has_begun = batch->legal_is_stale = true;
            return GAMES_OK;
        }
        for (size_t i = 0; batch->legal_is_stale && i < batch->count; i++)
            games_row_allow(batch, i);
        batch->legal_is_stale = false;
    }
    bool all_play;
    TRY(check_indexes(batch, indexes, &all_play));
    batch->has_begun = true;
    memset(rewards, 0, batch->count * (size_t)batch->model->players * sizeof *rewards);
    memset(ended, GAMES_BATCH_ONGOING, batch->count);
    games_status status = learner->step_until_end != NULL && is_plain && all_play
                              ? step_in_runs(batch, indexes, out)
                              : step_each(batch, indexes, out);
    batch->must_reset = status != GAMES_OK;
    return status;
}
