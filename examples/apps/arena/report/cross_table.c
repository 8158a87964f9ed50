#include "cross_table.h"

#include "shared/text/output.h"
#include "shared/text/phrase.h"
#include "shared/text/safe_text.h"

#include <math.h>
#include <stdlib.h>

enum { RANK_WIDTH = 3, RATING_WIDTH = 23, CELL_WIDTH = 6, SHORT_CELL_WIDTH = 4, SHORT_NAME = 16 };

static void print_bound(double elo)
{
    if (isinf(elo))
        printf("%5s", elo > 0 ? "+inf" : "-inf");
    else
        printf("%+5ld", lround(elo));
}

static void print_cell(const standings *self, int row, int column, bool is_short)
{
    double all = self->points[row][column] + self->points[column][row];
    double score = all > 0 ? 100 * self->points[row][column] / all : 0;
    if (all == 0)
        printf("%*s", is_short ? SHORT_CELL_WIDTH : CELL_WIDTH, "-");
    else if (is_short) /* 0 and 100 are kept for every point lost or won. */
        printf("%*.0f", SHORT_CELL_WIDTH,
               score > 0 && score < 100 ? fmin(fmax(score, 1), 99) : score);
    else
        printf("%*.1f", CELL_WIDTH, score);
}

static void print_ratings(const standings *self, const roster *bots, int width, bool with_cells)
{
    printf("%2s %-*s %6s  %14s%s", "", width, "bot", "Elo", "95% interval", with_cells ? " " : "");
    for (int column = 0; with_cells && column < self->count; column++)
        printf("%*d", CELL_WIDTH, column + 1);
    for (int row = 0; row < self->count; row++) {
        rating its = self->ratings[row];
        putchar('\n');
        print_label(phrase_of("%2d %s", row + 1, bots->names[self->bots[row]]).text,
                    RANK_WIDTH + width);
        printf(" %+6ld  ", lround(its.elo));
        print_bound(its.range.low);
        printf(" to ");
        print_bound(its.range.high);
        printf("%s", with_cells ? " " : "");
        for (int column = 0; with_cells && column < self->count; column++)
            print_cell(self, row, column, false);
    }
    putchar('\n');
}

/* Without its middle, since names often differ only at their ends. */
static phrase shortened(const char *name, int width)
{
    if (width_of(name) <= width)
        return phrase_of("%s", name);
    size_t kept = 0, length;
    const char *end = name;
    while (width_of(end) > width / 3 && decode_utf8(end, &length) > 0)
        end += length;
    while (decode_utf8(name + kept, &length) > 0 &&
           text_width(name, kept + length) + width_of(end) < width)
        kept += length;
    return phrase_of("%.*s…%s", (int)kept, name, end);
}

/* In whole numbers, a few columns at a time. The ranks tell whom a shortened name means. */
static void print_in_parts(const standings *self, const roster *bots, int width)
{
    width = width < SHORT_NAME ? width : SHORT_NAME;
    int most = (window_width() - RANK_WIDTH - width) / SHORT_CELL_WIDTH;
    int parts = most > 0 ? (self->count + most - 1) / most : self->count;
    for (int part = 0; part < parts; part++) {
        int first = part * self->count / parts, end = (part + 1) * self->count / parts;
        printf("\n%*s", RANK_WIDTH + width, "");
        for (int column = first; column < end; column++)
            printf("%*d", SHORT_CELL_WIDTH, column + 1);
        for (int row = 0; row < self->count; row++) {
            printf("\n%2d ", row + 1);
            print_label(shortened(bots->names[self->bots[row]], width).text, width);
            for (int column = first; column < end; column++)
                print_cell(self, row, column, true);
        }
        putchar('\n');
    }
}

void print_league(const league *self, const roster *bots)
{
    int count, width = name_width(bots, (int)strlen("bot"), RANK_WIDTH + RATING_WIDTH);
    standings *all = league_standings(self, bots, &count);
    say("\nRatings, and the cross-table: each row's score against each column, in %%\n");
    for (int i = 0; i < count; i++) {
        if (i > 0)
            say("\nThe same within a group, from its own games alone\n");
        bool fits =
            RANK_WIDTH + width + RATING_WIDTH + 1 + all[i].count * CELL_WIDTH <= window_width();
        print_ratings(&all[i], bots, width, fits);
        if (!fits && i == 0) /* A group's cells are among those of the whole. */
            print_in_parts(&all[i], bots, width);
    }
    free(all);
}
