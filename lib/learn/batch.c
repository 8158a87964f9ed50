/* Many games that step together. */
#include <games/learn.h>

#include "base/hash.h"
#include "engine/catalog.h"
#include "engine/options.h"
#include "learn/bits.h"
#include "learn/learner.h"
#include "text/error.h"

#include <games/bot.h>
#include <games/state.h>

#include <stdlib.h>

enum { MOST_SKIPPED_DEALS = 1000, AHEAD = 3, FAR_AHEAD = 6 };

struct games_batch {
    const games_rules *rules;
    size_t state_size;
    const games_learner *learner;
    games_plan plan;
    size_t count;
    uint64_t seed;
    char spec[GAMES_MAX_SPEC + 1]; /* Which the settings borrow. */
    games_setting settings[GAMES_MAX_OPTIONS];
    games_bot *bots[GAMES_MAX_SEATS];
    unsigned bot_seats;
    bool must_reset;
    bool has_begun; /* The first deals of this seed have been shown or played. */

    games_state *model; /* A start, to copy where the seed plays no part. */
    unsigned char *states;
    unsigned char *notes;
    int32_t *indexes;
    uint64_t *deals; /* How many each game has had. */
    /* The batch's own copy of the masks, since the caller may write on theirs. */
    uint8_t *legal;
    size_t legal_size;
};

static games_state *state_at(const games_batch *batch, size_t i)
{
    return (games_state *)(batch->states + i * batch->state_size);
}

static games_row row_at(const games_batch *batch, size_t i)
{
    return (games_row){&batch->plan, state_at(batch, i), batch->notes + i * batch->plan.notes_size};
}

static uint64_t seed_of(const games_batch *batch, size_t i)
{
    return games_hash(games_hash(games_rng_mix(batch->seed), i), batch->deals[i]);
}

static inline void play(games_batch *batch, size_t i, games_action action)
{
    if (batch->learner->play != NULL)
        batch->learner->play(&batch->plan, state_at(batch, i), row_at(batch, i).notes, action);
    else
        games_play_legal(state_at(batch, i), action);
}

static games_status let_bots_play(games_batch *batch, size_t i)
{
    const games_state *state = state_at(batch, i);
    while (!games_has_ended(state) && batch->bots[state->to_move] != NULL) {
        games_action action;
        TRY(games_bot_choose(batch->bots[state->to_move], state,
                             games_hash(seed_of(batch, i), state->moves), &action));
        play(batch, i, action);
    }
    return GAMES_OK;
}

/* It fails for a seed that finds no room for a crowded fleet. */
static games_status deal(games_batch *batch, size_t i)
{
    games_state *state = state_at(batch, i);
    batch->deals[i]++;
    if (!batch->plan.is_dealt) {
        if (batch->learner->rewind != NULL && batch->deals[i] > 1)
            batch->learner->rewind(state, batch->model);
        else
            memcpy(state, batch->model, batch->state_size);
        return GAMES_OK;
    }
    memset(state, 0, batch->state_size);
    return games_begin(state,
                       (games_source){.rules = batch->rules,
                                      .settings = batch->settings,
                                      .seed = seed_of(batch, i)},
                       NULL);
}

static games_status start_next(games_batch *batch, size_t i)
{
    games_row row = row_at(batch, i);
    for (int tries = 0; tries < MOST_SKIPPED_DEALS; tries++) {
        if (deal(batch, i) != GAMES_OK)
            continue;
        if (batch->learner->take_notes != NULL)
            batch->learner->take_notes(&row);
        TRY(let_bots_play(batch, i));
        if (!games_has_ended(row.state))
            return GAMES_OK;
    }
    return GAMES_ERR_GAME_OVER;
}

static inline void show(games_batch *batch, size_t i, games_outputs out)
{
    games_row row = row_at(batch, i);
    uint8_t *legal = memset(batch->legal + i * batch->legal_size, 0, batch->legal_size);
    batch->learner->allow(&row, legal);
    out.seats[i] = (int8_t)row.state->to_move;
    batch->learner->observe(&row, row.state->to_move, out.observations + i * batch->plan.size);
    batch->plan.spread(legal, batch->plan.index_count, out.masks + i * batch->plan.index_count);
}

