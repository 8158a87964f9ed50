/* Monte Carlo tree search, for any game. */
#ifndef LIB_BOTS_SEARCH_H
#define LIB_BOTS_SEARCH_H

#include "bots/tree.h"

#include <games/extras.h>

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

/* NULL if memory runs out. */
games_search *games_search_new(void);
void games_search_free(games_search *search);

/* Searches among one legal move or more. It stops early once all is proven. */
games_status games_search_run(games_search *search, games_decision *decision);

/* After a run, each of the decision's `legal_count` moves, in an order of its own. */
games_searched_move games_search_move(const games_search *search, size_t index);
/* After a run, the move to play. */
games_action games_search_best(const games_search *search);

#endif
