/* Games from outside the library, which stay loaded until the process ends. */
#ifndef LIB_PYTHON_NATIVE_GAMES_H
#define LIB_PYTHON_NATIVE_GAMES_H

#include "python/native/binding.h"

/* As the calls that end in `_among` take them. The list only grows. */
const games_rules *const *own_games(void);

/* The name of the game in a file. */
PyObject *load_game(PyObject *path);

#endif
