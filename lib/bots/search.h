/* Monte Carlo tree search, for any game. */
#ifndef LIB_BOTS_SEARCH_H
#define LIB_BOTS_SEARCH_H

#include "bots/tree.h"

/* A search's memory, which serves one decision after another. */
typedef struct games_search games_search;

/* What a search found of one move, for the seat that plays it. */
typedef struct games_searched_move {
    games_action action;
    uint32_t visits;
    double value; /* The proven score, or else the mean of its simulations: 0 if it had none. */
    games_proof proof;
    uint32_t length; /* Of a proven line, this move included. Otherwise 0. */
} games_searched_move;

/* A search ends at either limit. */
typedef struct games_budget {
    uint32_t simulations;
    uint64_t work; /* In moves played, or the like, so that it bounds the time of any game. */
} games_budget;

/* What a spec's `simulations` stand for: 0 is the default. */
games_budget games_search_budget(int simulations);
/* A small budget, for a bot that people can beat. */
games_budget games_search_light_budget(size_t legal_count);

/* NULL if memory runs out. */
games_search *games_search_new(void);
void games_search_free(games_search *search);

/* Searches among one legal move or more. It stops early once all is proven. If the decision wants
 * evaluations, it then spends the budget again to measure each move, and keeps its choice. */
games_status games_search_run(games_search *search, games_decision *decision, games_budget budget);

/* After a run, each of the decision's `legal_count` moves, in an order of its own. */
games_searched_move games_search_move(const games_search *search, size_t index);
/* After a run, the move to play. */
games_action games_search_best(const games_search *search);

#endif
