#include "grids.h"

#include "fields.h"

#include <games/rules.h>
#include <games/state.h>

/* A view is walked twice: to note its cells, and then to compare them. */
typedef struct comparison {
    games_view base;
    int cells[GAMES_MAX_OBSERVATION];
    bool plays_move[GAMES_MAX_OBSERVATION];
    size_t walked;
    games_action move;
    json_t *changed;
    json_t *played;
} comparison;

static void skip_item(games_view *out, const games_item *item)
{
    (void)out;
    (void)item;
}

static void note_grid(games_view *out, const games_grid *grid)
{
    comparison *self = (comparison *)out;
    for (int i = 0; i < grid->rows * grid->columns && self->walked < GAMES_MAX_OBSERVATION; i++) {
        games_action click = games_grid_action(grid, i);
        self->plays_move[self->walked] = click != GAMES_NO_ACTION && click == self->move;
        self->cells[self->walked++] = grid->cells[i];
    }
}

static void compare_grid(games_view *out, const games_grid *grid)
{
    comparison *self = (comparison *)out;
    json_t *changed = json_array(), *played = json_array();
    for (int i = 0; i < grid->rows * grid->columns && self->walked < GAMES_MAX_OBSERVATION; i++) {
        size_t noted = self->walked++;
        if (self->cells[noted] == grid->cells[i])
            continue;
        changed = with_item(changed, json_integer(i));
        if (self->plays_move[noted])
            played = with_item(played, json_integer(i));
    }
    self->changed = with_field(self->changed, grid->name, changed);
    self->played = with_field(self->played, grid->name, played);
}

json_t *changed_cells(const games_state *before, games_action move, const games_state *after,
                      int viewer)
{
    /* In a game with secrets, another seat's move may be one. */
    bool is_known = before->rules->resample == NULL || viewer == GAMES_EVERYTHING ||
                    viewer == games_state_to_move(before);
    comparison self = {.base = {.show = skip_item, .show_grid = note_grid},
                       .move = is_known ? move : GAMES_NO_ACTION,
                       .changed = json_object(),
                       .played = json_object()};
    before->rules->view(before, viewer, &self.base);
    self.base.show_grid = compare_grid;
    self.walked = 0;
    after->rules->view(after, viewer, &self.base);
    return json_pack("{soso}", "changed", self.changed, "played", self.played);
}
