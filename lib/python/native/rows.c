#include "python/native/rows.h"

#include "python/native/arrays.h"
#include "python/native/games.h"
#include "python/native/record.h"
#include "python/native/state.h"
#include "python/native/values.h"

#include <games/rules.h>

enum { OBSERVATIONS, MASKS, SEATS, REWARDS, ENDED, OUTPUTS };
/* What step_seat() gives after the observations. */
enum { SEAT_MASKS = OUTPUTS, SCORES, TERMINATED, TRUNCATED, POOLS };

typedef struct Rows {
    PyObject base;
    games_batch *batch;
    size_t count;
    Dictionary *words; /* Or NULL. */
    array_pool pools[POOLS];
    bool is_reset;
    PyThread_type_lock lock;
    unsigned users; /* The threads that hold the lock or wait for it. */
    unsigned forks_when_used;
} Rows;

static unsigned forks; /* How many lie between the first process and this one. */

void note_fork(void)
{
    forks++;
}

static bool is_usable(const Rows *self)
{
    if (self->lock == NULL)
        return succeeds(GAMES_ERR_ARGUMENT);
    /* Its holder was left behind, halfway through the games. */
    if (self->users > 0 && self->forks_when_used != forks) {
        refuse(GAMES_ERR_NOT_NOW,
               "Another thread was using this batch when the process was forked: make a new one");
        return false;
    }
    return true;
}

static void wait_for(Rows *self)
{
    self->users++;
    self->forks_when_used = forks;
    if (PyThread_acquire_lock(self->lock, NOWAIT_LOCK))
        return;
    PyThreadState *thread = PyEval_SaveThread();
    PyThread_acquire_lock(self->lock, WAIT_LOCK);
    PyEval_RestoreThread(thread);
}

/* No Python code may run while it is held, not even to raise an exception: a finalizer or a signal
 * handler that used the batch would wait for ever. */
static bool lock(Rows *self)
{
    if (!is_usable(self))
        return false;
    wait_for(self);
    return true;
}

static void unlock(Rows *self)
{
    PyThread_release_lock(self->lock);
    self->users--;
}

static bool make_batch(Rows *self, const char *spec, uint64_t seed)
{
    games_error error;
    const games_rules *own[GAMES_MAX_OWN_GAMES + 1];
    memcpy((void *)own, (const void *)own_games(), sizeof own);
    PyThreadState *thread = PyEval_SaveThread();
    games_batch *batch = games_batch_new_among(own, spec, self->count, seed, &error);
    PyEval_RestoreThread(thread);
    if ((self->batch = batch) == NULL)
        return refuse_with(&error) != NULL;
    const games_state *state = games_batch_state(batch, 0);
    size_t count = self->count, players = (size_t)games_state_players(state);
    array_pool pools[] = {[OBSERVATIONS] = {"u1", count, games_observation_size(state), 1, {0}, 0},
                          [MASKS] = {"u1", count, games_index_count(state), 1, {0}, 0},
                          [SEATS] = {"i1", count, 0, 1, {0}, 0},
                          [REWARDS] = {"f4", count, players, sizeof(float), {0}, 0},
                          [ENDED] = {"u1", count, 0, 1, {0}, 0},
                          [SEAT_MASKS] = {"i1", count, games_index_count(state), 1, {0}, 0},
                          [SCORES] = {"f8", count, 0, sizeof(double), {0}, 0},
                          [TERMINATED] = {"?", count, 0, 1, {0}, 0},
                          [TRUNCATED] = {"?", count, 0, 1, {0}, 0}};
    memcpy(self->pools, pools, sizeof pools);
    return takes_words(state, self->words) &&
           (self->words == NULL || succeeds(hangman_batch_set_dict(batch, self->words->dict)));
}

