/* Python's values as the library takes them, and its texts as Python's. */
#ifndef LIB_PYTHON_NATIVE_VALUES_H
#define LIB_PYTHON_NATIVE_VALUES_H

#include "python/native/binding.h"

/* A whole number from 0 to `most`. Another is refused with that status, as "the `what`". */
bool number_of(PyObject *value, const char *what, uint64_t most, games_status status,
               uint64_t *number);

/* A number of moves, which None leaves as it is. */
bool moves_of(PyObject *value, size_t most, size_t *moves);

bool seed_of(PyObject *value, uint64_t *seed);
bool seat_of(PyObject *value, const games_state *state, int *seat);
bool viewer_of(PyObject *value, const games_state *state, int *viewer);

/* These are borrowed from `value`. A document is text, or the bytes of a file. */
const char *c_string_of(PyObject *value);
const char *document_of(PyObject *value, size_t *size);

/* A tuple of names, whose first GAMES_MAX_SEATS + 1 it lends to `names`. `value` may be NULL. */
PyObject *names_of(PyObject *value, const char **names, size_t *count);

/* What a call of the library writes. Writing needs no GIL. */
typedef struct text {
    char *buffer;
    size_t size, length;
    char room[16384];
} text;

/* Whether the call must be made again, with more room. */
bool text_grows(text *out);

#define WRITE(out, function, ...)                                                                  \
    do {                                                                                           \
        (out)->buffer = (out)->room;                                                               \
        (out)->size = sizeof(out)->room;                                                           \
        do                                                                                         \
            (out)->length = function(__VA_ARGS__, (out)->buffer, (out)->size);                     \
        while (text_grows(out));                                                                   \
    } while (0)

/* It frees what the text took. */
PyObject *str_of(text *written);

#endif
