/* Chances as shades, from the lightest for the least to the darkest for the most. */
#ifndef PLAY_ODDS_SHADING_H
#define PLAY_ODDS_SHADING_H

#include <games/games.h>

#include <stdbool.h>

/* What stands for the hint's own move. */
#define HINT_MARK '*'

enum {
    MAX_SHADED_SIDE = (int)BS_MAX_SIDE > (int)MNK_MAX_SIDE ? (int)BS_MAX_SIDE : (int)MNK_MAX_SIDE
};

typedef struct shaded_cell {
    char mark; /* Shown in place of a shade, unless it is 0. */
    double chance;
} shaded_cell;

typedef struct shaded_grid {
    int width, height;
    bool has_lettered_columns;
    shaded_cell cells[MAX_SHADED_SIDE][MAX_SHADED_SIDE]; /* By row and column. */
} shaded_grid;

/* The shade of a chance, on a scale from `least` to `most`. */
const char *shade_of(double chance, double least, double most);

/* The title, the grid, and a key to the shades that it uses. */
void show_shaded(const shaded_grid *grid, const char *title);

#endif
