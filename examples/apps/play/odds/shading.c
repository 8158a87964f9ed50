#include "shading.h"

#include "shared/advice/outlook.h"
#include "shared/text/language.h"
#include "shared/text/output.h"

enum { SHADES = 4 };

static const char *const shades[SHADES] = {"░", "▒", "▓", "█"};

typedef struct range {
    double least, most; /* It is empty if `most` is the smaller. */
} range;

static int level_of(double chance, double least, double most)
{
    return chance < most ? (int)((chance - least) / (most - least) * (SHADES - 1e-9)) : SHADES - 1;
}

const char *shade_of(double chance, double least, double most)
{
    return shades[level_of(chance, least, most)];
}

static void widen(range *so_far, double chance)
{
    so_far->least = chance < so_far->least ? chance : so_far->least;
    so_far->most = chance > so_far->most ? chance : so_far->most;
}

/* Differences too small to read as a percentage get no shades of their own. */
static range scale_of(const shaded_grid *grid)
{
    range all = {1, 0};
    for (int row = 0; row < grid->height; row++)
        for (int column = 0; column < grid->width; column++)
            if (grid->cells[row][column].mark == 0 || grid->cells[row][column].mark == HINT_MARK)
                widen(&all, grid->cells[row][column].chance);
    const double narrowest = 0.02 * SHADES;
    return all.most - all.least < narrowest ? (range){all.most - narrowest, all.most} : all;
}

static void show_key(const range used[SHADES], const shaded_cell *hinted)
{
    /* A line may break between two entries, but not inside one. */
    phrase key = {""};
    if (hinted != NULL)
        append(&key, "%c\u00a0%s  ", HINT_MARK, percent(hinted->chance).text);
    for (int level = SHADES - 1; level >= 0; level--) {
        if (used[level].most < used[level].least)
            continue;
        phrase least = percent(used[level].least), most = percent(used[level].most);
        append(&key, "%s\u00a0", shades[level]);
        if (strcmp(least.text, most.text) != 0)
            append(&key, "%.*s-", (int)strspn(least.text, "0123456789"), least.text);
        append(&key, "%s  ", most.text);
    }
    say_wrapped(0, "%.*s", (int)strlen(key.text) - 2, key.text);
}

void show_shaded(const shaded_grid *grid, const char *title)
{
    /* The cells stand where the console of each game draws them. */
    bool lettered = grid->has_lettered_columns;
    int digits = !lettered && (grid->width > 10 || grid->height > 10) ? 2 : 1;
    int margin = lettered ? 2 : digits;
    phrase line = phrase_of("%*s", margin, "");
    for (int column = 0; column < grid->width; column++)
        append(&line, lettered ? " %*c" : " %*d", digits, lettered ? 'A' + column : column);
    say_wrapped(0, "\n%s", title);
    say_unbroken(phrase_of("%s\n", line.text).text);

    range scale = scale_of(grid), used[SHADES] = {{1, 0}, {1, 0}, {1, 0}, {1, 0}};
    const shaded_cell *hinted = NULL;
    for (int row = 0; row < grid->height; row++) {
        line = phrase_of("%*d", margin, row);
        for (int column = 0; column < grid->width; column++) {
            const shaded_cell *cell = &grid->cells[row][column];
            hinted = cell->mark == HINT_MARK ? cell : hinted;
            if (cell->mark != 0) {
                append(&line, " %*c", digits, cell->mark);
                continue;
            }
            int level = level_of(cell->chance, scale.least, scale.most);
            widen(&used[level], cell->chance);
            append(&line, " %s%s", shades[level], digits > 1 ? shades[level] : "");
        }
        say_unbroken(phrase_of("%s\n", line.text).text);
    }
    show_key(used, hinted);
}
