#include "python/native/lists.h"

/* The first place from `at` on where they differ, or `count`. */
static size_t next_difference(const int32_t *a, const int32_t *b, size_t at, size_t count)
{
    enum { BLOCK = 16 };
    if (memcmp(a + at, b + at, (count - at) * sizeof *a) == 0)
        return count;
    while (at + BLOCK <= count && memcmp(a + at, b + at, sizeof(int32_t[BLOCK])) == 0)
        at += BLOCK;
    while (at < count && a[at] == b[at])
        at++;
    return at;
}

/* The items that are too many go from the first place that differs, and then the rest is put right.
 * False if that would take much of the work of a new list. */
static bool mend(PyObject *list, const int32_t *old_keys, const list_items *items)
{
    size_t count = items->count, old_count = (size_t)PyList_Size(list), budget = count / 8;
    if (old_count < count || old_count - count > budget)
        return false;
    size_t at = next_difference(old_keys, items->keys, 0, count), extra = old_count - count;
    if (PyList_SetSlice(list, (Py_ssize_t)at, (Py_ssize_t)(at + extra), NULL) < 0)
        return false;
    for (; (at = next_difference(old_keys + extra, items->keys, at, count)) < count; at++) {
        PyObject *item = budget-- > 0 ? items->make(items->context, items->keys[at]) : NULL;
        if (item == NULL)
            return false;
        PyList_SetItem(list, (Py_ssize_t)at, item);
    }
    return true;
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