static int init(Rows *self, PyObject *arguments, PyObject *keywords)
{
    PyObject *given_spec, *count, *given_seed, *words;
    int restart, records;
    const char *spec;
    uint64_t seed;
    if (!is_blank(self->batch) ||
        !PyArg_ParseTupleAndKeywords(arguments, keywords, "OOOOip:Rows", Rows_KEYWORDS, &given_spec,
                                     &count, &given_seed, &words, &restart, &records))
        return -1;
    /* The library refuses a count that is out of range, and names its limits. */
    self->count = (size_t)PyNumber_AsSsize_t(count, NULL);
    if (PyErr_Occurred() != NULL || (spec = c_string_of(given_spec)) == NULL ||
        !seed_of(given_seed, &seed) || !words_of(words, &self->words) ||
        !make_batch(self, spec, seed) ||
        !succeeds(games_batch_set_restart(self->batch, (games_restart)restart)) ||
        (records && !succeeds(games_batch_keep_records(self->batch))))
        return -1;
    self->lock = PyThread_allocate_lock();
    return succeeds(self->lock != NULL ? GAMES_OK : GAMES_ERR_MEMORY) ? 0 : -1;
}

static void dealloc(Rows *self)
{
    games_batch_free(self->batch);
    Py_XDECREF((PyObject *)self->words);
    for (int i = 0; i < POOLS; i++)
        empty_pool(&self->pools[i]);
    if (self->lock != NULL)
        PyThread_free_lock(self->lock);
    free_object(self);
}

METHOD(Rows, Rows_set_bot)
{
    int seat;
    const char *spec = c_string_of(given[1]);
    if (spec == NULL || !seat_of(given[0], games_batch_state(self->batch, 0), &seat) || !lock(self))
        return NULL;
    games_status status = games_batch_set_bot(self->batch, seat, spec);
    unlock(self);
    return none_if_ok(status);
}

/* A tuple with an array from each of five pools. `outputs` gets their memory, by pool. */
static PyObject *blank_arrays(Rows *self, const int *pools, void **outputs)
{
    PyObject *arrays = PyTuple_New(OUTPUTS);
    for (int i = 0; arrays != NULL && i < OUTPUTS; i++) {
        PyObject *array = take_array(&self->pools[pools[i]], &outputs[pools[i]]);
        if (array == NULL || PyTuple_SetItem(arrays, i, array) < 0)
            Py_CLEAR(arrays);
    }
    return arrays;
}

static PyObject *blank_step(Rows *self, void **outputs)
{
    static const int pools[] = {OBSERVATIONS, MASKS, SEATS, REWARDS, ENDED};
    return named_tuple(STEP_CLASS, blank_arrays(self, pools, outputs));
}

static PyObject *drop(PyObject *step)
{
    Py_XDECREF(step);
    return NULL;
}

METHOD(Rows, Rows_reset)
{
    uint64_t seed = 0;
    void *out[OUTPUTS] = {NULL};
    PyObject *step = given[0] == Py_None || seed_of(given[0], &seed) ? blank_step(self, out) : NULL;
    if (step == NULL || !lock(self))
        return drop(step);
    if (given[0] != Py_None)
        games_batch_set_seed(self->batch, seed);
    PyThreadState *thread = PyEval_SaveThread();
    games_status status = games_batch_reset(self->batch, out[OBSERVATIONS], out[MASKS], out[SEATS]);
    memset(out[REWARDS], 0, self->count * self->pools[REWARDS].columns * sizeof(float));
    memset(out[ENDED], 0, self->count);
    PyEval_RestoreThread(thread);
    self->is_reset = status == GAMES_OK;
    unlock(self);
    return succeeds(status) ? step : drop(step);
}

static bool is_reset(const Rows *self)
{
    if (self->is_reset)
        return true;
    refuse(GAMES_ERR_NOT_NOW, "The batch must be reset first");
    return false;
}

/* The row whose index has refused a step, or else the count. */
static size_t row_at_fault(const Rows *self, const int32_t *indexes, games_status status)
{
    for (size_t row = 0; row < self->count; row++) {
        const games_state *state = games_batch_state(self->batch, row);
        if (indexes[row] != GAMES_BATCH_IDLE && indexes[row] != GAMES_BATCH_RESTART &&
            games_state_moves(state) < GAMES_MAX_BATCH_MOVES &&
            games_index_to_action(state, indexes[row], &(games_action){0}) == status)
            return row;
    }
    return self->count;
}

/* Turns a step into the seat's arrays, with `ended` in the place of the terminations. NumPy would
 * take longer over this than a small batch takes to step. */
