/* From an estimate by random play to one for good players, by a game's `sharpness`. */
#ifndef LIB_BOTS_SHARPNESS_H
#define LIB_BOTS_SHARPNESS_H

#include "bots/tree.h"

/* What a seat with no lead can expect, whether one seat wins or a team: the mean result of the
 * seats that are still in the game. Only games in which scores differ count. */
typedef struct games_par {
    int64_t games;
    int64_t total;       /* Of their scores, each counted from a loss. */
    uint32_t contenders; /* The seats that have not lost every time. */
} games_par;

void games_par_note(games_par *par, int players, const games_scores *scores);

/* Multiplies a value's log odds, counted from par. */
double games_sharpen(double value, double sharpness, games_par par);

#endif
