#include "items/json.h"

#include "json/write.h"

#include <string.h>

static void write_symbols(const games_shown *shown, int row, games_writer *out)
{
    char text[GAMES_MAX_SIDE + 1];
    const char *symbols = shown->grid->symbols;
    int column = 0;
    for (; column < shown->width && column < GAMES_MAX_SIDE; column++)
        text[column] = symbols[games_rank_at(shown, row, column)];
    text[column] = '\0';
    games_json_string(out, NULL, text);
}

static void write_winning_cells(const games_shown *shown, games_writer *out)
{
    const bool *winning = shown->grid->winning;
    int count = shown->rows * shown->width;
    /* Most grids have none, which memchr soon tells. */
    bool has_any = memchr(winning, true, (size_t)count * sizeof *winning) != NULL;
    games_json_array(out, "winning_cells");
    for (int cell = 0; has_any && cell < count; cell++) {
        if (winning[cell]) {
            games_json_object(out, NULL);
            games_json_int(out, "row", cell / shown->width);
            games_json_int(out, "column", cell % shown->width);
            games_json_end_object(out);
        }
    }
    games_json_end_array(out);
}

void games_write_grid(const games_shown *shown, const char *key, games_writer *out)
{
    games_json_array(out, key);
    for (int row = 0; row < shown->rows; row++)
        write_symbols(shown, row, out);
    games_json_end_array(out);
    if (shown->grid->winning != NULL)
        write_winning_cells(shown, out);
}

static void write_row(const games_shown *shown, int row, const char *key, games_writer *out)
{
    if (games_row_is_hidden(shown, row)) {
        games_json_null(out, key);
    } else if (shown->item.count == 0) {
        games_json_int(out, key, games_value_at(shown, row, 0));
    } else {
        games_json_array(out, key);
        for (int column = 0; column < shown->width; column++)
            games_json_int(out, NULL, games_value_at(shown, row, column));
        games_json_end_array(out);
    }
}

static void write_item(void *out, const games_shown *shown)
{
    if (shown->grid != NULL) {
        games_write_grid(shown, shown->item.name, out);
    } else if (shown->item.per_seat) {
        games_json_array(out, shown->item.name);
        for (int seat = 0; seat < shown->rows; seat++)
            write_row(shown, seat, NULL, out);
        games_json_end_array(out);
    } else {
        write_row(shown, 0, shown->item.name, out);
    }
}

void games_write_items(const games_state *state, int viewer, games_writer *out)
{
    games_walk_view(state, viewer, write_item, out);
}

static void read_symbols(const games_shown *shown, games_field row, int *values)
{
    char text[GAMES_MAX_SIDE + 1];
    const char *symbols = shown->grid->symbols;
    size_t length = games_field_text(row, text, sizeof text).length;
    bool fits = length == (size_t)shown->width;
    for (size_t column = 0; fits && column < length; column++) {
        const char *symbol = strchr(symbols, text[column]);
        fits = symbol != NULL;
        values[column] = fits ? (int)(symbol - symbols) : 0;
    }
    games_field_expect(row, fits);
}

/* A hidden row is null, and is left as it is. */
static void read_row(const games_shown *shown, games_field row, int *values)
{
    const games_item *item = &shown->item;
    if (shown->grid != NULL) {
        read_symbols(shown, row, values);
    } else if (games_field_is_null(row)) {
        return;
    } else if (item->count > 0) {
        GAMES_FOR_ITEMS (value, row, item->count, item->count)
            *values++ = games_field_int(value, item->min, item->max);
    } else {
        *values = games_field_int(row, item->min, item->max);
    }
}

static void read_values(const games_shown *shown, games_field view, int *values)
{
    games_field field = games_field_at(view, shown->item.name);
    if (shown->grid == NULL && !shown->item.per_seat) {
        read_row(shown, field, values);
        return;
    }
    GAMES_FOR_ITEMS (row, field, shown->rows, shown->rows) {
        read_row(shown, row, values);
        values += shown->width;
    }
}

typedef struct destination {
    games_field view;
    void *start;
    size_t size;
    const char *name; /* Of the one item that is wanted. */
    bool is_filled;
} destination;

static size_t bytes_of(const games_shown *shown)
{
    return (size_t)shown->rows * (size_t)shown->width * sizeof(int);
}

static void read_if_in_state(void *context, const games_shown *shown)
{
    destination *state = context;
    uintptr_t offset = (uintptr_t)shown->item.values - (uintptr_t)state->start;
    if (offset >= sizeof(games_state) && offset < state->size &&
        bytes_of(shown) <= state->size - offset)
        read_values(shown, state->view, (int *)((unsigned char *)state->start + offset));
}

void games_read_items(games_state *state, int viewer, games_field view)
{
    games_walk_view(state, viewer, read_if_in_state,
                    &(destination){view, state, .size = state->rules->state_size});
}

static void read_if_named(void *context, const games_shown *shown)
{
    destination *array = context;
    if (strcmp(shown->item.name, array->name) == 0 && bytes_of(shown) <= array->size) {
        read_values(shown, array->view, array->start);
        array->is_filled = true;
    }
}

bool games_read_item(const games_state *state, int viewer, games_field view, const char *name,
                     int *values, size_t capacity)
{
    destination array = {view, values, capacity * sizeof *values, name, false};
    games_walk_view(state, viewer, read_if_named, &array);
    return array.is_filled;
}
