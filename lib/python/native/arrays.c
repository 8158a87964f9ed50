#include "python/native/arrays.h"

#include "base/base.h"

enum { MEMORY = 2 }; /* Its place among the arguments. */

static Py_ssize_t bytes_in(const array_pool *pool)
{
    return (Py_ssize_t)(pool->rows * (pool->columns > 0 ? pool->columns : 1) * pool->item_size);
}

/* Every array on the memory, and every view of one, leads to a reference to it. */
static PyObject *unused_blank(array_pool *pool)
{
    for (size_t i = 0; i < COUNT_OF(pool->blanks) && pool->blanks[i] != NULL; i++) {
        PyObject *memory = PyTuple_GetItem(pool->blanks[i], MEMORY);
        if (Py_REFCNT(memory) == 1 && PyByteArray_Size(memory) == bytes_in(pool))
            return pool->blanks[i];
    }
    PyObject *dtype = call_with(DTYPE_CLASS, PyUnicode_FromString(pool->dtype));
    if (dtype == NULL)
        return NULL;
    PyObject *shape = Py_BuildValue(pool->columns > 0 ? "(nn)" : "(n)", (Py_ssize_t)pool->rows,
                                    (Py_ssize_t)pool->columns);
    PyObject *blank =
        Py_BuildValue("NNN", shape, dtype, PyByteArray_FromStringAndSize(NULL, bytes_in(pool)));
    if (blank == NULL)
        return NULL;
    PyObject **place = &pool->blanks[pool->oldest++ % COUNT_OF(pool->blanks)];
    Py_XDECREF(*place);
    return *place = blank;
}

PyObject *take_array(array_pool *pool, void **memory)
{
    PyObject *class = imported(ARRAY_CLASS), *blank = class != NULL ? unused_blank(pool) : NULL;
    if (blank == NULL)
        return NULL;
    *memory = PyByteArray_AsString(PyTuple_GetItem(blank, MEMORY));
    return PyObject_CallObject(class, blank);
}

void empty_pool(array_pool *pool)
{
    for (size_t i = 0; i < COUNT_OF(pool->blanks); i++)
        Py_CLEAR(pool->blanks[i]);
}

int32_t *narrowed(PyObject *array, size_t *count)
{
    PyObject *bytes = PyBytes_FromObject(array);
    if (bytes == NULL)
        return NULL;
    size_t length = (size_t)PyBytes_Size(bytes) / sizeof(int64_t);
    const char *items = PyBytes_AsString(bytes);
    int32_t *narrow = malloc((length + 1) * sizeof *narrow);
    for (size_t i = 0; narrow != NULL && i < length; i++) {
        uint64_t wide;
        memcpy(&wide, items + i * sizeof wide, sizeof wide);
        /* In halves, so that the loop is vectorized. */
        int32_t low = (int32_t)wide, high = (int32_t)(wide >> 32);
        narrow[i] = high == -(low < 0) ? low : INT32_MAX;
    }
    Py_DECREF(bytes);
    *count = length;
    return narrow != NULL ? narrow : (int32_t *)PyErr_NoMemory();
}
