/* libgames.Dictionary. */
#ifndef LIB_PYTHON_NATIVE_DICTIONARY_H
#define LIB_PYTHON_NATIVE_DICTIONARY_H

#include "python/native/binding.h"

/* Whatever has a game on it holds a reference, since a game only points to its dictionary. */
typedef struct Dictionary {
    PyObject base;
    hangman_dict *dict;
} Dictionary;

extern class_spec Dictionary_class;

/* A reference to the Dictionary that one stands for, or its words do. NULL for None. */
bool words_of(PyObject *value, Dictionary **words);

/* Whether the game of that state can have them, if there are any. */
bool takes_words(const games_state *state, const Dictionary *words);

/* Borrowed. */
static inline PyObject *words_or_none(Dictionary *words)
{
    return words != NULL ? &words->base : Py_None;
}

#endif
