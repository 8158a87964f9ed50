/* A whole training, from random weights: rounds of self-play, each followed by descent. */
#ifndef TESTS_GAMES_MNK_TRAINING_COURSE_H
#define TESTS_GAMES_MNK_TRAINING_COURSE_H

#include "games/mnk/bots/learnt/network.h"

#include <stdio.h>

typedef struct course {
    int rounds;
    size_t samples;                 /* How many a round plays for. */
    int steps;                      /* Of descent in a round. */
    long first_budget, last_budget; /* Of a move. A deep search is wasted on poor weights. */
} course;

/* The same course always gives the same weights. Progress goes to `log`, unless that is NULL. */
games_status train(const course *plan, FILE *log, mnk_weights *weights);

#endif
