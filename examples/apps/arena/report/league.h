/* A round robin: its games as comparisons between two bots, and its cross-table. */
#ifndef ARENA_REPORT_LEAGUE_H
#define ARENA_REPORT_LEAGUE_H

#include "ratings.h"

typedef struct league {
    comparison *comparisons; /* Their bots are numbered as they first appear. */
    size_t count;
    size_t capacity;
    uint8_t members[MAX_BOTS]; /* By that number, as indexes into the roster. */
    int member_count;

    result turns[MAX_BOTS]; /* The last deal's games, or for two players its first. */
    int turn_count;
    bool deal_is_open;
} league;

/* The games of one deal must come together. */
void league_add(league *self, const result *game);

/* Gives two bots of the roster the same number if a chain of comparisons joins them. */
void league_groups(const league *self, int groups[MAX_BOTS]);

/* The ratings and the cross-table. Each array is by rank, the best first. */
typedef struct standings {
    int count;
    uint8_t bots[MAX_BOTS]; /* As indexes into the roster. */
    rating ratings[MAX_BOTS];
    double points[MAX_BOTS][MAX_BOTS]; /* What the first scored against the second. */
} standings;

/* Those of all the bots, then of each group that is also rated by itself. The caller frees them. */
standings *league_standings(const league *self, const roster *bots, int *count);

#endif
