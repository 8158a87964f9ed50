#include "python/native/state.h"

#include "engine/new.h"
#include "python/native/games.h"
#include "python/native/moves.h"
#include "python/native/values.h"
#include "python/native/voice.h"

static void note_end(State *self)
{
    self->over = games_state_to_move(self->state) == GAMES_NOBODY ? Py_True : Py_False;
}

/* It takes the state even if it fails. */
static bool fill(State *self, games_state *state, const games_error *error, Dictionary *words)
{
    if (state == NULL)
        refuse_with(error);
    if (state == NULL || !is_blank(self->state) || !takes_words(state, words)) {
        games_state_free(state);
        return false;
    }
    if (words != NULL)
        hangman_set_dict(hangman_from_state(state), words->dict);
    self->state = state;
    note_end(self);
    self->words = (Dictionary *)Py_XNewRef((PyObject *)words);
    return true;
}

PyObject *wrap_state(PyTypeObject *type, games_state *state, const games_error *error,
                     Dictionary *words)
{
    State *made = new_object(type);
    if (made == NULL)
        games_state_free(state);
    else if (!fill(made, state, error, words))
        Py_CLEAR(made);
    return (PyObject *)made;
}

PyObject *copy_of_state(const games_state *state, Dictionary *words)
{
    games_error error;
    return wrap_state(State_class.type, games_state_clone(state, &error), &error, words);
}

static int init(State *self, PyObject *arguments, PyObject *keywords)
{
    PyObject *spec, *seed = Py_None, *given_names = NULL, *given_words = Py_None, *kept = NULL;
    const char *letters, *names[GAMES_MAX_SEATS + 1];
    size_t count;
    Dictionary *words = NULL;
    games_error error;
    games_source source = {.error = &error};
    bool is_made = PyArg_ParseTupleAndKeywords(arguments, keywords, "O|OOO:State", State_KEYWORDS,
                                               &spec, &seed, &given_names, &given_words) &&
                   (letters = c_string_of(spec)) != NULL && seed_of(seed, &source.seed) &&
                   (kept = names_of(given_names, names, &count)) != NULL &&
                   words_of(given_words, &words);
    if (is_made) {
        source.dict = words != NULL ? words->dict : NULL;
        is_made = fill(self, games_new_from_spec(own_games(), letters, names, count, source),
                       &error, words);
    }
    Py_XDECREF((PyObject *)words);
    Py_XDECREF(kept);
    return is_made ? 0 : -1;
}

static bool fill_from_json(State *self, PyObject *json, uint64_t seed, PyObject *given_words)
{
    Dictionary *words;
    size_t size;
    games_error error;
    if (!words_of(given_words, &words))
        return false;
    const char *bytes = document_of(json, &size);
    bool is_made = bytes != NULL &&
                   fill(self, games_state_from_json_among(own_games(), bytes, size, seed, &error),
                        &error, words);
    Py_XDECREF((PyObject *)words);
    return is_made;
}

/* Whether a view of hangman that was read into that state hid the word. */
static bool hid_the_word(const games_state *state, PyObject *json)
{
    PyObject *view = call_with(JSON_LOADS, Py_NewRef(json));
    bool hid = view != NULL && PyDict_GetItemString(view, "word") == Py_None;
    Py_XDECREF(view);
    return hid && games_state_to_move(state) != GAMES_NOBODY;
}

METHOD(PyTypeObject, State_from_view)
{
    uint64_t seed;
    PyObject *json = seed_of(given[1], &seed) ? call_with(JSON_DUMPS, Py_NewRef(given[0])) : NULL;
    State *made = json != NULL ? new_object(self) : NULL;
    if (made != NULL && !fill_from_json(made, json, seed, given[2]))
        Py_CLEAR(made);
    /* The library has dealt it from its own dictionary. */
    if (made != NULL && made->words != NULL && hid_the_word(made->state, json))
        games_state_resample(made->state, GAMES_NOBODY, seed);
    if (PyErr_Occurred() != NULL)
        Py_CLEAR(made);
    Py_XDECREF(json);
    return (PyObject *)made;
}

static void dealloc(State *self)
{
    games_state_free(self->state);
    Py_XDECREF(self->plan);
    Py_XDECREF((PyObject *)self->words);
    free_object(self);
}

METHOD(State, State_clone)
{
    games_error error;
    State *clone = (State *)wrap_state(Py_TYPE(&self->base), games_state_clone(self->state, &error),
                                       &error, self->words);
    if (clone != NULL)
        clone->plan = Py_XNewRef(self->plan);
    return (PyObject *)clone;
}

/* Left to itself, `copy` goes by way of a pickle's text, and takes hundreds of times as long. */
static PyObject *copy(State *self, PyObject *memo)
{
    PyObject *clone = State_clone_body(self, NULL);
    if (clone == NULL || Py_IS_TYPE(clone, State_class.type))
        return clone;
    PyObject *finish = imported(COPY_ATTRIBUTES);
    PyObject *result =
        finish != NULL ? PyObject_CallFunctionObjArgs(finish, self, clone, memo, NULL) : NULL;
    Py_DECREF(clone);
    return result;
}

