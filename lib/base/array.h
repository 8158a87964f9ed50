/* Arrays that grow at their end. */
#ifndef LIB_BASE_ARRAY_H
#define LIB_BASE_ARRAY_H

#include <stdint.h>
#include <stdlib.h>

/* The array, moved if need be, with room for one item after the first `count`.
 * NULL, with the array untouched, if memory runs out. */
static inline void *games_array_make_room(void *items, size_t count, size_t *capacity,
                                          size_t item_size)
{
    if (count < *capacity)
        return items;
    size_t larger = count > 0 ? 2 * count : 32;
    items = larger <= SIZE_MAX / item_size ? realloc(items, larger * item_size) : NULL;
    if (items != NULL)
        *capacity = larger;
    return items;
}

#endif
