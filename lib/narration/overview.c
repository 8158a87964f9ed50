#include "narration/overview.h"

#include "engine/moves.h"
#include "items/json.h"
#include "json/write.h"

#include <games/state.h>

typedef struct page {
    const games_teller *teller;
    games_writer *out;
} page;

/* Its phrase, or else its name as words, which go in `room`: "dice_left" is "Dice left". */
static const char *title_of(const games_teller *teller, const char *name, games_key *room)
{
    const char *phrase = games_own_phrase(teller, "item", name);
    if (phrase != NULL)
        return phrase;
    *room = games_key_of("%s", name);
    for (char *at = room->text; *at != '\0'; at++)
        *at = (char)(*at == '_' ? ' ' : at == room->text ? games_upper(*at) : *at);
    return room->text;
}

/* "" for a value that is left out. A number goes in `room`. */
static const char *text_of(const games_teller *teller, const games_shown *shown, int row,
                           int column, games_key *room)
{
    if (shown->item.names != NULL)
        return games_own_word(teller, shown->item.names[games_rank_at(shown, row, column)]);
    games_writer out = games_writer_on(room->text, sizeof room->text);
    games_write_number(&out, games_value_at(shown, row, column));
    return room->text;
}

static void write_values(const page *on, const games_shown *shown, int row)
{
    size_t start = on->out->length;
    bool is_hidden = games_row_is_hidden(shown, row);
    for (int column = 0; !is_hidden && column < shown->width; column++) {
        games_key room;
        const char *value = text_of(on->teller, shown, row, column, &room);
        if (*value != '\0' && on->out->length > start)
            games_write(on->out, ", ");
        games_write(on->out, value);
    }
    if (on->out->length == start)
        SAY(on->out, on->teller->book, is_hidden ? "common.hidden" : "common.none");
    games_write_char(on->out, '\n');
}

/* A line of a grid: a label if the rows have any, then a character for each column. */
static void write_cell(games_writer *out, int column, char symbol)
{
    if (column > 0)
        games_write_char(out, ' ');
    games_write_char(out, symbol);
}

static void draw_grid(games_writer *out, const games_shown *shown)
{
    const games_grid *grid = shown->grid;
    if (grid->column_labels != NULL) {
        games_write(out, grid->row_labels != NULL ? "  " : "");
        for (int column = 0; column < grid->columns; column++)
            write_cell(out, column, grid->column_labels[column]);
        games_write_char(out, '\n');
    }
    for (int row = 0; row < grid->rows; row++) {
        if (grid->row_labels != NULL)
            games_write_format(out, "%c ", grid->row_labels[row]);
        for (int column = 0; column < grid->columns; column++)
            write_cell(out, column, grid->symbols[games_rank_at(shown, row, column)]);
        games_write_char(out, '\n');
    }
}

static void write_item(void *context, const games_shown *shown)
{
    const page *on = context;
    const games_teller *teller = on->teller;
    games_key room;
    const char *title = title_of(teller, shown->item.name, &room);
    if (*title == '\0') /* Bookkeeping, which is not for people. */
        return;
    SAY(on->out, teller->book, "common.heading", WORDS("title", title));
    games_write_char(on->out, shown->grid != NULL || shown->item.per_seat ? '\n' : ' ');
    if (shown->grid != NULL) {
        draw_grid(on->out, shown);
        for (int seat = 0; shown->grid->marks && seat < teller->state->players; seat++)
            SAY_LINE(on->out, teller->book, "common.mark", games_person(teller, "who", seat),
                     NAME("mark", KEY("%c", shown->grid->symbols[seat + 1])));
        return;
    }
    for (int row = 0; row < shown->rows; row++) {
        if (shown->item.per_seat) {
            games_write(on->out, "  ");
            SAY(on->out, teller->book, "common.heading", games_person(teller, "title", row));
            games_write_char(on->out, ' ');
        }
        write_values(on, shown, row);
    }
}

void games_write_overview(const games_teller *teller, games_writer *out)
{
    games_walk_view(teller->state, teller->viewer, write_item, &(page){teller, out});
}

static void write_lines_json(const page *on, const games_shown *shown)
{
    games_json_array(on->out, "lines");
    for (int row = 0; row < shown->rows; row++) {
        games_json_object(on->out, NULL);
        games_json_index(on->out, "seat", shown->item.per_seat ? row : GAMES_NOBODY);
        if (games_row_is_hidden(shown, row)) {
            games_json_null(on->out, "values");
        } else {
            games_json_array(on->out, "values");
            for (int column = 0; column < shown->width; column++) {
                games_key room;
                const char *value = text_of(on->teller, shown, row, column, &room);
                if (*value != '\0')
                    games_json_string(on->out, NULL, value);
            }
            games_json_end_array(on->out);
        }
        games_json_end_object(on->out);
    }
    games_json_end_array(on->out);
}

static void write_moves_json(const page *on, const games_grid *grid)
{
    const games_state *state = on->teller->state;
    games_move_set legal = {0};
    if (on->teller->viewer == state->to_move || on->teller->viewer == GAMES_EVERYTHING)
        games_add_legal(&legal, state);
    games_json_array(on->out, "moves");
    for (int row = 0, cell = 0; row < grid->rows; row++) {
        games_json_array(on->out, NULL);
        for (int column = 0; column < grid->columns; column++, cell++) {
            games_action action = games_grid_action(grid, cell);
            if (games_set_has(&legal, action))
                games_json_string(on->out, NULL, games_name_of(state->rules, action).text);
            else
                games_json_null(on->out, NULL);
        }
        games_json_end_array(on->out);
    }
    games_json_end_array(on->out);
}

static void write_item_json(void *context, const games_shown *shown)
{
    const page *on = context;
    const games_grid *grid = shown->grid;
    games_key room;
    const char *title = title_of(on->teller, shown->item.name, &room);
    if (*title == '\0')
        return;
    games_json_object(on->out, NULL);
    games_json_string(on->out, "name", shown->item.name);
    games_json_string(on->out, "title", title);
    if (grid == NULL) {
        write_lines_json(on, shown);
    } else {
        games_json_string(on->out, "symbols", grid->symbols);
        games_json_bool(on->out, "marks", grid->marks);
        games_json_string(on->out, "row_labels", grid->row_labels);
        games_json_string(on->out, "column_labels", grid->column_labels);
        games_write_grid(shown, "rows", on->out);
        write_moves_json(on, grid);
    }
    games_json_end_object(on->out);
}

void games_write_titled_items(const games_teller *teller, games_writer *out)
{
    games_walk_view(teller->state, teller->viewer, write_item_json, &(page){teller, out});
}
