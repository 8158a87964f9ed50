/* Which bot gives hints and reviews: `perfect` where it is quick, and otherwise `hard`. */
#ifndef SHARED_ADVICE_ADVISER_H
#define SHARED_ADVICE_ADVISER_H

#include <games/bot.h>

/* All zeros at first. */
typedef struct advisers {
    games_bot *perfect, *hard;
} advisers;

/* NULL if memory runs out. */
games_bot *adviser_for(advisers *both, const games_state *state);

/* Frees their memory. They can still be used. */
void dismiss_advisers(advisers *both);

#endif
