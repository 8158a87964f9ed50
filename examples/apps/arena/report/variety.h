/* How many of a run's games differed. */
#ifndef ARENA_REPORT_VARIETY_H
#define ARENA_REPORT_VARIETY_H

#include "arena/plan/result.h"

#include "shared/text/phrase.h"

enum { MOST_DISTINCT = 100000, VARIETY_SLOTS = 1 << 17 };

/* Zero it first. */
typedef struct variety {
    uint64_t games;    /* Those that have a fingerprint and no forfeit. */
    const char *which; /* If some were left out, the words that describe the rest. */
    uint64_t distinct; /* It stops at MOST_DISTINCT. */
    bool has_openings;
    uint64_t seen[VARIETY_SLOTS]; /* A hash set, in which 0 is a free slot. */
} variety;

void variety_add(variety *self, const result *game);

bool few_differed(const variety *self);

/* The count, with advice if it is low; "" if the games do not tell. */
phrase variety_text(const variety *self);

#endif