static void show_to_seat(const Rows *self, int seat, void *const *out)
{
    size_t count = self->count, width = self->pools[MASKS].columns,
           players = self->pools[REWARDS].columns;
    uint8_t *masks = out[SEAT_MASKS], *ended = out[TERMINATED], *truncated = out[TRUNCATED];
    const float *rewards = out[REWARDS];
    double *scores = out[SCORES];
    memset(scores, 0, count * sizeof *scores);
    memset(truncated, false, count);
    for (size_t row = 0; row < count; row++) {
        if (ended[row] == GAMES_BATCH_ONGOING)
            continue;
        scores[row] = rewards[row * players + (size_t)seat];
        memset(masks + row * width, 1, width);
        if (ended[row] == GAMES_BATCH_FINISHED)
            continue;
        ended[row] = false;
        truncated[row] = true;
        const games_state *state = games_batch_state(self->batch, row);
        if (games_state_to_move(state) == seat)
            games_state_mask(state, masks + row * width, width);
    }
}

/* `seat` is GAMES_NOBODY for a plain step. */
static bool play(Rows *self, PyObject *array, const int32_t *indexes, void *const *out, int seat)
{
    if (!lock(self))
        return false;
    PyThreadState *thread = PyEval_SaveThread();
    games_status status = games_batch_step(self->batch, indexes, out[OBSERVATIONS], out[MASKS],
                                           out[SEATS], out[REWARDS], out[ENDED]);
    if (status == GAMES_OK && seat != GAMES_NOBODY)
        show_to_seat(self, seat, out);
    size_t row = status != GAMES_OK ? row_at_fault(self, indexes, status) : self->count;
    PyEval_RestoreThread(thread);
    unlock(self);
    if (row == self->count)
        return succeeds(status);
    PyObject *index = PySequence_GetItem(array, (Py_ssize_t)row);
    if (index != NULL)
        refuse(status, "Game %zu, index %S: %s", row, index, games_status_message(status));
    Py_XDECREF(index);
    return false;
}

/* An index for each row of a batch that has been reset. The caller frees them. */
static int32_t *indexes_of(const Rows *self, PyObject *array)
{
    size_t count = 0;
    int32_t *indexes = is_reset(self) ? narrowed(array, &count) : NULL;
    if (indexes == NULL || succeeds(count == self->count ? GAMES_OK : GAMES_ERR_ARGUMENT))
        return indexes;
    free(indexes);
    return NULL;
}

METHOD(Rows, Rows_step)
{
    void *out[OUTPUTS] = {NULL};
    int32_t *indexes = indexes_of(self, given[0]);
    PyObject *step = indexes != NULL ? blank_step(self, out) : NULL;
    if (step != NULL && !play(self, given[0], indexes, out, GAMES_NOBODY))
        Py_CLEAR(step);
    free(indexes);
    return step;
}

static bool has_negative(const int32_t *indexes, size_t count)
{
    uint32_t bits = 0;
    for (size_t i = 0; i < count; i++)
        bits |= (uint32_t)indexes[i];
    return bits > INT32_MAX;
}

static PyObject *play_seat(Rows *self, PyObject *array, const int32_t *indexes, int seat)
{
    static const int pools[] = {OBSERVATIONS, SEAT_MASKS, SCORES, TERMINATED, TRUNCATED};
    void *out[POOLS] = {NULL};
    out[REWARDS] = malloc(self->count * self->pools[REWARDS].columns * sizeof(float));
    if (out[REWARDS] == NULL)
        return PyErr_NoMemory();
    PyObject *step = blank_arrays(self, pools, out);
    out[MASKS] = out[SEAT_MASKS];
    out[ENDED] = out[TERMINATED];
    out[SEATS] = out[TRUNCATED]; /* Nobody reads the seats before they are written over. */
    if (step != NULL && !play(self, array, indexes, out, seat))
        Py_CLEAR(step);
    free(out[REWARDS]);
    return step;
}

METHOD(Rows, Rows_step_seat)
{
    int seat;
    if (!is_usable(self) || !seat_of(given[1], games_batch_state(self->batch, 0), &seat))
        return NULL;
    int32_t *indexes = indexes_of(self, given[0]);
    if (indexes == NULL)
        return NULL;
    PyObject *step = given[2] == Py_True && has_negative(indexes, self->count)
                         ? none_if_ok(GAMES_ERR_NOT_A_MOVE)
                         : play_seat(self, given[0], indexes, seat);
    free(indexes);
    return step;
}

