#include "python/native/bot.h"

#include "python/native/moves.h"
#include "python/native/state.h"
#include "python/native/values.h"
#include "python/native/voice.h"

enum { MOST_IDLE = 16 };

/* A call takes an idle games_bot, or makes one: any gives the same answer. So there is no lock for
 * threads to wait on, nor for a forked child to find held. */
typedef struct Bot {
    PyObject base;
    PyObject *spec;
    games_bot *idle[MOST_IDLE];
    int idle_count;
} Bot;

/* What a call uses without the GIL. */
typedef struct task {
    games_bot *bot;
    games_state *position; /* A copy, since another thread may play on the caller's. */
    uint64_t seed;
    PyThreadState *thread;
} task;

static games_bot *take_bot(Bot *self)
{
    if (self->idle_count > 0)
        return self->idle[--self->idle_count];
    const char *spec = c_string_of(self->spec != NULL ? self->spec : Py_None);
    if (spec == NULL)
        return NULL;
    games_error error;
    games_bot *bot = games_bot_new(spec, &error);
    return bot != NULL ? bot : refuse_with(&error);
}

static void give_back(Bot *self, games_bot *bot)
{
    if (self->idle_count < MOST_IDLE)
        self->idle[self->idle_count++] = bot;
    else
        games_bot_free(bot);
}

/* Lets go of the GIL, if it succeeds. The caller frees the position. */
static bool begin(Bot *self, const games_state *state, PyObject *seed, task *work)
{
    games_error error;
    if (!seed_of(seed, &work->seed) || (work->bot = take_bot(self)) == NULL)
        return false;
    if ((work->position = games_state_clone(state, &error)) == NULL) {
        give_back(self, work->bot);
        refuse_with(&error);
        return false;
    }
    work->thread = PyEval_SaveThread();
    return true;
}

static void end(Bot *self, const task *work)
{
    PyEval_RestoreThread(work->thread);
    give_back(self, work->bot);
}

static const games_state *state_of(PyObject *value)
{
    if (!is_instance(value, State_class.type))
        return NULL;
    const games_state *state = ((State *)value)->state;
    return state != NULL ? state : refuse(GAMES_ERR_ARGUMENT, "");
}

static int init(Bot *self, PyObject *arguments, PyObject *keywords)
{
    PyObject *spec;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "O:Bot", Bot_KEYWORDS, &spec) ||
        !is_blank(self->spec))
        return -1;
    self->spec = Py_NewRef(spec);
    games_bot *bot = take_bot(self);
    if (bot != NULL)
        give_back(self, bot);
    return bot != NULL ? 0 : -1;
}

static void dealloc(Bot *self)
{
    while (self->idle_count > 0)
        games_bot_free(self->idle[--self->idle_count]);
    Py_XDECREF(self->spec);
    free_object(self);
}

PROPERTY(Bot, Bot_spec)
{
    return self->spec != NULL ? Py_NewRef(self->spec) : refuse(GAMES_ERR_ARGUMENT, "");
}

METHOD(Bot, Bot_speed)
{
    const games_state *state = state_of(given[0]);
    games_bot *bot = state != NULL ? take_bot(self) : NULL;
    if (bot == NULL)
        return NULL;
    games_speed speed = games_bot_speed(bot, state);
    give_back(self, bot);
    if (speed == GAMES_SPEED_REFUSED)
        return Py_NewRef(Py_None);
    return PyUnicode_FromString(speed == GAMES_SPEED_QUICK ? "quick" : "slow");
}

METHOD(Bot, Bot_choose)
{
    const games_state *state = state_of(given[0]);
    task work;
    games_action action;
    if (state == NULL || !begin(self, state, given[1], &work))
        return NULL;
    games_status status = games_bot_choose(work.bot, work.position, work.seed, &action);
    end(self, &work);
    games_state_free(work.position);
    return succeeds(status) ? name_of(state, action) : NULL;
}

static PyObject *evaluation_of(const games_state *state, const games_evaluation *move)
{
    return named_tuple(EVALUATION_CLASS,
                       Py_BuildValue("NdOd", name_of(state, move->action), move->value,
                                     move->proven ? Py_True : Py_False, move->ends_in));
}

