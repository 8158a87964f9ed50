#include "python/native/binding.h"

static bool refuse_call(const signature *of, const char *fault, const char *parameter)
{
    PyErr_Format(PyExc_TypeError, "%s() %s '%s'", of->name, fault, parameter);
    return false;
}

bool bind_arguments(const signature *of, PyObject *const *arguments, Py_ssize_t count,
                    PyObject *keywords, PyObject **given)
{
    if (count > of->count) {
        PyErr_Format(PyExc_TypeError, "%s() takes at most %zd arguments, not %zd", of->name,
                     of->count, count);
        return false;
    }
    for (Py_ssize_t i = 0; i < of->count; i++)
        given[i] = i < count ? arguments[i] : NULL;
    for (Py_ssize_t k = 0; keywords != NULL && k < PyTuple_Size(keywords); k++) {
        const char *keyword = PyUnicode_AsUTF8AndSize(PyTuple_GetItem(keywords, k), NULL);
        if (keyword == NULL)
            return false;
        Py_ssize_t i = 0;
        while (i < of->count && strcmp(keyword, of->parameters[i]) != 0)
            i++;
        if (i >= of->count || given[i] != NULL)
            return refuse_call(of, i < of->count ? "got two values for" : "has no parameter",
                               keyword);
        given[i] = arguments[count + k];
    }
    for (Py_ssize_t i = 0; i < of->count; i++) {
        if (given[i] == NULL && i < of->required)
            return refuse_call(of, "needs its argument", of->parameters[i]);
        given[i] = given[i] != NULL ? given[i] : Py_None;
    }
    return true;
}

bool add_class(PyObject *module, class_spec *spec)
{
    static PyMemberDef no_members[1];
    PyType_Slot slots[16] = {{Py_tp_doc, (void *)spec->doc},
                             {Py_tp_methods, spec->methods},
                             {Py_tp_getset, spec->properties},
                             {Py_tp_members, spec->members != NULL ? spec->members : no_members}};
    for (size_t i = 0; spec->slots[i].number != 0; i++)
        slots[4 + i] = (PyType_Slot){spec->slots[i].number, spec->slots[i].value.pointer};
    unsigned flags = Py_TPFLAGS_DEFAULT | (spec->is_final ? 0 : Py_TPFLAGS_BASETYPE);
    spec->type = (PyTypeObject *)PyType_FromSpec(
        &(PyType_Spec){spec->name, (int)spec->size, 0, flags, slots});
    return spec->type != NULL && PyModule_AddType(module, spec->type) == 0;
}

void *new_object(PyTypeObject *type)
{
    return PyType_GenericAlloc(type, 0);
}

void free_object(void *object)
{
    PyTypeObject *type = Py_TYPE((PyObject *)object);
    ((freefunc)(slot){.pointer = PyType_GetSlot(type, Py_tp_free)}.function)(object);
    Py_DECREF(type);
}

bool is_instance(PyObject *object, PyTypeObject *type)
{
    if (PyObject_TypeCheck(object, type))
        return true;
    PyObject *expected = PyObject_GetAttrString((PyObject *)type, "__name__");
    PyObject *found = PyObject_GetAttrString((PyObject *)Py_TYPE(object), "__name__");
    if (expected != NULL && found != NULL)
        PyErr_Format(PyExc_TypeError, "Expected a %S, not %S", expected, found);
    Py_XDECREF(expected);
    Py_XDECREF(found);
    return false;
}

bool is_blank(const void *handle)
{
    if (handle != NULL)
        PyErr_SetString(PyExc_TypeError, "This object has been made already");
    return handle == NULL;
}

PyObject *imported(python_name name)
{
    static struct {
        const char *module, *name;
        PyObject *object;
    } known[] = {[ERROR_CLASS] = {"libgames._error", "Error", NULL},
                 [EVALUATION_CLASS] = {"libgames._results", "Evaluation", NULL},
                 [JUDGEMENT_CLASS] = {"libgames._results", "Judgement", NULL},
                 [STEP_CLASS] = {"libgames._results", "Step", NULL},
                 [PARTS_OF] = {"libgames._results", "parts_of", NULL},
                 [COPY_ATTRIBUTES] = {"libgames._results", "copy_attributes", NULL},
                 [JSON_LOADS] = {"json", "loads", NULL},
                 [JSON_DUMPS] = {"libgames._results", "json_of", NULL},
                 [HTML_ESCAPE] = {"html", "escape", NULL},
                 [URANDOM] = {"os", "urandom", NULL},
                 [PATH_CLASS] = {"pathlib", "Path", NULL},
                 [ARRAY_CLASS] = {"numpy", "ndarray", NULL},
                 [DTYPE_CLASS] = {"numpy", "dtype", NULL}};
    if (known[name].object == NULL) {
        PyObject *module = PyImport_ImportModule(known[name].module);
        if (module == NULL)
            return NULL;
        known[name].object = PyObject_GetAttrString(module, known[name].name);
        Py_DECREF(module);
    }
    return known[name].object;
}

PyObject *call_with(python_name function, PyObject *argument)
{
    PyObject *callable = argument != NULL ? imported(function) : NULL;
    PyObject *result =
        callable != NULL ? PyObject_CallFunctionObjArgs(callable, argument, NULL) : NULL;
    Py_XDECREF(argument);
    return result;
}

/* tuple.__new__(class, items), since the class's own is written in Python, and slow. */
PyObject *named_tuple(python_name class, PyObject *items)
{
    newfunc make = (newfunc)(slot){.pointer = PyType_GetSlot(&PyTuple_Type, Py_tp_new)}.function;
    PyObject *type = items != NULL ? imported(class) : NULL;
    PyObject *arguments = type != NULL ? PyTuple_Pack(1, items) : NULL;
    PyObject *result = arguments != NULL ? make((PyTypeObject *)type, arguments, NULL) : NULL;
    Py_XDECREF(arguments);
    Py_XDECREF(items);
    return result;
}

static void *raise_error(games_status status, PyObject *message, int line, int column)
{
    PyObject *class = message != NULL ? imported(ERROR_CLASS) : NULL;
    PyObject *error =
        class != NULL ? PyObject_CallFunction(class, "iOii", status, message, line, column) : NULL;
    if (error != NULL)
        PyErr_SetObject(class, error);
    Py_XDECREF(error);
    Py_XDECREF(message);
    return NULL;
}

void *refuse(games_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    PyObject *message = PyUnicode_FromFormatV(format, arguments);
    va_end(arguments);
    return raise_error(status, message, 0, 0);
}

void *refuse_with(const games_error *error)
{
    return raise_error(error->status, PyUnicode_FromFormat("%s", error->message), error->line,
                       error->column);
}

bool succeeds(games_status status)
{
    if (status != GAMES_OK)
        refuse(status, "");
    return status == GAMES_OK;
}