METHOD(State, State_copy)
{
    return copy(self, Py_None);
}

METHOD(State, State_deepcopy)
{
    return copy(self, given[0]);
}

/* The third item has the attributes of a subclass. */
METHOD(State, State_getstate)
{
    text out;
    PyObject *more = PyObject_HasAttrString(&self->base, "__dict__")
                         ? PyObject_GetAttrString(&self->base, "__dict__")
                         : PyDict_New();
    if (more == NULL)
        return NULL;
    WRITE(&out, games_state_snapshot, self->state);
    return Py_BuildValue("NON", str_of(&out), words_or_none(self->words), more);
}

METHOD(State, State_setstate)
{
    PyObject *snapshot, *words, *more;
    if (!PyArg_Parse(given[0], "(OOO!)", &snapshot, &words, &PyDict_Type, &more) ||
        !fill_from_json(self, snapshot, 0, words))
        return NULL;
    PyObject *name, *value;
    for (Py_ssize_t at = 0; PyDict_Next(more, &at, &name, &value);)
        if (PyObject_GenericSetAttr(&self->base, name, value) < 0)
            return NULL;
    return Py_NewRef(Py_None);
}

static PyObject *compare(State *self, PyObject *other, int operation)
{
    if ((operation != Py_EQ && operation != Py_NE) || !PyObject_TypeCheck(other, State_class.type))
        return Py_NewRef(Py_NotImplemented);
    bool is_equal = games_state_equal(self->state, ((State *)other)->state);
    return PyBool_FromLong(is_equal == (operation == Py_EQ));
}

PROPERTY(State, State_game)
{
    return self->state != NULL ? PyUnicode_FromString(games_state_game(self->state))
                               : refuse(GAMES_ERR_ARGUMENT, "");
}

PROPERTY(State, State_spec)
{
    text out;
    WRITE(&out, games_state_spec, self->state);
    return str_of(&out);
}

PROPERTY(State, State_players)
{
    return PyLong_FromLong(games_state_players(self->state));
}

PROPERTY(State, State_moves)
{
    return PyLong_FromSize_t(games_state_moves(self->state));
}

PROPERTY(State, State_to_move)
{
    int seat = games_state_to_move(self->state);
    return seat != GAMES_NOBODY ? PyLong_FromLong(seat) : Py_NewRef(Py_None);
}

PROPERTY(State, State_scores)
{
    int players = games_state_players(self->state);
    PyObject *scores = PyList_New(players);
    for (int seat = 0; scores != NULL && seat < players; seat++) {
        PyObject *score = PyFloat_FromDouble(games_state_score(self->state, seat));
        if (score == NULL || PyList_SetItem(scores, seat, score) < 0)
            Py_CLEAR(scores);
    }
    return scores;
}

METHOD(State, State_legal)
{
    return legal_names(self->state);
}

METHOD(State, State_indexes)
{
    return legal_indexes(self->state, &self->plan);
}

METHOD(State, State_check)
{
    games_action action;
    return action_of(given[0], self->state, &self->plan, &action)
               ? none_if_ok(games_state_check(self->state, action))
               : NULL;
}

METHOD(State, State_apply)
{
    games_action action;
    if (!action_of(given[0], self->state, &self->plan, &action))
        return NULL;
    games_status status = games_state_apply(self->state, action);
    note_end(self);
    return none_if_ok(status);
}

METHOD(State, State_playout)
{
    uint64_t seed;
    size_t most = 1000000;
    if (!seed_of(given[0], &seed) || !moves_of(given[1], SIZE_MAX, &most))
        return NULL;
    size_t played = games_state_playout(self->state, seed, most);
    note_end(self);
    return PyLong_FromSize_t(played);
}

METHOD(State, State_view)
{
    int viewer;
    text out;
    if (!viewer_of(given[0], self->state, &viewer))
        return NULL;
    WRITE(&out, games_state_json, self->state, viewer);
    return call_with(JSON_LOADS, str_of(&out));
}

METHOD(State, State_key)
{
    int viewer;
    return viewer_of(given[0], self->state, &viewer)
               ? PyLong_FromUnsignedLongLong(games_state_key(self->state, viewer))
               : NULL;
}

METHOD(State, State_resample)
{
    int viewer;
    uint64_t seed;
    return viewer_of(given[0], self->state, &viewer) && seed_of(given[1], &seed)
               ? none_if_ok(games_state_resample(self->state, viewer, seed))
               : NULL;
}

/* Most texts are of a state and one number: a viewer, a seat or an action. */
typedef size_t speech(const games_state *state, int number, const games_voice *voice, char *buffer,
                      size_t size);

static PyObject *say(const State *self, speech *speak, int number, PyObject *given_voice)
{
    Voice *voice = voice_of(given_voice);
    if (voice == NULL)
        return NULL;
    text out;
    WRITE(&out, speak, self->state, number, voice->voice);
    Py_DECREF(voice);
    return str_of(&out);
}