static games_status fill(games_batch *batch, const games_rules *const *own, const char *spec,
                         games_error *error)
{
    if (batch->count < 1 || batch->count > GAMES_MAX_BATCH)
        return FAIL(error, GAMES_ERR_ARGUMENT, "error.batch_size", NUMBER("max", GAMES_MAX_BATCH));
    games_error cause;
    if ((batch->model = games_state_new_among(own, spec, batch->seed, NULL, 0, &cause)) == NULL)
        return error != NULL ? (*error = cause).status : cause.status;
    games_writer copy = games_writer_on(batch->spec, sizeof batch->spec);
    games_span text = games_span_trim(games_span_of(spec));
    games_write_bytes(&copy, text.text, text.length);
    TRY(games_catalog_read(own, games_span_of(batch->spec), GAMES_FORMAT, &batch->rules,
                           batch->settings, error));
    batch->state_size = games_size_of(batch->rules);
    batch->learner = games_learner_of(batch->rules);
    batch->plan.spread = games_fastest_spreader(GAMES_WIDEST_VECTOR);
    batch->learner->plan(batch->model, &batch->plan);
    batch->legal_size = GAMES_BIT_BYTES(batch->plan.index_count);
    batch->states = calloc(batch->count, batch->state_size);
    batch->notes = calloc(batch->count, batch->plan.notes_size + 1);
    batch->deals = calloc(batch->count, sizeof *batch->deals);
    batch->indexes = calloc(batch->count, sizeof *batch->indexes);
    batch->legal = calloc(batch->count, batch->legal_size);
    if (batch->states == NULL || batch->notes == NULL || batch->deals == NULL ||
        batch->indexes == NULL || batch->legal == NULL)
        return games_report(error, GAMES_ERR_MEMORY);
    for (size_t i = 0; i < batch->count; i++) {
        TRY(games_report(error, start_next(batch, i)));
        games_row row = row_at(batch, i);
        batch->learner->allow(&row, batch->legal + i * batch->legal_size);
    }
    return GAMES_OK;
}

games_batch *games_batch_new_among(const games_rules *const *own, const char *spec, size_t count,
                                   uint64_t seed, games_error *error)
{
    games_batch *batch = games_allocate(sizeof *batch, error);
    if (batch == NULL)
        return NULL;
    batch->count = count;
    batch->seed = seed;
    if (fill(batch, own, spec, error) == GAMES_OK)
        return batch;
    games_batch_free(batch);
    return NULL;
}

games_batch *games_batch_new(const char *spec, size_t count, uint64_t seed, games_error *error)
{
    return games_batch_new_among(NULL, spec, count, seed, error);
}

void games_batch_free(games_batch *batch)
{
    if (batch == NULL)
        return;
    for (int seat = 0; seat < GAMES_MAX_SEATS; seat++)
        games_bot_free(batch->bots[seat]);
    games_state_free(batch->model);
    free(batch->states);
    free(batch->notes);
    free(batch->deals);
    free(batch->indexes);
    free(batch->legal);
    free(batch);
}

games_status games_batch_set_bot(games_batch *batch, int seat, const char *bot)
{
    if (batch == NULL || !games_is_seat(batch->model, seat))
        return GAMES_ERR_ARGUMENT;
    unsigned bot_seats = (batch->bot_seats & ~(1U << seat)) | (unsigned)(bot != NULL) << seat;
    if (games_count_bits(bot_seats) == batch->model->players)
        return GAMES_ERR_ARGUMENT;
    games_error error = {.status = GAMES_OK};
    games_bot *made = bot != NULL ? games_bot_new(bot, &error) : NULL;
    TRY(error.status);
    games_bot_free(batch->bots[seat]);
    batch->bots[seat] = made;
    batch->bot_seats = bot_seats;
    batch->must_reset = true;
    return GAMES_OK;
}

