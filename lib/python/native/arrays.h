/* NumPy's arrays, without its headers. The stable ABI of 3.10 has no buffers either, so an array
 * is made on a bytearray, and read as bytes. */
#ifndef LIB_PYTHON_NATIVE_ARRAYS_H
#define LIB_PYTHON_NATIVE_ARRAYS_H

#include "python/native/binding.h"

/* Makes arrays of one shape, on the memory of those that nobody holds any more. New memory costs a
 * fault for each page, which can take longer than the step that fills it. */
typedef struct array_pool {
    const char *dtype;
    size_t rows, columns, item_size; /* An array with no columns has one dimension. */
    /* The arguments of numpy.ndarray, for a loop that holds a step or two as it takes the next. */
    PyObject *blanks[4];
    size_t oldest;
} array_pool;

/* An array that is not filled yet, and its memory. */
PyObject *take_array(array_pool *pool, void **memory);

void empty_pool(array_pool *pool);

/* The items of an array of 64-bit integers, which the caller frees. A huge one becomes INT32_MAX,
 * since its low bits could pass for a good one. */
int32_t *narrowed(PyObject *array, size_t *count);

#endif
