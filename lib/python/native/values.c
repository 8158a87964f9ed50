#include "python/native/values.h"

bool number_of(PyObject *value, const char *what, uint64_t most, games_status status,
               uint64_t *number)
{
    PyObject *whole = PyNumber_Index(value);
    if (whole == NULL)
        return false;
    *number = PyLong_AsUnsignedLongLong(whole);
    bool fits = *number <= most && (*number != UINT64_MAX || PyErr_Occurred() == NULL);
    if (!fits) {
        PyErr_Clear();
        refuse(status, "The %s must be from 0 to %llu, not %S", what, (unsigned long long)most,
               whole);
    }
    Py_DECREF(whole);
    return fits;
}

bool moves_of(PyObject *value, size_t most, size_t *moves)
{
    uint64_t number = *moves;
    if (value != Py_None && !number_of(value, "number of moves", most, GAMES_ERR_ARGUMENT, &number))
        return false;
    *moves = (size_t)number;
    return true;
}

bool seed_of(PyObject *value, uint64_t *seed)
{
    if (value != Py_None)
        return number_of(value, "seed", UINT64_MAX, GAMES_ERR_ARGUMENT, seed);
    PyObject *bytes = call_with(URANDOM, PyLong_FromSize_t(sizeof *seed));
    const char *random = bytes != NULL ? PyBytes_AsString(bytes) : NULL;
    if (random != NULL)
        memcpy(seed, random, sizeof *seed);
    Py_XDECREF(bytes);
    return random != NULL;
}

bool seat_of(PyObject *value, const games_state *state, int *seat)
{
    uint64_t number;
    if (!succeeds(state != NULL ? GAMES_OK : GAMES_ERR_ARGUMENT) ||
        !number_of(value, "seat", (uint64_t)games_state_players(state) - 1, GAMES_ERR_ARGUMENT,
                   &number))
        return false;
    *seat = (int)number;
    return true;
}

bool viewer_of(PyObject *value, const games_state *state, int *viewer)
{
    *viewer = value == Py_None ? GAMES_NOBODY : GAMES_EVERYTHING;
    if (value != Py_None && !PyUnicode_Check(value))
        return seat_of(value, state, viewer);
    if (value == Py_None || PyUnicode_CompareWithASCIIString(value, "everything") == 0)
        return true;
    refuse(GAMES_ERR_ARGUMENT, "A viewer is a seat, None or 'everything', not %R", value);
    return false;
}

static const char *utf8_of(PyObject *value, size_t *size)
{
    if (!is_instance(value, &PyUnicode_Type))
        return NULL;
    Py_ssize_t length = 0;
    const char *bytes = PyUnicode_AsUTF8AndSize(value, &length);
    *size = (size_t)length;
    if (bytes != NULL || !PyErr_ExceptionMatches(PyExc_UnicodeEncodeError))
        return bytes;
    PyErr_Clear();
    return refuse(GAMES_ERR_ENCODING, "");
}

const char *c_string_of(PyObject *value)
{
    size_t size;
    const char *bytes = utf8_of(value, &size);
    if (bytes != NULL && strlen(bytes) != size)
        return refuse(GAMES_ERR_SYNTAX, "The text holds a NUL character");
    return bytes;
}

const char *document_of(PyObject *value, size_t *size)
{
    if (PyBytes_Check(value)) {
        *size = (size_t)PyBytes_Size(value);
        return PyBytes_AsString(value);
    }
    if (!PyByteArray_Check(value))
        return utf8_of(value, size);
    *size = (size_t)PyByteArray_Size(value);
    return PyByteArray_AsString(value);
}

PyObject *names_of(PyObject *value, const char **names, size_t *count)
{
    if (value != NULL && !PyTuple_Check(value) && !is_instance(value, &PyList_Type))
        return NULL;
    PyObject *all = value != NULL ? PySequence_Tuple(value) : PyTuple_New(0);
    *count = all != NULL ? (size_t)PyTuple_Size(all) : 0;
    for (size_t i = 0; i < *count && i <= GAMES_MAX_SEATS; i++) {
        PyObject *name = PyTuple_GetItem(all, (Py_ssize_t)i);
        names[i] = name != Py_None ? c_string_of(name) : NULL;
        if (name != Py_None && names[i] == NULL) {
            Py_DECREF(all);
            return NULL;
        }
    }
    return all;
}

static void release(text *out)
{
    if (out->buffer != out->room)
        free(out->buffer);
}

bool text_grows(text *out)
{
    if (out->length < out->size)
        return false;
    release(out);
    out->size = out->length + 1;
    out->buffer = malloc(out->size);
    return out->buffer != NULL;
}

PyObject *str_of(text *written)
{
    if (written->buffer == NULL)
        return PyErr_NoMemory();
    PyObject *result = PyUnicode_FromStringAndSize(written->buffer, (Py_ssize_t)written->length);
    release(written);
    return result;
}
