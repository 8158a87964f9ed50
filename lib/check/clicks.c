/* A click on a cell of a grid plays the move that is named after that cell. */
#include "check/laws.h"

#include "items/items.h"
#include "text/span.h"

#include <string.h>

/* Two labels, in either order and any letter case, such as "d3". Two digits may be a number. */
static bool names_cell(games_span word, const games_grid *grid, int cell)
{
    char row = grid->row_labels[cell / grid->columns];
    char column = grid->column_labels[cell % grid->columns];
    if (games_span_number(word, UINT64_MAX, &(uint64_t){0}))
        return false;
    return games_span_is(word, (const char[]){column, row, '\0'}) ||
           games_span_is(word, (const char[]){row, column, '\0'});
}

/* The legal move whose name is `name` but for the word `at`, where it has this cell. */
static games_action move_named_after(games_trial *trial, const char *name, size_t at,
                                     const games_grid *grid, int cell)
{
    trial->effort += trial->legal_count / 8;
    for (size_t i = 0; i < trial->legal_count; i++) {
        games_move_name other = games_name_of(trial->rules, trial->legal[i]);
        if (strlen(other.text) != strlen(name))
            continue;
        bool is_named = names_cell((games_span){other.text + at, 2}, grid, cell);
        memcpy(other.text + at, name + at, 2);
        if (is_named && strcmp(other.text, name) == 0)
            return trial->legal[i];
    }
    return GAMES_NO_ACTION;
}

/* Both moves must be legal: where pieces fall, a click may well play the cell that they reach. */
static void check_click(games_trial *trial, const games_grid *grid, int cell, games_action action)
{
    games_move_name name = games_name_of(trial->rules, action);
    games_action meant = GAMES_NO_ACTION;
    games_span rest = games_span_of(name.text);
    for (games_span word; (word = games_span_word(&rest)).length > 0;) {
        if (names_cell(word, grid, cell))
            return;
        bool is_cell = false;
        for (int other = 0; word.length == 2 && other < grid->rows * grid->columns; other++)
            is_cell |= names_cell(word, grid, other);
        if (is_cell && meant == GAMES_NO_ACTION)
            meant = move_named_after(trial, name.text, (size_t)(word.text - name.text), grid, cell);
    }
    if (meant != GAMES_NO_ACTION)
        games_demand(trial, false,
                     "A click lands on the wrong cell: in '%s', the cell at row %c, column %c "
                     "plays '%s', and not '%s'. A cell plays the action `row * columns + column`, "
                     "counted from 0 at the top left, unless the grid has `actions`. Mend those, "
                     "or its labels.",
                     grid->name, grid->row_labels[cell / grid->columns],
                     grid->column_labels[cell % grid->columns], name.text, MOVE_NAME(trial, meant));
}

static void check_grid(void *context, const games_shown *shown)
{
    games_trial *trial = context;
    const games_grid *grid = shown->grid;
    if (grid == NULL || grid->row_labels == NULL || grid->column_labels == NULL)
        return;
    games_move_set legal = {0};
    games_add_legal(&legal, trial->state);
    for (int cell = 0; cell < grid->rows * grid->columns; cell++) {
        games_action action = games_grid_action(grid, cell);
        if (games_set_has(&legal, action))
            check_click(trial, grid, cell, action);
    }
    trial->effort += trial->legal_count / 4;
}

void games_law_clicks(games_trial *trial)
{
    games_walk_view(trial->state, trial->state->to_move, check_grid, trial);
}
