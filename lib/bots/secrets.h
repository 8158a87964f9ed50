/* What a search learns beside its tree in a game with secrets, where nothing is proven and a node
 * gets too few visits to judge its moves alone. */
#ifndef LIB_BOTS_SECRETS_H
#define LIB_BOTS_SECRETS_H

#include "bots/tree.h"

enum { GAMES_FUTURES = 2048, GAMES_NOTED_MOVES = 256 };

/* A whole state, just after chance has moved, and the scores of all simulations that reached it. */
typedef struct games_future {
    uint64_t key;
    int64_t count;
    int64_t totals[GAMES_MAX_SEATS];
} games_future;

/* How a seat has scored with an action, at any node. */
typedef struct games_noted_move {
    int64_t total;
    int64_t count;
} games_noted_move;

typedef struct games_secrets {
    uint64_t seed;
    uint32_t worlds;     /* How many have been dealt. */
    int32_t lease;       /* What is left of the latest one's time. */
    int32_t wariness;    /* What a simulation takes from it if the other seats did badly. */
    int32_t usual_score; /* Recent means: the searcher's score, */
    int32_t spread;      /* its distance from that, */
    int32_t usual_rest;  /* and the sum of the other seats' scores. */
    games_noted_move moves[GAMES_MAX_SEATS][GAMES_NOTED_MOVES];
    games_future futures[GAMES_FUTURES];
} games_secrets;

void games_secrets_reset(games_secrets *secrets, const games_decision *decision, uint64_t seed);

/* Before each simulation: whether to deal a new world for it. */
bool games_secrets_next_world(games_secrets *secrets);
void games_secrets_restart_worlds(games_secrets *secrets);
/* After a simulation from `root`. It sets how long the world lasts. */
void games_secrets_note_result(games_secrets *secrets, const games_state *root,
                               const games_scores *scores);

void games_secrets_note_move(games_secrets *secrets, int seat, games_action action,
                             const games_scores *scores);
/* The node's untried edge whose action has done best elsewhere. There must be one. */
games_edge *games_secrets_likeliest(const games_secrets *secrets, const games_node *node,
                                    games_edge *edges, games_rng *rng);

/* The seed of a simulation's first chance move. They are few, so that lines meet in one future. */
uint64_t games_secrets_luck(const games_secrets *secrets, games_rng *rng);
/* The future with this key. A new one may take the place of another. */
games_future *games_secrets_future(games_secrets *secrets, uint64_t key);
/* Counts a simulation's scores, and replaces them with the future's means, which are less noisy. */
void games_future_average(games_future *future, int players, games_scores *scores);

#endif
