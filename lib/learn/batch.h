/* The inside of a games_batch, and what is done to one row. */
#ifndef LIB_LEARN_BATCH_H
#define LIB_LEARN_BATCH_H

#include "engine/start.h"
#include "learn/history.h"
#include "learn/learner.h"

#include <games/bot.h>

/* A row's part in a copy within its batch. Zero outside of one. */
typedef struct games_transfer {
    uint32_t source;  /* 1 more than the row that it is to get. */
    uint32_t readers; /* The rows that are still to get it. */
} games_transfer;

/* What has come into a row, which its seeds are made from. */
typedef struct games_series {
    uint64_t deals;
    uint64_t guests; /* The games that were loaded or copied there since the last deal. */
} games_series;

struct games_batch {
    games_source source; /* Of every deal, but for its seed. */
    size_t state_size;
    const games_learner *learner;
    games_plan plan;
    size_t count;
    uint64_t seed;
    char spec[GAMES_MAX_SPEC + 1]; /* Which the settings borrow. */
    games_setting settings[GAMES_MAX_OPTIONS];
    games_bot *bots[GAMES_MAX_SEATS];
    unsigned bot_seats;
    games_restart restart;
    bool must_reset;
    bool has_begun;  /* The first deals of this seed have been shown or played. */
    bool has_guests; /* Some row may hold an ended game, or one that this batch did not deal. */

    games_state *model; /* A start, to copy where the seed plays no part. */
    /* A game is these three. They have a spare row at the end, for copies that run in a circle. */
    unsigned char *states;
    unsigned char *notes;
    int8_t *last_seats;        /* Those that the caller played last. */
    games_history **histories; /* NULL if no records are kept. */
    games_transfer *transfers;
    int32_t *indexes;
    games_series *series;
    /* The batch's own copy of the masks, since the caller may write on theirs. */
    uint8_t *legal;
    size_t legal_size;
    bool legal_is_stale; /* A learner's `step_all` does not keep it. */
};

static inline games_state *games_state_at(const games_batch *batch, size_t i)
{
    return (games_state *)(batch->states + i * batch->state_size);
}

static inline games_row games_row_at(const games_batch *batch, size_t i)
{
    return (games_row){&batch->plan, games_state_at(batch, i),
                       batch->notes + i * batch->plan.notes_size};
}

/* Brings a row's set of legal indexes up to date. */
static inline const uint8_t *games_row_allow(games_batch *batch, size_t i)
{
    games_row row = games_row_at(batch, i);
    uint8_t *legal = memset(batch->legal + i * batch->legal_size, 0, batch->legal_size);
    if (!games_has_ended(row.state))
        batch->learner->allow(&row, legal);
    return legal;
}

/* Takes up the state that has just been put in a row, and lets the bots play. */
games_status games_row_begin(games_batch *batch, size_t i);

/* Gives a row its next deal in which the caller has a move. */
games_status games_row_restart(games_batch *batch, size_t i);

#endif