static PyObject *say_to_viewer(const State *self, speech *speak, PyObject *const *given)
{
    int viewer;
    return viewer_of(given[0], self->state, &viewer) ? say(self, speak, viewer, given[1]) : NULL;
}

static size_t tell_rules(const games_state *state, int unused, const games_voice *voice,
                         char *buffer, size_t size)
{
    (void)unused;
    return games_state_rules(state, voice, buffer, size);
}

METHOD(State, State_rules)
{
    return say(self, tell_rules, 0, given[0]);
}

METHOD(State, State_player_name)
{
    int seat;
    return seat_of(given[0], self->state, &seat)
               ? say(self, games_state_player_name, seat, given[1])
               : NULL;
}

METHOD(State, State_overview)
{
    return say_to_viewer(self, games_state_overview, given);
}

METHOD(State, State_prompt)
{
    return say_to_viewer(self, games_state_prompt, given);
}

METHOD(State, State_verdict)
{
    return say_to_viewer(self, games_state_verdict, given);
}

METHOD(State, State_label)
{
    games_action action;
    return action_of(given[0], self->state, &self->plan, &action)
               ? say(self, games_action_text, action, given[1])
               : NULL;
}

static PyObject *text_for(const State *self, int viewer)
{
    text out;
    WRITE(&out, games_state_text, self->state, viewer);
    return str_of(&out);
}

METHOD(State, State_text)
{
    int viewer;
    return viewer_of(given[0], self->state, &viewer) ? text_for(self, viewer) : NULL;
}

static PyObject *str(State *self)
{
    return text_for(self, GAMES_NOBODY);
}

static PyObject *repr(State *self)
{
    bool is_over = games_state_to_move(self->state) == GAMES_NOBODY;
    PyObject *spec = State_spec_body(self);
    PyObject *stage =
        spec == NULL ? NULL : (is_over ? State_scores_body : State_to_move_body)(self);
    PyObject *result = stage == NULL ? NULL
                                     : PyUnicode_FromFormat("<State %U moves=%zu %s=%R>", spec,
                                                            games_state_moves(self->state),
                                                            is_over ? "scores" : "to_move", stage);
    Py_XDECREF(stage);
    Py_XDECREF(spec);
    return result;
}

METHOD(State, State_repr_html)
{
    PyObject *title = call_with(HTML_ESCAPE, repr(self));
    PyObject *body = title != NULL ? call_with(HTML_ESCAPE, str(self)) : NULL;
    PyObject *page =
        body != NULL ? PyUnicode_FromFormat("<pre><b>%U</b>\n%U</pre>", title, body) : NULL;
    Py_XDECREF(body);
    Py_XDECREF(title);
    return page;
}

PROPERTY(State, State_observation_size)
{
    return PyLong_FromSize_t(games_observation_size(self->state));
}

PROPERTY(State, State_index_count)
{
    return PyLong_FromSize_t(games_index_count(self->state));
}

PROPERTY(State, State_layout)
{
    text out;
    WRITE(&out, games_observation_layout, self->state);
    return call_with(PARTS_OF, str_of(&out));
}

METHOD(State, State_observe)
{
    int seat;
    uint8_t bytes[GAMES_MAX_OBSERVATION];
    if (!seat_of(given[0], self->state, &seat))
        return NULL;
    size_t size = games_state_observe(self->state, seat, bytes, sizeof bytes);
    return PyByteArray_FromStringAndSize((char *)bytes, (Py_ssize_t)size);
}

METHOD(State, State_mask)
{
    uint8_t bytes[GAMES_MAX_ACTIONS];
    size_t size = games_state_mask(self->state, bytes, sizeof bytes);
    return PyByteArray_FromStringAndSize((char *)bytes, (Py_ssize_t)size);
}

METHOD(State, State_index_of)
{
    games_action action;
    int32_t index;
    return action_of(given[0], self->state, &self->plan, &action) &&
                   succeeds(games_action_to_index(self->state, action, &index))
               ? PyLong_FromLong(index)
               : NULL;
}

METHOD(State, State_move_at)
{
    games_action action;
    return action_at(given[0], self->state, &self->plan, &action) ? name_of(self->state, action)
                                                                  : NULL;
}

class_spec State_class = {"libgames.State",
                          sizeof(State),
                          .doc = State_DOC,
                          .methods = (PyMethodDef[])State_METHODS,
                          .properties = (PyGetSetDef[])State_PROPERTIES,
                          .members = (PyMemberDef[]){{"over", T_OBJECT_EX, offsetof(State, over),
                                                      READONLY, "Whether the game has ended."},
                                                     {0}},
                          .slots = {SLOT(Py_tp_init, init), SLOT(Py_tp_dealloc, dealloc),
                                    SLOT(Py_tp_repr, repr), SLOT(Py_tp_str, str),
                                    SLOT(Py_tp_richcompare, compare)}};
