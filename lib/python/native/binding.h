/* What every class of the native module is made with. Only Python's stable ABI is used, so one
 * build serves each version from 3.10 on.
 *
 * A function that gives NULL or false has raised an exception. An object may be used before its
 * __init__, with a NULL handle, which the library refuses; so no __init__ runs twice. */
#ifndef LIB_PYTHON_NATIVE_BINDING_H
#define LIB_PYTHON_NATIVE_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <structmember.h>

#include "tables.h"

#include <games/games.h>

enum { MOST_PARAMETERS = 5 };

typedef struct signature {
    const char *name;
    Py_ssize_t required, count;
    const char *parameters[MOST_PARAMETERS];
} signature;

/* Puts the arguments of a call in the order of its parameters. One that is left out is None. */
bool bind_arguments(const signature *of, PyObject *const *arguments, Py_ssize_t count,
                    PyObject *keywords, PyObject **given);

/* Starts the body of a method of _native.pyi, which has `self`, and its arguments in `given`. */
// NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type.
#define METHOD(type, name)                                                                         \
    static PyObject *name##_body(type *self, PyObject *const *given);                              \
    static PyObject *name(PyObject *self, PyObject *const *arguments, Py_ssize_t length,           \
                          PyObject *keywords)                                                      \
    {                                                                                              \
        static const signature of = name##_SIGNATURE;                                              \
        PyObject *given[MOST_PARAMETERS];                                                          \
        if (keywords == NULL && length == of.count)                                                \
            return name##_body((type *)self, arguments);                                           \
        return bind_arguments(&of, arguments, length, keywords, given)                             \
                   ? name##_body((type *)self, given)                                              \
                   : NULL;                                                                         \
    }                                                                                              \
    static PyObject *name##_body(type *self MAYBE_UNUSED, PyObject *const *given MAYBE_UNUSED)

#define PROPERTY(type, name)                                                                       \
    static PyObject *name##_body(type *self);                                                      \
    static PyObject *name(PyObject *self, void *closure MAYBE_UNUSED)                              \
    {                                                                                              \
        return name##_body((type *)self);                                                          \
    }                                                                                              \
    static PyObject *name##_body(type *self)
// NOLINTEND(bugprone-macro-parentheses)

#ifdef __GNUC__
#define MAYBE_UNUSED __attribute__((unused))
#else
#define MAYBE_UNUSED
#endif

/* ISO C has no conversion between a function and the `void *` that Python keeps it in. */
typedef union slot {
    void (*function)(void);
    void *pointer;
} slot;

typedef struct class_slot {
    int number;
    slot value;
} class_slot;

#define SLOT(number, function)                                                                     \
    {                                                                                              \
        number,                                                                                    \
        {                                                                                          \
            (void (*)(void))(function)                                                             \
        }                                                                                          \
    }

/* A class of _native.pyi. Its slots end with a 0. */
typedef struct class_spec {
    const char *name;
    size_t size;
    bool is_final;
    const char *doc;
    PyMethodDef *methods;
    PyGetSetDef *properties;
    PyMemberDef *members; /* Or NULL. */
    class_slot slots[8];
    PyTypeObject *type; /* Set by add_class(). */
} class_spec;

bool add_class(PyObject *module, class_spec *spec);

/* A zeroed object, whose __init__ has not run. */
void *new_object(PyTypeObject *type);

/* The end of a `tp_dealloc`. */
void free_object(void *object);

bool is_instance(PyObject *object, PyTypeObject *type);

/* For an __init__, which is given the handle that it is about to set. */
bool is_blank(const void *handle);

/* What the module needs from Python's side. */
typedef enum python_name {
    ERROR_CLASS,
    EVALUATION_CLASS,
    JUDGEMENT_CLASS,
    STEP_CLASS,
    PARTS_OF,
    COPY_ATTRIBUTES,
    JSON_LOADS,
    JSON_DUMPS,
    HTML_ESCAPE,
    URANDOM,
    PATH_CLASS,
    ARRAY_CLASS,
    DTYPE_CLASS
} python_name;

/* Borrowed. It is imported when it is first needed. */
PyObject *imported(python_name name);

/* A call with one argument, whose reference it takes, and which may be NULL after a failure. */
PyObject *call_with(python_name function, PyObject *argument);

/* A NamedTuple of those items, whose reference it takes likewise. */
PyObject *named_tuple(python_name class, PyObject *items);

/* These raise a libgames.Error, and give NULL. The format is PyUnicode_FromFormat()'s. */
void *refuse(games_status status, const char *format, ...);
void *refuse_with(const games_error *error);

/* True for GAMES_OK. */
bool succeeds(games_status status);

/* None for GAMES_OK. */
static inline PyObject *none_if_ok(games_status status)
{
    return status == GAMES_OK || succeeds(status) ? Py_NewRef(Py_None) : NULL;
}

#endif
