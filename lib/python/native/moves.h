/* Moves between Python and the library. A name is made once, and then known by its address. */
#ifndef LIB_PYTHON_NATIVE_MOVES_H
#define LIB_PYTHON_NATIVE_MOVES_H

#include "python/native/binding.h"

PyObject *name_of(const games_state *state, games_action action);

PyObject *names_of_actions(const games_state *state, const games_action *actions, size_t count);

PyObject *legal_names(const games_state *state);

/* `plan` is a place that the state's owner keeps, and may share with copies. It starts as NULL. */
PyObject *legal_indexes(const games_state *state, PyObject **plan);

bool action_at(PyObject *index, const games_state *state, PyObject **plan, games_action *action);

/* The action of a name, legal or not, or of a legal index. */
bool action_of(PyObject *move, const games_state *state, PyObject **plan, games_action *action);

#endif
