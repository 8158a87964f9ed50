/* Elo ratings, from who beat whom. */
#ifndef ARENA_REPORT_RATINGS_H
#define ARENA_REPORT_RATINGS_H

#include "arena/plan/result.h"
#include "intervals.h"

/* How two bots did against each other on one deal. */
typedef struct comparison {
    uint8_t first, second;
    uint8_t half_points; /* The first's: 0, 1 or 2. */
    bool opens_deal;
} comparison;

typedef struct rating {
    double elo;
    interval range; /* An end is infinite if no comparison bounds it. */
    int group;      /* The same for bots that have scored against each other, both ways, directly or
                       through others. */
} rating;

/* Rates `bots` bots, numbered from 0, around a mean of 0. */
void rate(const comparison *comparisons, size_t count, int bots, rating *ratings);

#endif
