/* The items and grids that a game's `view` shows, in one form, and what is derived from them. */
#ifndef LIB_ITEMS_ITEMS_H
#define LIB_ITEMS_ITEMS_H

#include "base/base.h"

#include <games/rules.h>

enum { GAMES_MAX_SIDE = 64 }; /* Of a grid. */

/* An item or a grid as rows of numbers. */
typedef struct games_shown {
    games_item item;
    const games_grid *grid; /* NULL for an item. */
    int rows;               /* The grid's, or the seats, or else 1. */
    int width;
} games_shown;

typedef void games_visitor(void *context, const games_shown *shown);

/* Calls `visit` for each, in order. A game with its own JSON has none. */
void games_walk_view(const games_state *state, int viewer, games_visitor *visit, void *context);

static inline bool games_row_is_hidden(const games_shown *shown, int row)
{
    return shown->item.per_seat ? shown->item.hidden >> row & 1 : shown->item.hidden != 0;
}

static inline int games_value_at(const games_shown *shown, int row, int column)
{
    return shown->item.values[row * shown->width + column];
}

/* A value counted from `min`. It stays within the bounds even if the game does not, and so can be
 * an index. */
static inline int games_rank_at(const games_shown *shown, int row, int column)
{
    int value = games_value_at(shown, row, column);
    value = value > shown->item.max ? shown->item.max : value;
    return value > shown->item.min ? value - shown->item.min : 0;
}

/* The bytes of one value in an observation. */
static inline int games_value_bytes(const games_shown *shown)
{
    return shown->item.max - shown->item.min > UINT8_MAX ? 2 : 1;
}

/* A grid of marks is observed as a plane for each seat. */
static inline size_t games_observed_bytes(const games_shown *shown, int players)
{
    int each = shown->grid != NULL && shown->grid->marks ? players : games_value_bytes(shown);
    return (size_t)shown->rows * (size_t)shown->width * (size_t)each;
}

/* A hash of all that is shown. */
uint64_t games_hash_items(const games_state *state, int viewer);

#endif