static bool row_of(PyObject *value, const Rows *self, size_t *row)
{
    uint64_t number = 0;
    bool is_row = number_of(value, "row", self->count - 1, GAMES_ERR_ARGUMENT, &number);
    *row = (size_t)number;
    return is_row;
}

METHOD(Rows, Rows_state)
{
    size_t row;
    games_error error;
    if (!row_of(given[0], self, &row) || !lock(self))
        return NULL;
    games_state *state = games_state_clone(games_batch_state(self->batch, row), &error);
    unlock(self);
    return wrap_state(State_class.type, state, &error, self->words);
}

METHOD(Rows, Rows_record)
{
    size_t row;
    games_error error;
    if (!row_of(given[0], self, &row) || !is_reset(self) || !lock(self))
        return NULL;
    games_record *record = games_batch_record(self->batch, row, &error);
    unlock(self);
    return wrap_record(Record_class.type, record, &error, self->words);
}

/* A row may only point to the dictionary that its batch keeps alive. */
static bool has_words(const Rows *self, const Dictionary *words)
{
    if (words != self->words)
        refuse(GAMES_ERR_WRONG_GAME, "The words must be the batch's own: give both one Dictionary");
    return words == self->words;
}

METHOD(Rows, Rows_load)
{
    size_t row;
    const State *state = (State *)given[1];
    if (!row_of(given[0], self, &row) || !is_instance(given[1], State_class.type) ||
        !has_words(self, state->words) || !is_reset(self) || !lock(self))
        return NULL;
    games_status status = games_batch_load(self->batch, row, state->state);
    unlock(self);
    return status != GAMES_ERR_WRONG_GAME
               ? none_if_ok(status)
               : refuse(status, "The spec of %R is not the batch's", given[1]);
}

static PyObject *copy_rows(Rows *self, const int32_t *rows, Rows *source,
                           const int32_t *source_rows, size_t count)
{
    /* In one order, or two copies could each wait for the other. */
    bool is_first = (uintptr_t)self < (uintptr_t)source;
    Rows *first = is_first ? self : source, *second = is_first ? source : self;
    if (!is_reset(first) || !is_reset(second) || !is_usable(second) || !lock(first))
        return NULL;
    if (second != first)
        wait_for(second);
    PyThreadState *thread = PyEval_SaveThread();
    games_status status = games_batch_copy(self->batch, rows, source->batch, source_rows, count);
    PyEval_RestoreThread(thread);
    if (second != first)
        unlock(second);
    unlock(first);
    if (status == GAMES_ERR_WRONG_GAME)
        return refuse(status, "The batches must have one spec, and bots in the same seats");
    if (status == GAMES_ERR_ARGUMENT)
        return refuse(status,
                      "The rows must be from 0 to %zu, each at most once, and those to copy from 0 "
                      "to %zu",
                      self->count - 1, source->count - 1);
    return none_if_ok(status);
}

METHOD(Rows, Rows_copy)
{
    Rows *source = (Rows *)given[1];
    if (!is_instance(given[1], Rows_class.type) || !has_words(self, source->words))
        return NULL;
    size_t count = 0, source_count = 0;
    int32_t *rows = narrowed(given[0], &count);
    int32_t *source_rows = rows != NULL ? narrowed(given[2], &source_count) : NULL;
    PyObject *result =
        source_rows != NULL && succeeds(count == source_count ? GAMES_OK : GAMES_ERR_ARGUMENT)
            ? copy_rows(self, rows, source, source_rows, count)
            : NULL;
    free(rows);
    free(source_rows);
    return result;
}

class_spec Rows_class = {"libgames._native.Rows",
                         sizeof(Rows),
                         .is_final = true,
                         .doc = Rows_DOC,
                         .methods = (PyMethodDef[])Rows_METHODS,
                         .properties = (PyGetSetDef[])Rows_PROPERTIES,
                         .slots = {SLOT(Py_tp_init, init), SLOT(Py_tp_dealloc, dealloc)}};
