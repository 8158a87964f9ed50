/* The analyses that the server keeps, and the one thread that works on them all.
 *
 * An analysis outlives its table's stay in memory. The lock guards a list and some counts: it may
 * be taken under a table's lock, and is not held while a move is judged or an answer written. */
#ifndef TABLE_REVIEW_REVIEWER_H
#define TABLE_REVIEW_REVIEWER_H

#include "shared/json/analysis.h"
#include "table/seating/seating.h"

#include <pthread.h>

typedef struct review {
    char id[ID_LENGTH + 1]; /* Its table's. */
    analysis work;

    /* The reviewer's lock guards these. */
    struct review *next;
    size_t users;
    size_t judged;
    games_status failure;
    int64_t asked_at;
    int64_t spent_ms;
} review;

typedef struct reviewer {
    int64_t patience_ms; /* A review that nobody has asked about for this long pauses. */
    pthread_mutex_t lock;
    pthread_cond_t asked;
    pthread_t thread;
    bool has_thread, closing;
    review *reviews;
    size_t weight;
} reviewer;

/* A review as it stood when it was asked about. */
typedef struct progress {
    review *of;
    size_t judged;
    games_status failure; /* Why the next move cannot be judged, or GAMES_OK. */
} progress;

void reviewer_open(reviewer *self, const settings *limits);
void reviewer_close(reviewer *self);

/* Starts or continues the review of a table whose moves will not change, and waits for nothing.
 * The caller holds that table's lock. Unless it refuses, the review stays until it is released. */
refusal reviewer_ask(reviewer *self, const char *id, const games_record *record,
                     const seating *plan, progress *out);
void reviewer_release(reviewer *self, review *used);

/* For a new table, since a key gives it the id of any deleted one that had the same key. */
void reviewer_forget(reviewer *self, const char *id);

#endif
