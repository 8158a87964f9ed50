/* Reading, loading and copying the rows of a batch, as a tree search does. */
#include "learn/batch.h"

#include "text/error.h"

#include <games/state.h>

#include <stdlib.h>

const games_state *games_batch_state(const games_batch *batch, size_t row)
{
    return batch != NULL && row < batch->count ? games_state_at(batch, row) : NULL;
}

games_record *games_batch_record(const games_batch *batch, size_t row, games_error *error)
{
    if (games_batch_state(batch, row) == NULL)
        games_report(error, GAMES_ERR_ARGUMENT);
    else if (batch->histories == NULL)
        FAIL(error, GAMES_ERR_NOT_NOW, "error.batch_records");
    else
        return games_history_record(batch->histories[row], error);
    return NULL;
}

/* Whether the batch's plan holds for a state. */
static bool has_same_spec(const games_batch *batch, const games_state *state)
{
    if (state->rules != batch->source.rules)
        return false;
    games_setting mine[GAMES_MAX_OPTIONS], theirs[GAMES_MAX_OPTIONS];
    games_settings_of(batch->model, mine);
    games_settings_of(state, theirs);
    for (size_t i = 0; i < state->rules->option_count; i++)
        if (mine[i].number != theirs[i].number ||
            memcmp(mine[i].items, theirs[i].items, GAMES_MAX_LIST) != 0)
            return false;
    return true;
}

games_status games_batch_load(games_batch *batch, size_t row, const games_state *state)
{
    if (games_batch_state(batch, row) == NULL || state == NULL)
        return GAMES_ERR_ARGUMENT;
    if (!has_same_spec(batch, state))
        return GAMES_ERR_WRONG_GAME;
    if (batch->must_reset)
        return GAMES_ERR_NOT_NOW;
    batch->has_guests = true;
    batch->series[row].guests++;
    memmove(games_state_at(batch, row), state, batch->state_size);
    batch->last_seats[row] = (int8_t)games_lowest_bit(~batch->bot_seats);
    games_status status = games_row_begin(batch, row);
    games_row_allow(batch, row);
    batch->must_reset = status != GAMES_OK;
    return status;
}

static inline void copy_row(games_batch *into, size_t target, const games_batch *from,
                            size_t source)
{
    if (into->learner->copy != NULL)
        into->learner->copy(games_state_at(into, target), games_state_at(from, source));
    else
        memcpy(games_state_at(into, target), games_state_at(from, source), into->state_size);
    if (into->plan.notes_size > 0)
        memcpy(games_row_at(into, target).notes, games_row_at(from, source).notes,
               into->plan.notes_size);
    into->series[target].guests++;
    into->last_seats[target] = from->last_seats[source];
    games_row_allow(into, target);
}

/* Fills a row that nobody reads any more, then its source if that is now the case, and so on. */
static void copy_chain(games_batch *batch, size_t target)
{
    games_transfer *transfers = batch->transfers;
    while (transfers[target].source != 0 && transfers[target].readers == 0) {
        size_t source = transfers[target].source - 1;
        transfers[target].source = 0;
        transfers[source].readers--;
        copy_row(batch, target, batch, source);
        target = source;
    }
}

/* Each row is written once, after it has been read. What is left runs in circles, and each of those
 * is cut open by way of the spare row. */
static void copy_within(games_batch *batch, const int32_t *targets, size_t count)
{
    games_transfer *transfers = batch->transfers;
    for (size_t i = 0; i < count; i++) {
        games_transfer *transfer = &transfers[targets[i]];
        if (transfer->source - 1 == (uint32_t)targets[i])
            transfer->source = 0;
        else
            transfers[transfer->source - 1].readers++;
    }
    for (size_t i = 0; i < count; i++)
        copy_chain(batch, (size_t)targets[i]);
    for (size_t i = 0, spare = batch->count; i < count; i++) {
        size_t target = (size_t)targets[i];
        if (transfers[target].source == 0)
            continue;
        size_t source = transfers[target].source - 1;
        copy_row(batch, spare, batch, source);
        transfers[target].source = 0;
        transfers[source].readers--;
        copy_chain(batch, source);
        copy_row(batch, target, batch, spare);
    }
}

static void forget_transfers(games_batch *batch, const int32_t *targets, size_t count)
{
    for (size_t i = 0; i < count; i++)
        batch->transfers[targets[i]].source = 0;
}

static games_status note_transfers(games_batch *into, const int32_t *targets,
                                   const games_batch *from, const int32_t *sources, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if ((uint32_t)targets[i] >= into->count || (uint32_t)sources[i] >= from->count ||
            into->transfers[targets[i]].source != 0) {
            forget_transfers(into, targets, i);
            return GAMES_ERR_ARGUMENT;
        }
        into->transfers[targets[i]].source = (uint32_t)sources[i] + 1;
    }
    return GAMES_OK;
}

/* All are made before any is replaced, so that a failure changes nothing. */
static games_status copy_histories(games_batch *into, const int32_t *targets,
                                   const games_batch *from, const int32_t *sources, size_t count)
{
    games_history **copies = (games_history **)calloc(count + 1, sizeof(void *));
    size_t made = 0;
    for (; copies != NULL && made < count; made++) {
        size_t source = (size_t)sources[made];
        copies[made] = from->histories != NULL ? games_history_clone(from->histories[source])
                                               : games_history_new(games_state_at(from, source));
        if (copies[made] == NULL)
            break;
    }
    for (size_t i = 0; i < made; i++) {
        games_history_free(made == count ? into->histories[targets[i]] : copies[i]);
        if (made == count)
            into->histories[targets[i]] = copies[i];
    }
    free((void *)copies);
    return made == count ? GAMES_OK : GAMES_ERR_MEMORY;
}

games_status games_batch_copy(games_batch *into, const int32_t *into_rows, const games_batch *from,
                              const int32_t *from_rows, size_t count)
{
    if (into == NULL || into_rows == NULL || from == NULL || from_rows == NULL)
        return GAMES_ERR_ARGUMENT;
    if (into != from && (into->bot_seats != from->bot_seats || !has_same_spec(into, from->model)))
        return GAMES_ERR_WRONG_GAME;
    if (into->must_reset || from->must_reset)
        return GAMES_ERR_NOT_NOW;
    TRY(note_transfers(into, into_rows, from, from_rows, count));
    games_status status = into->histories != NULL
                              ? copy_histories(into, into_rows, from, from_rows, count)
                              : GAMES_OK;
    if (status == GAMES_OK && into == from) {
        copy_within(into, into_rows, count);
        return GAMES_OK;
    }
    for (size_t i = 0; status == GAMES_OK && i < count; i++)
        copy_row(into, (size_t)into_rows[i], from, (size_t)from_rows[i]);
    into->has_guests |= from->has_guests || from->restart != GAMES_RESTART_SAME_STEP;
    forget_transfers(into, into_rows, count);
    return status;
}