games_status games_batch_set_seed(games_batch *batch, uint64_t seed)
{
    if (batch == NULL)
        return GAMES_ERR_ARGUMENT;
    batch->seed = seed;
    batch->has_begun = false;
    batch->must_reset = true;
    return GAMES_OK;
}

games_status games_batch_reset(games_batch *batch, uint8_t *observations, uint8_t *masks,
                               int8_t *seats)
{
    if (batch == NULL || observations == NULL || masks == NULL || seats == NULL)
        return GAMES_ERR_ARGUMENT;
    batch->must_reset = true;
    if (!batch->has_begun)
        memset(batch->deals, 0, batch->count * sizeof *batch->deals);
    for (size_t i = 0; i < batch->count; i++) {
        TRY(start_next(batch, i));
        show(batch, i,
             (games_outputs){.observations = observations, .masks = masks, .seats = seats});
    }
    batch->must_reset = false;
    batch->has_begun = true;
    return GAMES_OK;
}

static bool are_all_legal(const games_batch *batch, const int32_t *indexes)
{
    for (size_t i = 0; i < batch->count; i++)
        if ((uint32_t)indexes[i] >= batch->plan.index_count ||
            !games_bits_have(batch->legal + i * batch->legal_size, (size_t)indexes[i]))
            return false;
    return true;
}

static games_status first_refusal(const games_batch *batch, const int32_t *indexes)
{
    for (size_t i = 0; i < batch->count; i++)
        TRY(games_index_to_action(state_at(batch, i), indexes[i], &(games_action){0}));
    return GAMES_ERR_NOT_A_MOVE;
}

static games_status end_game(games_batch *batch, size_t i, games_outputs out)
{
    const games_state *state = state_at(batch, i);
    out.ended[i] = games_is_over(state) ? GAMES_BATCH_FINISHED : GAMES_BATCH_CUT_OFF;
    for (int seat = 0; seat < state->players; seat++)
        out.rewards[i * (size_t)state->players + (size_t)seat] =
            (float)games_state_score(state, seat);
    return start_next(batch, i);
}

static games_status step_each(games_batch *batch, const int32_t *indexes, games_outputs out)
{
    for (size_t i = 0; i < batch->count; i++) {
        const games_state *state = state_at(batch, i);
        if (batch->learner->prefetch != NULL && i + FAR_AHEAD < batch->count) {
            PREFETCH(state_at(batch, i + FAR_AHEAD));
            games_row soon = row_at(batch, i + AHEAD);
            batch->learner->prefetch(&soon, indexes[i + AHEAD]);
        }
        play(batch, i, batch->learner->action_at(&batch->plan, state, indexes[i]));
        if (batch->bot_seats != 0)
            TRY(let_bots_play(batch, i));
        if (games_has_ended(state))
            TRY(end_game(batch, i, out));
        show(batch, i, out);
    }
    return GAMES_OK;
}

static games_status step_in_runs(games_batch *batch, const int32_t *indexes, games_outputs out)
{
    games_rows rows = {&batch->plan, batch->count, state_at(batch, 0), batch->notes, batch->legal};
    for (size_t i = 0; (i = batch->learner->step_until_end(rows, i, indexes, out)) < rows.count;
         i++) {
        TRY(end_game(batch, i, out));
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
    bool at_once = batch->learner->step_all != NULL && batch->bot_seats == 0;
    if (at_once ? !batch->learner->step_all(state_at(batch, 0), batch->count, indexes, out)
                : !are_all_legal(batch, indexes))
        return first_refusal(batch, indexes);
    batch->has_begun = true;
    if (at_once)
        return GAMES_OK;
    memset(rewards, 0, batch->count * (size_t)batch->model->players * sizeof *rewards);
    memset(ended, GAMES_BATCH_ONGOING, batch->count);
    games_status status = batch->learner->step_until_end != NULL && batch->bot_seats == 0
                              ? step_in_runs(batch, indexes, out)
                              : step_each(batch, indexes, out);
    batch->must_reset = status != GAMES_OK;
    return status;
}

const games_state *games_batch_state(const games_batch *batch, size_t row)
{
    return batch != NULL && row < batch->count ? state_at(batch, row) : NULL;
}
