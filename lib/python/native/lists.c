#include "python/native/lists.h"

/* How many places agree. After items are taken out of a list, that is where the first one was, and
 * it is found with no branch to mispredict. */
static size_t count_alike(const int32_t *a, const int32_t *b, size_t count)
{
    uint32_t alike = 0;
    for (size_t i = 0; i < count; i++)
        alike += a[i] == b[i];
    return alike;
}

/* Replaces the items from `at` to `end` whose keys differ, if the budget allows. */
static bool replace(PyObject *list, const int32_t *old_keys, const list_items *items, size_t at,
                    size_t end, size_t *budget)
{
    while (memcmp(old_keys + at, items->keys + at, (end - at) * sizeof *old_keys) != 0) {
        while (old_keys[at] == items->keys[at])
            at++;
        PyObject *item = (*budget)-- > 0 ? items->make(items->context, items->keys[at]) : NULL;
        if (item == NULL)
            return false;
        PyList_SetItem(list, (Py_ssize_t)at++, item);
    }
    return true;
}

/* The items that are too many go from the likeliest place, and then the rest is put right. False if
 * that would take much of the work of a new list. */
static bool mend(PyObject *list, const int32_t *old_keys, const list_items *items)
{
    size_t count = items->count, old_count = (size_t)PyList_Size(list), budget = count / 8;
    if (old_count < count || old_count - count > budget)
        return false;
    size_t at = count_alike(old_keys, items->keys, count), extra = old_count - count;
    return PyList_SetSlice(list, (Py_ssize_t)at, (Py_ssize_t)(at + extra), NULL) == 0 &&
           replace(list, old_keys, items, 0, at, &budget) &&
           replace(list, old_keys + extra, items, at, count, &budget);
}

/* A new list can set off a finalizer, which may ask for another. It then finds no last one. */
PyObject *mended_list(last_list *last, const list_items *items)
{
    PyObject *list = last->list;
    last->list = NULL;
    if (list == NULL || !mend(list, last->keys, items)) {
        Py_XDECREF(list);
        if (PyErr_Occurred() != NULL || (list = new_list(*items)) == NULL)
            return NULL;
    }
    PyObject *copy = PyList_GetSlice(list, 0, (Py_ssize_t)items->count);
    Py_XDECREF(last->list);
    last->list = list;
    memcpy(last->keys, items->keys, items->count * sizeof *items->keys);
    return copy;
}
