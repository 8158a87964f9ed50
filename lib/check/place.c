#include "check/place.h"

#include "check/shape.h"
#include "items/items.h"

typedef struct finder {
    const games_state *state;
    size_t byte;
    size_t distance; /* To the nearest item so far, or 0 inside one. */
    games_key words;
} finder;

static games_key element(const games_shown *shown, size_t index)
{
    const games_item *item = &shown->item;
    size_t width = (size_t)shown->width;
    if (shown->grid != NULL || (item->per_seat && item->count > 0))
        return games_key_of("%s[%zu][%zu]", item->name, index / width, index % width);
    if (item->per_seat || item->count > 0)
        return games_key_of("%s[%zu]", item->name, index);
    return games_key_of("the item '%s'", item->name);
}

static void consider(void *context, const games_shown *shown)
{
    finder *find = context;
    size_t first = (uintptr_t)shown->item.values - (uintptr_t)find->state;
    if (first >= find->state->rules->state_size)
        return; /* It is shown as a copy. */
    size_t end = first + (size_t)shown->rows * (size_t)shown->width * sizeof(int);
    size_t byte = find->byte - find->byte % sizeof(int);
    bool is_before = byte < first;
    size_t distance = is_before ? first - byte : byte >= end ? byte - end + 1 : 0;
    if (distance >= find->distance)
        return;
    find->distance = distance;
    if (distance == 0) {
        find->words = games_key_of("%s (byte %zu of the struct)",
                                   element(shown, (byte - first) / sizeof(int)).text, find->byte);
        return;
    }
    size_t gap = is_before ? first - find->byte : find->byte - end;
    find->words = games_key_of("the member at byte %zu of the struct (%s %s the item '%s')",
                               find->byte, distance <= sizeof(int) ? "just" : KEY("%zu bytes", gap),
                               is_before ? "before" : "after", shown->item.name);
}

games_key games_differing_place(const games_state *a, const games_state *b)
{
    size_t byte = games_first_other_byte(a, b);
    finder find = {a, byte, SIZE_MAX, games_key_of("the member at byte %zu of the struct", byte)};
    games_walk_view(a, GAMES_EVERYTHING, consider, &find);
    return find.words;
}
