#include "items/items.h"

#include "base/hash.h"

#include <string.h>

typedef struct walk {
    games_view calls; /* First, so that the rest can be found from it. */
    int players;
    games_visitor *visit;
    void *context;
} walk;

static void show(games_view *out, const games_item *item)
{
    walk *on = (walk *)out;
    on->visit(on->context, &(games_shown){*item, NULL, item->per_seat ? on->players : 1,
                                          item->count > 0 ? item->count : 1});
}

static void show_grid(games_view *out, const games_grid *grid)
{
    walk *on = (walk *)out;
    int symbols = grid->symbols != NULL ? (int)strlen(grid->symbols) : 0;
    games_item cells = {grid->name, grid->cells, .count = grid->columns, .max = symbols - 1};
    on->visit(on->context, &(games_shown){cells, grid, grid->rows, grid->columns});
}

void games_walk_view(const games_state *state, int viewer, games_visitor *visit, void *context)
{
    walk on = {{show, show_grid, NULL}, state->players, visit, context};
    state->rules->view(state, viewer, &on.calls);
}

static void add_to_hash(void *context, const games_shown *shown)
{
    uint64_t hash = *(uint64_t *)context;
    for (int row = 0; row < shown->rows; row++) {
        if (games_row_is_hidden(shown, row))
            hash = games_hash(hash, (uint64_t)1 << 32);
        else
            for (int column = 0; column < shown->width; column++)
                hash = games_hash(hash, (uint32_t)games_value_at(shown, row, column));
    }
    *(uint64_t *)context = hash;
}

uint64_t games_hash_items(const games_state *state, int viewer)
{
    uint64_t hash = 0;
    games_walk_view(state, viewer, add_to_hash, &hash);
    return hash;
}
