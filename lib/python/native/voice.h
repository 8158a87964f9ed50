/* libgames.Voice. */
#ifndef LIB_PYTHON_NATIVE_VOICE_H
#define LIB_PYTHON_NATIVE_VOICE_H

#include "python/native/binding.h"

typedef struct Voice {
    PyObject base;
    games_voice *voice;
    PyObject *lang, *names;
} Voice;

extern class_spec Voice_class;

/* A reference to the Voice that a Voice, a language or None stands for. */
Voice *voice_of(PyObject *value);

#endif
