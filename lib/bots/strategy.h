/* How the bots of one game choose. */
#ifndef LIB_BOTS_STRATEGY_H
#define LIB_BOTS_STRATEGY_H

#include "base/rng.h"
#include "engine/game.h"

/* One decision, among at least two legal moves. */
typedef struct games_decision {
    /* The true state. Read it only as the seat to move may, or resample a copy for that seat. */
    const games_state *state;
    const games_action *legal;
    size_t legal_count;
    int simulations; /* The search budget from the spec, or 0 for the game's default. */
    games_rng rng;
    /* Zeroed at first, then kept for the bot's later decisions in any game of this kind. It may
     * save time, but must never change a choice. */
    void *scratch;
} games_decision;

/* It fails only if memory runs out. */
typedef games_status games_chooser(games_decision *decision, games_action *action);

/* With no choosers, the game has only random moves, at every level. */
typedef struct games_strategy {
    games_chooser *normal;
    games_chooser *hard;
    /* For a game that uniform moves may never finish: the move of `random`, or GAMES_NO_ACTION to
     * leave it uniform. May be NULL. */
    games_action (*steer_random)(games_decision *decision);
    size_t scratch_size;
    void (*release)(void *scratch); /* Frees what the scratch points to. May be NULL. */
} games_strategy;

EACH_GAME(DECLARE_PART, strategy)

/* The best of the moves offered so far, with ties broken uniformly at random. */
typedef struct games_best {
    games_action action;
    int64_t worth;
    uint32_t ties; /* 0 until a move has been offered. */
} games_best;

static inline void games_best_offer(games_best *best, games_action action, int64_t worth,
                                    games_rng *rng)
{
    if (best->ties == 0 || worth > best->worth)
        *best = (games_best){action, worth, 1};
    else if (worth == best->worth && games_rng_below(rng, ++best->ties) == 0)
        best->action = action;
}

#endif
