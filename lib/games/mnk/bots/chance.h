/* From the search's score to the expected result of a game between two `hard` players. */
#ifndef LIB_GAMES_MNK_BOTS_CHANCE_H
#define LIB_GAMES_MNK_BOTS_CHANCE_H

#include "games/mnk/bots/analysis.h"

/* The value, from -1 to 1, of a move in the analysis's position that scores `behind` less than
 * `score`. */
double mnk_value_of(const mnk_analysis *analysis, int score, int behind);

#endif
