/* libgames.State. */
#ifndef LIB_PYTHON_NATIVE_STATE_H
#define LIB_PYTHON_NATIVE_STATE_H

#include "python/native/dictionary.h"

typedef struct State {
    PyObject base;
    games_state *state;
    Dictionary *words; /* Or NULL. */
    PyObject *over;    /* True or False. Python reads a member faster than a property. */
    PyObject *plan;    /* For moves.h. */
} State;

extern class_spec State_class;

/* A State that owns `state`, and gives it those words. If that is NULL, it raises the error. */
PyObject *wrap_state(PyTypeObject *type, games_state *state, const games_error *error,
                     Dictionary *words);

PyObject *copy_of_state(const games_state *state, Dictionary *words);

#endif
