#include "python/native/record.h"

#include "python/native/games.h"
#include "python/native/moves.h"
#include "python/native/state.h"
#include "python/native/values.h"
#include "python/native/voice.h"

typedef struct Record {
    PyObject base;
    games_record *record;
    Dictionary *words; /* Or NULL. */
    PyObject *plan;    /* For moves.h. */
} Record;

/* It takes the record even if it fails. */
static bool fill(Record *self, games_record *record, const games_error *error, Dictionary *words)
{
    if (record == NULL)
        refuse_with(error);
    if (record == NULL || !is_blank(self->record) ||
        !takes_words(games_record_state(record), words)) {
        games_record_free(record);
        return false;
    }
    self->record = record;
    self->words = (Dictionary *)Py_XNewRef((PyObject *)words);
    return true;
}

PyObject *wrap_record(PyTypeObject *type, games_record *record, const games_error *error,
                      Dictionary *words)
{
    Record *made = new_object(type);
    if (made == NULL)
        games_record_free(record);
    else if (!fill(made, record, error, words))
        Py_CLEAR(made);
    return (PyObject *)made;
}

static int init(Record *self, PyObject *arguments, PyObject *keywords)
{
    PyObject *given;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "O:Record", Record_KEYWORDS, &given) ||
        !is_instance(given, State_class.type))
        return -1;
    const State *start = (State *)given;
    games_error error;
    return fill(self, games_record_new(start->state, &error), &error, start->words) ? 0 : -1;
}

METHOD(PyTypeObject, Record_parse)
{
    Dictionary *words;
    size_t size;
    games_error error;
    if (!words_of(given[1], &words))
        return NULL;
    const char *bytes = document_of(given[0], &size);
    PyObject *made =
        bytes != NULL
            ? wrap_record(self, games_record_parse_among(own_games(), bytes, size, &error), &error,
                          words)
            : NULL;
    Py_XDECREF((PyObject *)words);
    return made;
}

static void dealloc(Record *self)
{
    games_record_free(self->record);
    Py_XDECREF(self->plan);
    Py_XDECREF((PyObject *)self->words);
    free_object(self);
}

static const games_state *current(const Record *self)
{
    return games_record_state(self->record);
}

PROPERTY(Record, Record_state)
{
    return copy_of_state(current(self), self->words);
}

PROPERTY(Record, Record_moves)
{
    return PyLong_FromSize_t(games_record_moves(self->record));
}

PROPERTY(Record, Record_history)
{
    size_t count = games_record_moves(self->record);
    games_action *actions = calloc(count + 1, sizeof *actions);
    if (actions == NULL)
        return PyErr_NoMemory();
    for (size_t i = 0; i < count; i++)
        actions[i] = games_record_action(self->record, i);
    PyObject *names = names_of_actions(current(self), actions, count);
    free(actions);
    return names;
}

/* It takes the item, and the list too if it fails. */
static PyObject *with_item(PyObject *list, PyObject *item)
{
    if (item == NULL || PyList_Append(list, item) < 0)
        Py_CLEAR(list);
    Py_XDECREF(item);
    return list;
}

PROPERTY(Record, Record_played_by)
{
    PyObject *names = PyList_New(0);
    for (int seat = 0; names != NULL && seat < games_state_players(current(self)); seat++)
        names = with_item(names, PyUnicode_FromString(games_record_player(self->record, seat)));
    return names;
}

PROPERTY(Record, Record_forfeits)
{
    PyObject *all = PyList_New(0);
    for (int seat = 0; all != NULL && seat < games_state_players(current(self)); seat++) {
        size_t moves = 0;
        const char *cause = games_record_forfeit_cause(self->record, seat, &moves);
        if (*cause != '\0')
            all = with_item(all, Py_BuildValue("{sisnss}", "seat", seat, "moves", (Py_ssize_t)moves,
                                               "cause", cause));
    }
    return all;
}

PROPERTY(Record, Record_opening_moves)
{
    return PyLong_FromSize_t(games_record_opening_moves(self->record));
}

METHOD(Record, Record_apply)
{
    games_action action;
    return action_of(given[0], current(self), &self->plan, &action)
               ? none_if_ok(games_record_apply(self->record, action))
               : NULL;
}

METHOD(Record, Record_undo)
{
    size_t moves = 1;
    return moves_of(given[0], SIZE_MAX, &moves) ? none_if_ok(games_record_undo(self->record, moves))
                                                : NULL;
}

METHOD(Record, Record_replay)
{
    uint64_t moves;
    games_error error;
    if (!number_of(given[0], "number of moves", SIZE_MAX, GAMES_ERR_ARGUMENT, &moves))
        return NULL;
    return wrap_state(State_class.type, games_record_replay(self->record, (size_t)moves, &error),
                      &error, self->words);
}

static bool first_event_of(PyObject *since, const Record *self, size_t *first)
{
    size_t moves = 0;
    if (!moves_of(since, games_record_moves(self->record), &moves))
        return false;
    *first = since != Py_None ? games_record_event_count(self->record, moves) : 0;
    return true;
}

METHOD(Record, Record_events)
{
    int viewer;
    size_t first;
    text out;
    if (!viewer_of(given[0], current(self), &viewer) || !first_event_of(given[1], self, &first))
        return NULL;
    WRITE(&out, games_events_json, games_record_events(self->record), first, viewer);
    return call_with(JSON_LOADS, str_of(&out));
}

METHOD(Record, Record_story)
{
    int viewer;
    size_t first;
    Voice *voice;
    text out;
    if (!viewer_of(given[0], current(self), &viewer) || !first_event_of(given[2], self, &first) ||
        (voice = voice_of(given[1])) == NULL)
        return NULL;
    WRITE(&out, games_record_story, self->record, first, viewer, voice->voice);
    Py_DECREF(voice);
    return str_of(&out);
}

static PyObject *str(Record *self)
{
    text out;
    WRITE(&out, games_record_text, self->record);
    return str_of(&out);
}

static PyObject *repr(Record *self)
{
    char spec[GAMES_MAX_SPEC + 1];
    games_state_spec(current(self), spec, sizeof spec);
    return PyUnicode_FromFormat("<Record %s moves=%zu>", spec, games_record_moves(self->record));
}

static PyObject *compare(Record *self, PyObject *other, int operation)
{
    if ((operation != Py_EQ && operation != Py_NE) || !PyObject_TypeCheck(other, Record_class.type))
        return Py_NewRef(Py_NotImplemented);
    PyObject *mine = str(self), *theirs = mine != NULL ? str((Record *)other) : NULL;
    PyObject *result = theirs != NULL ? PyObject_RichCompare(mine, theirs, operation) : NULL;
    Py_XDECREF(mine);
    Py_XDECREF(theirs);
    return result;
}

METHOD(Record, Record_reduce)
{
    return Py_BuildValue("N(NO)", PyObject_GetAttrString(&self->base, "parse"), str(self),
                         words_or_none(self->words));
}

class_spec Record_class = {"libgames.Record",
                           sizeof(Record),
                           .doc = Record_DOC,
                           .methods = (PyMethodDef[])Record_METHODS,
                           .properties = (PyGetSetDef[])Record_PROPERTIES,
                           .slots = {SLOT(Py_tp_init, init), SLOT(Py_tp_dealloc, dealloc),
                                     SLOT(Py_tp_repr, repr), SLOT(Py_tp_str, str),
                                     SLOT(Py_tp_richcompare, compare)}};
