/* Making a batch, and its settings. */
#include "learn/batch.h"

#include "engine/catalog.h"
#include "text/error.h"
#include "text/writer.h"

#include <games/state.h>

#include <stdlib.h>

static games_status allocate_rows(games_batch *batch)
{
    size_t rows = batch->count + 1;
    batch->states = calloc(rows, batch->state_size);
    batch->notes = calloc(rows, batch->plan.notes_size + 1);
    batch->last_seats = calloc(rows, sizeof *batch->last_seats);
    batch->transfers = calloc(rows, sizeof *batch->transfers);
    batch->series = calloc(rows, sizeof *batch->series);
    batch->indexes = calloc(rows, sizeof *batch->indexes);
    batch->legal = calloc(rows, batch->legal_size);
    bool has_all = batch->states != NULL && batch->notes != NULL && batch->last_seats != NULL &&
                   batch->transfers != NULL && batch->series != NULL && batch->indexes != NULL &&
                   batch->legal != NULL;
    return has_all ? GAMES_OK : GAMES_ERR_MEMORY;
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
    TRY(games_catalog_read(own, games_span_of(batch->spec), GAMES_FORMAT, &batch->source.rules,
                           batch->settings, error));
    batch->source.settings = batch->settings;
    batch->state_size = games_size_of(batch->source.rules);
    batch->learner = games_learner_of(batch->source.rules);
    batch->plan.spread = games_fastest_spreader(GAMES_WIDEST_VECTOR);
    batch->learner->plan(batch->model, &batch->plan);
    batch->legal_size = GAMES_BIT_BYTES(batch->plan.index_count);
    TRY(games_report(error, allocate_rows(batch)));
    for (size_t i = 0; i < batch->count; i++) {
        TRY(games_report(error, games_row_restart(batch, i)));
        games_row_allow(batch, i);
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

static void drop_histories(games_batch *batch)
{
    for (size_t i = 0; batch->histories != NULL && i < batch->count; i++)
        games_history_free(batch->histories[i]);
    free((void *)batch->histories);
    batch->histories = NULL;
}

void games_batch_free(games_batch *batch)
{
    if (batch == NULL)
        return;
    for (int seat = 0; seat < GAMES_MAX_SEATS; seat++)
        games_bot_free(batch->bots[seat]);
    drop_histories(batch);
    games_state_free(batch->model);
    free(batch->states);
    free(batch->notes);
    free(batch->last_seats);
    free(batch->transfers);
    free(batch->series);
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
    if (made != NULL && games_bot_speed(made, batch->model) == GAMES_SPEED_REFUSED) {
        games_bot_free(made);
        return GAMES_ERR_UNSOLVABLE;
    }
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

games_status games_batch_set_restart(games_batch *batch, games_restart when)
{
    if (batch == NULL || (unsigned)when > GAMES_RESTART_NEVER)
        return GAMES_ERR_ARGUMENT;
    batch->has_guests |= batch->restart != GAMES_RESTART_SAME_STEP;
    batch->restart = when;
    return GAMES_OK;
}

games_status games_batch_keep_records(games_batch *batch)
{
    if (batch == NULL)
        return GAMES_ERR_ARGUMENT;
    if (batch->histories != NULL)
        return GAMES_OK;
    if ((batch->histories = (games_history **)calloc(batch->count, sizeof(void *))) == NULL)
        return GAMES_ERR_MEMORY;
    for (size_t i = 0; i < batch->count; i++) {
        if ((batch->histories[i] = games_history_new(games_state_at(batch, i))) == NULL) {
            drop_histories(batch);
            return GAMES_ERR_MEMORY;
        }
    }
    batch->must_reset = true;
    return GAMES_OK;
}
