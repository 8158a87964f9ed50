/* Sums over results. */
#ifndef ARENA_REPORT_TALLY_H
#define ARENA_REPORT_TALLY_H

#include "intervals.h"
#include "league.h"
#include "variety.h"

enum { ROLES = BANG_RENEGADE + 1 };

/* Samples are kept by role, and under BANG_NO_ROLE for all roles together. */
typedef struct tally {
    int players;
    bool has_scores;
    uint64_t capped;
    uint64_t drawn;
    uint64_t salt;
    bool salts_differ;
    uint64_t forfeits[MAX_BOTS][BOT_NOT_RUN]; /* By cause. */
    uint64_t baseline_forfeits;
    league league;
    variety variety;
    /* One value a game, the share of the bot's seats that won, since team-mates win together. */
    sample wins[MAX_BOTS][ROLES];
    sample scores[MAX_BOTS];   /* Likewise the mean of its seats, in a game from outside. */
    sample moves_of[MAX_BOTS]; /* Without the games that a forfeit made short. */
    sample moves;
    uint64_t games_of_length[MAX_MOVE_CAP + 1];
    uint32_t shortest;
    uint32_t longest;

    /* The first bot's seat, against the baseline in the same seat. */
    int challenger;
    int baseline;
    sample challenger_wins[ROLES];
    sample baseline_wins[ROLES];
    bool is_unpaired;   /* Whether the baseline had deals of its own, */
    sample gain[ROLES]; /* for then these differences within pairs mean nothing. */
} tally;

/* The games of one deal must come together. */
void tally_add(tally *totals, const result *game);

/* For a game of two seats or more. */
bool is_draw(const result *game);

/* For how far the first bot's win rate is above the baseline's. */
interval gain_interval(const tally *totals, int role);

#endif
