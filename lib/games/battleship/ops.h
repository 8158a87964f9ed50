/* The entries of the table in ops.c that have no header of their own. */
#ifndef LIB_GAMES_BATTLESHIP_OPS_H
#define LIB_GAMES_BATTLESHIP_OPS_H

#include <games/extras.h>

/* words/ */
extern const games_phrase bs_en_phrases[], bs_fr_phrases[];
extern const games_narrator bs_narrator;

/* bots/strategy.c */
extern const games_strategy bs_strategy;

/* learn/learner.c */
extern const struct games_learner bs_learner;

#endif
