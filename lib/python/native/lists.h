/* Lists of what numbers stand for. The stable ABI fills a list with a call for each item, but
 * copies one at once; so a long list is made by mending the last one, and copying that. */
#ifndef LIB_PYTHON_NATIVE_LISTS_H
#define LIB_PYTHON_NATIVE_LISTS_H

#include "python/native/binding.h"

#include <games/rules.h>

typedef struct list_items {
    PyObject *(*make)(void *context, int32_t key); /* A new reference. It runs no Python code. */
    void *context;
    const int32_t *keys;
    size_t count;
} list_items;

typedef struct last_list {
    PyObject *list; /* NULL at first, and while it is in use. */
    int32_t keys[GAMES_MAX_ACTIONS];
} last_list;

static inline PyObject *new_list(list_items items)
{
    PyObject *list = PyList_New((Py_ssize_t)items.count);
    for (size_t i = 0; list != NULL && i < items.count; i++) {
        PyObject *item = items.make(items.context, items.keys[i]);
        if (item == NULL)
            Py_CLEAR(list);
        else
            PyList_SetItem(list, (Py_ssize_t)i, item);
    }
    return list;
}

PyObject *mended_list(last_list *last, const list_items *items);

/* new_list(), for at most GAMES_MAX_ACTIONS. */
static inline PyObject *list_like(last_list *last, list_items items)
{
    enum { SHORT_LIST = 32 };
    return items.count <= SHORT_LIST ? new_list(items) : mended_list(last, &items);
}

#endif
