/* The grids and the fleets on the screen: side by side where they fit, or else stacked. */
#include "battleship_console.h"

#include "console/fail.h"
#include "console/language.h"
#include "console/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAP = 4, PROMPT_LINES = 6, MAX_GRID_TEXT = 8192 };

/* One grid, as a viewer sees it. */
typedef struct sight {
    const session *table;
    int viewer;
    int seat;
    bool compact;
} sight;

static void write_mark(char mark, FILE *out)
{
    fprintf(out, "%s%c%s",
            ink(mark == 'H'   ? RED
                : mark == 'M' ? BLUE
                : mark == 'S' ? GREEN
                              : DIM),
            mark, ink(PLAIN));
}

static void write_boxed(sight of, FILE *out)
{
    char text[MAX_GRID_TEXT];
    bs_game_grid_text(game_of(of.table), of.viewer, of.seat, text, sizeof text);
    int line = 0;
    for (const char *each = text; *each != '\0'; line += *each++ == '\n') {
        bool in_heading = line < 2;
        if (!in_heading && strchr("HMS", *each) != NULL)
            write_mark(*each, out);
        else
            fputc(*each, out);
    }
}

static void write_compact(sight of, FILE *out)
{
    static const char marks[] = {[BS_MARK_UNKNOWN] = '.',
                                 [BS_MARK_WATER] = '.',
                                 [BS_MARK_SHIP] = 'S',
                                 [BS_MARK_MISS] = 'M',
                                 [BS_MARK_HIT] = 'H'};
    const bs_game *game = game_of(of.table);
    fputs("  ", out);
    for (int x = 0; x < bs_game_width(game); x++)
        fprintf(out, " %c", 'A' + x);
    for (int y = 0; y < bs_game_height(game); y++) {
        fprintf(out, "\n%2d", y);
        for (int x = 0; x < bs_game_width(game); x++) {
            fputc(' ', out);
            write_mark(marks[bs_game_cell(game, of.viewer, of.seat, (bs_coord){x, y})], out);
        }
    }
    fputc('\n', out);
}

static void write_grid(sight of, FILE *out)
{
    (of.compact ? write_compact : write_boxed)(of, out);
}

static void write_fleet(sight of, FILE *out)
{
    const bs_game *game = game_of(of.table);
    for (int index = 0; index < bs_game_ship_count(game); index++) {
        bs_ship ship;
        require_ok(bs_game_ship(game, of.viewer, of.seat, index, &ship));
        bool sunk = bs_ship_is_sunk(&ship);
        const char *damage = ship.life < ship.length ? TR(" hit", " touché") : "";
        fprintf(out, "   %s%s%s%s\n", sunk ? ink(DIM) : "", ship_label(game, index).text,
                sunk ? TR(" sunk", " coulé") : damage, sunk ? ink(PLAIN) : "");
    }
}

static void write_titled_grid(sight of, FILE *out)
{
    fputs(ink(BOLD), out);
    if (session_people(of.table) == 1)
        fputs(session_is_bot(of.table, of.seat)
                  ? TR("The computer's fleet", "Flotte de l'ordinateur")
                  : TR("Your fleet", "Votre flotte"),
              out);
    else
        fprintf(out, "%s%s", player_name(of.table, of.seat).text,
                of.seat == of.viewer ? TR(" (your fleet)", " (votre flotte)") : "");
    fprintf(out, "%s\n", ink(PLAIN));
    write_grid(of, out);
}

static void write_side(sight of, FILE *out)
{
    write_titled_grid(of, out);
    write_fleet(of, out);
}

/* What a writer gives, as lines that the caller frees. */
static char *panel(void (*writer)(sight, FILE *), sight of)
{
    char *text = NULL;
    size_t size;
    FILE *out = require(open_memstream(&text, &size));
    writer(of, out);
    return require(fclose(out) == 0 ? text : NULL);
}

/* Takes the first line off `text`, and returns its length. */
static size_t take_line(const char **text)
{
    size_t length = strcspn(*text, "\n");
    *text += length + ((*text)[length] != '\0');
    return length;
}

static int widest_line(const char *text)
{
    int widest = 0;
    for (const char *line = text; *line != '\0'; line = text) {
        int width = text_width(line, take_line(&text));
        widest = width > widest ? width : widest;
    }
    return widest;
}

static void print_pair(const char *left, const char *right)
{
    int column = widest_line(left) + GAP;
    if (column + widest_line(right) > screen_width()) {
        say_unbroken(left);
        say_unbroken("\n");
        say_unbroken(right);
        return;
    }
    while (*left != '\0' || *right != '\0') {
        const char *first = left, *second = right;
        size_t first_length = take_line(&left);
        size_t second_length = take_line(&right);
        int padding = second_length > 0 ? column - text_width(first, first_length) : 0;
        char row[MAX_GRID_TEXT];
        snprintf(row, sizeof row, "%.*s%*s%.*s\n", (int)first_length, first, padding, "",
                 (int)second_length, second);
        say_unbroken(row);
    }
}

/* A pipe always gets the library's boxes. A terminal gets them if it has the room. */
static bool needs_compact(const session *table)
{
    const bs_game *game = game_of(table);
    int boxed_width = 4 * bs_game_width(game) + 5;
    int columns = is_solo(table) ? boxed_width : 2 * boxed_width + GAP;
    int lines = 2 * bs_game_height(game) + 3 + (is_solo(table) ? 0 : 1 + bs_game_ship_count(game));
    bool too_tall = screen_height() > 0 && lines + PROMPT_LINES > screen_height();
    return on_terminal() && (columns > screen_width() || too_tall);
}

void show_grids(const session *table, int viewer)
{
    sight own = {table, viewer, viewer >= 0 ? viewer : 0, needs_compact(table)};
    sight other = {table, viewer, 1 - own.seat, own.compact};
    bool solo = is_solo(table);
    if (solo && !on_terminal()) {
        write_grid(own, stdout);
        return;
    }
    bool placing = bs_game_next_ship(game_of(table)) != BS_NO_SHIP;
    char *left = panel(solo ? write_grid : placing ? write_titled_grid : write_side, own);
    char *right = solo || placing ? panel(write_fleet, own) : panel(write_side, other);
    say("\n");
    print_pair(left, right);
    free(left);
    free(right);
}
