/* Sums over results, and the intervals that follow from them. */
#ifndef ARENA_TALLY_H
#define ARENA_TALLY_H

#include "league.h"

enum { ROLES = BANG_RENEGADE + 1, MAX_MOVE_CAP = 1000000 };

typedef struct sample {
    uint64_t count;
    double sum;
    double squares;
} sample;

/* Samples are kept by role, and under BANG_NO_ROLE for all roles together. */
typedef struct tally {
    int players;
    uint64_t capped;
    uint64_t drawn;
    uint64_t salt;
    bool salts_differ;
    uint64_t forfeits[MAX_BOTS][BOT_NOT_RUN]; /* By cause. */
    uint64_t baseline_forfeits;
    league league;
    /* One value a game, the share of the bot's seats that won, since team-mates win together. */
    sample wins[MAX_BOTS][ROLES];
    sample moves_of[MAX_BOTS]; /* Without the games that a forfeit made short. */
    sample moves;
    uint64_t games_of_length[MAX_MOVE_CAP + 1];
    uint32_t shortest;
    uint32_t longest;

    /* The first bot's seat, against the baseline in the same seat and deal. */
    int challenger;
    int baseline;
    sample challenger_wins[ROLES];
    sample gain[ROLES];
} tally;

typedef struct interval {
    double low;
    double high;
} interval;

/* The games of one deal must come together. */
void tally_add(tally *totals, const result *game);

double mean_of(sample values);
double standard_error(sample values);

/* 95% intervals: Wilson's for values from 0 to 1, and the normal one for any mean. */
interval rate_interval(sample wins);
interval mean_interval(sample values);

#endif
