/* A bot's numbers, as people read them. */
#ifndef SHARED_ADVICE_OUTLOOK_H
#define SHARED_ADVICE_OUTLOOK_H

#include "shared/text/phrase.h"

#include <games/games.h>

/* A chance from 0 to 1, such as "62%". Only a certainty is 0% or 100%. */
phrase percent(double chance);

/* The chance of winning after a move, with a draw as half a win. It is 0 or 1 only if proven. */
double chance_after(const games_evaluation *move);

/* What a move of the state's game promises: "62% chance", "a sure draw", "about 9.5 shots to come".
 */
phrase outlook_of(const games_state *state, const games_evaluation *move);

#endif
