/* The grids and the fleets on the screen: side by side where they fit, or else stacked. */
#include "battleship_console.h"

enum { GAP = 4, PROMPT_LINES = 6, MAX_GRID_TEXT = 8192 };

/* In the library's boxes, where a line's first cell stands, and how far apart the cells are. */
enum { FIRST_CELL = 6, CELL_WIDTH = 4 };

/* What is shown of one fleet, from top to bottom. */
typedef struct panel {
    const session *table;
    int viewer;
    int seat;
    bool compact;
    int title_lines, grid_lines, ship_lines;
    bool sunk[BS_MAX_SIDE][BS_MAX_SIDE]; /* By row and column. */
} panel;

phrase ship_line(const session *table, int viewer, int seat, int index)
{
    bs_ship ship;
    require_ok(bs_game_ship(game_of(table), viewer, seat, index, &ship));
    bool sunk = bs_ship_is_sunk(&ship);
    phrase line = phrase_of("%s", ink(sunk ? DIM : PLAIN));
    APPEND_FROM(&line, bs_game_ship_title, game_of(table), index, language());
    if (*ship.name != '\0')
        append(&line, " (%d)", ship.length);
    if (ship.life < ship.length)
        append(&line, "%s", sunk ? TR(": sunk", " : coulé") : TR(": hit", " : touché"));
    append(&line, "%s", ink(PLAIN));
    return line;
}

static void mark_sunk_cells(panel *of)
{
    bs_coord cells[BS_MAX_SIDE * BS_MAX_SIDE];
    size_t count = bs_game_sunk_cells(game_of(of->table), of->viewer, of->seat, cells,
                                      sizeof cells / sizeof *cells);
    for (size_t i = 0; i < count; i++)
        of->sunk[cells[i].y][cells[i].x] = true;
}

static phrase mark_at(const panel *of, size_t x, size_t y, char mark)
{
    if (of->sunk[y][x])
        return phrase_of("%sX%s", ink(MAGENTA), ink(PLAIN));
    colour tint = mark == 'H' ? RED : mark == 'M' ? BLUE : mark == 'S' ? GREEN : DIM;
    return phrase_of("%s%c%s", ink(tint), mark == ' ' && of->compact ? '.' : mark, ink(PLAIN));
}

/* A compact grid is the library's without its rules and bars. */
static phrase grid_line(const panel *of, int number)
{
    char text[MAX_GRID_TEXT];
    bs_game_grid_text(game_of(of->table), of->viewer, of->seat, text, sizeof text);
    size_t width = strcspn(text, "\n");
    size_t boxed = (size_t)(of->compact ? 2 * number + 1 : number);
    const char *source = text + boxed * (width + 1);
    phrase line = {""};
    for (size_t at = 0; at < width; at++) {
        bool in_cell = at >= FIRST_CELL && (at - FIRST_CELL) % CELL_WIDTH == 0;
        append(&line, "%s", in_cell && of->compact ? " " : "");
        if (in_cell && boxed % 2 == 1 && boxed > 1)
            append(&line, "%s",
                   mark_at(of, (at - FIRST_CELL) / CELL_WIDTH, boxed / 2 - 1, source[at]).text);
        else if (in_cell || !of->compact || at == 1 || at == 2)
            append(&line, "%c", source[at]);
    }
    return line;
}

/* "" past the last. */
static phrase line_of(const panel *of, int number)
{
    if (number < of->title_lines) {
        phrase name = player_name(of->table, of->seat);
        bool own = of->seat == of->viewer || of->seat == of->table->owner;
        return phrase_of("%s%s%s", ink(BOLD), own ? TR("Your fleet", "Votre flotte") : name.text,
                         ink(PLAIN));
    }
    if ((number -= of->title_lines) < of->grid_lines)
        return grid_line(of, number);
    if ((number -= of->grid_lines) < of->ship_lines)
        return phrase_of("   %s", ship_line(of->table, of->viewer, of->seat, number).text);
    return (phrase){""};
}

static int height_of(const panel *of)
{
    return of->title_lines + of->grid_lines + of->ship_lines;
}

static int widest_line(const panel *of)
{
    int widest = 0;
    for (int number = 0; number < height_of(of); number++) {
        int width = width_of(line_of(of, number).text);
        widest = width > widest ? width : widest;
    }
    return widest;
}

static void show_pair(const panel *left, const panel *right)
{
    int column = widest_line(left) + GAP;
    for (int number = 0; number < height_of(left) || number < height_of(right); number++) {
        phrase line = line_of(left, number), beside = line_of(right, number);
        if (*beside.text != '\0')
            append(&line, "%*s%s", column - width_of(line.text), "", beside.text);
        append(&line, "\n");
        say_unbroken(line.text);
    }
}

/* A pipe always gets the library's boxes. A terminal gets them if it has the room. */
static bool needs_compact(const session *table)
{
    const bs_game *game = game_of(table);
    int boxed_width = CELL_WIDTH * (bs_game_width(game) + 1) + 1;
    int columns = is_solo(table) ? boxed_width : 2 * boxed_width + GAP;
    int lines = 2 * bs_game_height(game) + 3 + (is_solo(table) ? 0 : 1 + bs_game_ship_count(game));
    bool too_tall = screen_height() > 0 && lines + PROMPT_LINES > screen_height();
    return on_terminal() && (columns > screen_width() || too_tall);
}

void show_grids(const session *table, int viewer)
{
    bool compact = needs_compact(table), one_grid = is_solo(table) || is_placing(table);
    int rows = bs_game_height(game_of(table)), ships = bs_game_ship_count(game_of(table));
    int seat = viewer >= 0 ? viewer : table->owner >= 0 ? table->owner : 0;
    panel left = {table,
                  viewer,
                  seat,
                  compact,
                  .title_lines = !is_solo(table),
                  .grid_lines = compact ? rows + 1 : 2 * rows + 3,
                  .ship_lines = one_grid ? 0 : ships};
    panel right = left, none = {0};
    right.seat = 1 - seat;
    if (one_grid)
        right = (panel){table, viewer, seat, .ship_lines = ships};
    if (on_terminal()) {
        mark_sunk_cells(&left);
        mark_sunk_cells(&right);
    }
    if (is_solo(table) && !on_terminal()) {
        show_pair(&left, &none);
        return;
    }
    bool fits = widest_line(&left) + GAP + widest_line(&right) <= screen_width();
    say("\n");
    show_pair(&left, fits ? &right : &none);
    if (!fits) {
        say("\n");
        show_pair(&right, &none);
    }
}
