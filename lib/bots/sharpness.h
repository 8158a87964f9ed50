/* From an estimate by random play to one for good players, by a game's `sharpness`. */
#ifndef LIB_BOTS_SHARPNESS_H
#define LIB_BOTS_SHARPNESS_H

#include "bots/tree.h"

/* The mean score of a seat in games that some seats win and others lose. It is what a seat with no
 * lead can expect, whether one seat wins or a team. */
typedef struct games_par {
    int64_t total;
    int64_t count;
} games_par;

void games_par_note(games_par *par, int players, const games_scores *scores);

/* Multiplies a value's log odds, counted from par, or from 0 if all seats have scored alike. */
double games_sharpen(double value, double sharpness, games_par par);

#endif