METHOD(Bot, Bot_evaluate)
{
    const games_state *state = state_of(given[0]);
    task work;
    if (state == NULL || !begin(self, state, given[1], &work))
        return NULL;
    size_t count = games_state_legal(work.position, NULL, 0);
    games_evaluation *moves = calloc(count + 1, sizeof *moves);
    games_status status =
        moves != NULL ? games_bot_evaluate(work.bot, work.position, work.seed, moves, count, &count)
                      : GAMES_ERR_MEMORY;
    end(self, &work);
    games_state_free(work.position);
    PyObject *list = succeeds(status) ? PyList_New((Py_ssize_t)count) : NULL;
    for (size_t i = 0; list != NULL && moves != NULL && i < count; i++) {
        PyObject *move = evaluation_of(state, &moves[i]);
        if (move == NULL || PyList_SetItem(list, (Py_ssize_t)i, move) < 0)
            Py_CLEAR(list);
    }
    free(moves);
    return list;
}

METHOD(Bot, Bot_reason)
{
    const games_state *state = state_of(given[0]);
    PyObject *class = state != NULL ? imported(EVALUATION_CLASS) : NULL, *name;
    games_evaluation move;
    int proven;
    Voice *voice;
    if (class == NULL || !is_instance(given[1], (PyTypeObject *)class) ||
        !PyArg_ParseTuple(given[1], "Odpd", &name, &move.value, &proven, &move.ends_in) ||
        !action_of(name, state, &((State *)given[0])->plan, &move.action) ||
        (voice = voice_of(given[3])) == NULL)
        return NULL;
    move.proven = proven;
    task work;
    text out;
    bool has_begun = begin(self, state, given[2], &work);
    if (has_begun) {
        WRITE(&out, games_bot_reason, work.bot, work.position, &move, work.seed, voice->voice);
        end(self, &work);
        games_state_free(work.position);
    }
    Py_DECREF(voice);
    return has_begun ? str_of(&out) : NULL;
}

METHOD(Bot, Bot_judge)
{
    const games_state *state = state_of(given[0]);
    games_action action;
    games_judgement found;
    task work;
    if (state == NULL || !action_of(given[1], state, &((State *)given[0])->plan, &action) ||
        !begin(self, state, given[2], &work))
        return NULL;
    games_status status = games_bot_judge(work.bot, work.position, action, work.seed, &found);
    end(self, &work);
    games_state_free(work.position);
    PyObject *played = succeeds(status) ? evaluation_of(state, &found.played) : NULL;
    if (played == NULL)
        return NULL;
    return named_tuple(JUDGEMENT_CLASS,
                       Py_BuildValue("NNd", played, evaluation_of(state, &found.best), found.cost));
}

METHOD(Bot, Bot_beliefs)
{
    const games_state *state = state_of(given[0]);
    int viewer;
    task work;
    text out;
    if (state == NULL || !viewer_of(given[1], state, &viewer) ||
        !begin(self, state, given[2], &work))
        return NULL;
    WRITE(&out, games_bot_beliefs, work.bot, work.position, viewer, work.seed);
    /* It gives no cause, but this call fails for the same ones. */
    games_status cause =
        out.length == 0 ? games_bot_imagine(work.bot, work.position, viewer, work.seed) : GAMES_OK;
    end(self, &work);
    games_state_free(work.position);
    if (out.length == 0)
        return succeeds(cause) ? PyErr_NoMemory() : NULL;
    return call_with(JSON_LOADS, str_of(&out));
}

METHOD(Bot, Bot_imagine)
{
    const games_state *state = state_of(given[0]);
    int viewer;
    task work;
    if (state == NULL || !viewer_of(given[1], state, &viewer) ||
        !begin(self, state, given[2], &work))
        return NULL;
    games_status status = games_bot_imagine(work.bot, work.position, viewer, work.seed);
    end(self, &work);
    if (succeeds(status))
        return wrap_state(Py_TYPE(given[0]), work.position, NULL, ((State *)given[0])->words);
    games_state_free(work.position);
    return NULL;
}

static PyObject *repr(Bot *self)
{
    return PyUnicode_FromFormat("Bot(%R)", self->spec);
}

METHOD(Bot, Bot_reduce)
{
    return Py_BuildValue("O(O)", Py_TYPE(&self->base), self->spec);
}

class_spec Bot_class = {
    "libgames.Bot",
    sizeof(Bot),
    .doc = Bot_DOC,
    .methods = (PyMethodDef[])Bot_METHODS,
    .properties = (PyGetSetDef[])Bot_PROPERTIES,
    .slots = {SLOT(Py_tp_init, init), SLOT(Py_tp_dealloc, dealloc), SLOT(Py_tp_repr, repr)}};
