#include "grids.h"

#include "table/common/fields.h"

#include <games/rules.h>

/* A view is walked twice: to note its cells, and then to compare them. */
typedef struct comparison {
    games_view base;
    int cells[GAMES_MAX_OBSERVATION];
    size_t walked;
    json_t *changes;
} comparison;

static void skip_item(games_view *out, const games_item *item)
{
    (void)out;
    (void)item;
}

static void note_grid(games_view *out, const games_grid *grid)
{
    comparison *self = (comparison *)out;
    for (int i = 0; i < grid->rows * grid->columns && self->walked < GAMES_MAX_OBSERVATION; i++)
        self->cells[self->walked++] = grid->cells[i];
}

static void compare_grid(games_view *out, const games_grid *grid)
{
    comparison *self = (comparison *)out;
    json_t *changed = json_array();
    for (int i = 0; i < grid->rows * grid->columns && self->walked < GAMES_MAX_OBSERVATION; i++)
        if (self->cells[self->walked++] != grid->cells[i])
            changed = with_item(changed, json_integer(i));
    self->changes = with_field(self->changes, grid->name, changed);
}

json_t *changed_cells(const games_state *before, const games_state *after, int viewer)
{
    comparison self = {.base = {skip_item, note_grid}, .changes = json_object()};
    before->rules->view(before, viewer, &self.base);
    self.base.show_grid = compare_grid;
    self.walked = 0;
    after->rules->view(after, viewer, &self.base);
    return self.changes;
}
