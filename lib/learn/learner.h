/* What a game gives learn.h: its observations and its indexes. Once released, they never change. */
#ifndef LIB_LEARN_LEARNER_H
#define LIB_LEARN_LEARNER_H

#include "engine/game.h"
#include "learn/bits.h"

#include <games/learn.h>

/* Bounds for every game, so that the common code can work on the stack. */
enum { GAMES_MAX_PARTS = 40, GAMES_MAX_INDEXES = GAMES_MAX_ACTIONS, GAMES_MAX_NOTES = 4096 };

typedef struct games_part {
    const char *name;
    uint16_t offset;
    uint16_t rows; /* 0 for a part with one dimension. */
    uint16_t columns;
    uint8_t max;
} games_part;

/* All that follows from a spec, worked out once for a batch. */
typedef struct games_plan {
    games_spreader *spread; /* Set by the common code. */
    size_t size;            /* Of an observation. */
    size_t index_count;
    size_t notes_size;
    bool is_dealt;                     /* The start depends on the seed. */
    games_part parts[GAMES_MAX_PARTS]; /* One that this spec lacks has no name. */
    uint16_t marks[192];               /* For the game's own use. */
} games_plan;

/* Gives a part the next bytes of the observation. Parts are added in rising order. */
static inline void games_plan_add(games_plan *plan, int part, const char *name, int rows,
                                  int columns, int max)
{
    plan->parts[part] =
        (games_part){name, (uint16_t)plan->size, (uint16_t)rows, (uint16_t)columns, (uint8_t)max};
    plan->size += (size_t)(rows > 0 ? rows : 1) * (size_t)columns;
}

/* One game. Its notes are whatever it likes to keep, beside the state, to observe it faster. */
typedef struct games_row {
    const games_plan *plan;
    const games_state *state;
    void *notes;
} games_row;

/* The caller's arrays for a step. */
typedef struct games_outputs {
    uint8_t *observations;
    uint8_t *masks;
    int8_t *seats;
    float *rewards;
    uint8_t *ended;
} games_outputs;

/* The games of a batch: `count` of everything, one after another. */
typedef struct games_rows {
    const games_plan *plan;
    size_t count;
    games_state *states;
    uint8_t *notes;
    uint8_t *legal; /* The sets that `allow` fills. */
} games_rows;

/* A batch cuts an endless game off. */
static inline bool games_has_ended(const games_state *state)
{
    return games_is_over(state) || state->moves >= GAMES_MAX_BATCH_MOVES;
}

typedef struct games_learner {
    /* Fills a plan that is empty but for `spread`. */
    void (*plan)(const games_state *state, games_plan *plan);
    /* Fills the notes from any state. NULL without notes. */
    void (*take_notes)(const games_row *row);
    /* Writes every byte, from what that seat may know. */
    void (*observe)(const games_row *row, int seat, uint8_t *out);
    /* Adds the legal indexes to an empty set of bits, before the end. */
    void (*allow)(const games_row *row, uint8_t *legal);
    /* For an index below the count, before the end. The action need be right only if it is legal.
     */
    games_action (*action_at)(const games_plan *plan, const games_state *state, int32_t index);
    /* For a legal action. */
    int32_t (*index_of)(const games_plan *plan, const games_state *state, games_action action);
    /* Plays a legal action, and keeps the notes true. NULL to use `apply`. */
    void (*play)(const games_plan *plan, games_state *state, void *notes, games_action action);
    /* Where the seed plays no part, takes a game back to its start with less than a whole copy. May
     * be NULL. */
    void (*rewind)(games_state *state, const games_state *start);
    /* Overwrites a state with another of its spec, with less than a whole copy. May be NULL. */
    void (*copy)(games_state *into, const games_state *from);
    /* Starts to load what `play` and the others will read of a game, as its turn in the batch comes
     * near: the states of a batch do not fit in the nearer caches. The games_state itself is
     * loaded by then. May be NULL. */
    void (*prefetch)(const games_row *row, int32_t index);
    /* A whole step with no bots, for a game so small that calls would be most of its time. False,
     * with nothing changed, if an index is illegal. May be NULL. */
    bool (*step_all)(games_state *states, size_t count, const int32_t *indexes, games_outputs out);
    /* A step with no bots and legal indexes, for the rows from `first` on, until a game ends. It
     * returns that row, played but not shown, or else the count. May be NULL. */
    size_t (*step_until_end)(games_rows rows, size_t first, const int32_t *indexes,
                             games_outputs out);
} games_learner;

extern const games_learner games_plain_learner;

static inline const games_learner *games_learner_of(const games_rules *rules)
{
    return rules->shortcuts != NULL ? rules->shortcuts->learner : &games_plain_learner;
}

/* An `allow` for a game with at most GAMES_MAX_ACTIONS, from `legal` and `index_of`. */
void games_allow_each_move(const games_row *row, uint8_t *legal);

/* For a game whose actions are its indexes. */
games_action games_index_as_action(const games_plan *plan, const games_state *state, int32_t index);
int32_t games_action_as_index(const games_plan *plan, const games_state *state,
                              games_action action);

#endif
