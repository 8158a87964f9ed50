/* What a search has learnt: a node for each position, which all the ways to it share. */
#ifndef LIB_BOTS_TREE_H
#define LIB_BOTS_TREE_H

#include "engine/game.h"

#include <games/extras.h>

/* Estimates are integers, so that every platform makes the same choice. This is a score of 1. */
enum { GAMES_FULL_SCORE = 1 << 14 };

/* A faulty game's score may be out of bounds, or no number. */
static inline int16_t games_fixed_point(double score)
{
    return (int16_t)((score > -1 ? (score < 1 ? score : 1) : -1) * GAMES_FULL_SCORE);
}

static inline uint32_t games_square_root(uint32_t square)
{
    uint32_t root = 0;
    for (uint32_t bit = 1U << 15; bit != 0; bit >>= 1)
        root |= (root | bit) * (root | bit) <= square ? bit : 0;
    return root;
}

typedef struct games_scores {
    int16_t of[GAMES_MAX_SEATS]; /* In fixed point. */
} games_scores;

typedef enum games_proof {
    GAMES_UNPROVEN,
    GAMES_SCORE_PROVEN, /* The length is that of one proof: a quicker win may exist. */
    GAMES_LENGTH_PROVEN /* The length is exact too. */
} games_proof;

/* A move. Its figures are for the seat that plays it. */
typedef struct games_edge {
    int32_t mean;
    uint16_t doubt; /* Falls as the square root of `visits`. */
    uint8_t proof;
    games_action action;
    uint32_t child; /* 0 unless the move is known always to lead to that one node. */
    uint32_t visits;
    int64_t total;
} games_edge;

typedef struct games_node {
    uint64_t key;
    uint32_t visits;
    uint32_t first_edge;
    uint16_t edge_count; /* 0 until its second visit, which most nodes never get. */
    uint16_t tried;      /* The edges that have been visited come first. */
    uint8_t seat;
    uint8_t proof;
    uint16_t outcome;  /* If it is proven: an index into the tree's outcomes. */
    uint32_t length;   /* If it is proven: the moves to the end. */
    uint32_t fallback; /* The node that its best proven move leads to, or 0. */
} games_node;

/* How a game ends. No two of a tree are alike. */
typedef struct games_outcome {
    double scores[GAMES_MAX_SEATS];
    games_scores fixed;
    int sole_winner; /* The seat that has 1 while all others have -1, or GAMES_NOBODY. */
} games_outcome;

typedef struct games_tree_size {
    uint32_t nodes, edges, outcomes;
} games_tree_size;

/* Zeroed at first. Node 0 is the root. A tree that is full stops growing. */
typedef struct games_tree {
    games_node *nodes;
    games_edge *edges;
    games_outcome *outcomes;
    uint32_t *slots; /* A hash table of nodes, with 0 for none. */
    uint32_t slot_mask;
    games_tree_size used, room;
    void *memory; /* Holds the four arrays. */
    size_t bytes;
} games_tree;

/* Leaves only the root with its edges, and room for a search of that size, up to 64 MiB. */
games_status games_tree_reset(games_tree *tree, const games_decision *decision,
                              uint32_t simulations);
void games_tree_release(games_tree *tree);

/* The node with this key, which is added if it is new. 0 if there is no room for it. */
uint32_t games_tree_node(games_tree *tree, uint64_t key, int seat);
/* Likewise, the proven node of all finished games that have the scores of this one. */
uint32_t games_tree_ending(games_tree *tree, const games_state *state);
/* Gives a node its edges, if there is room for them. */
void games_tree_expand(games_tree *tree, games_node *node, const games_action *legal, size_t count);

/* Works out what the proven edges of a node prove of it. */
void games_tree_prove(const games_tree *tree, games_node *node);

/* Among lines with one score, a winner prefers the shorter and a loser the longer. */
static inline bool games_prefers_length(double score, uint32_t length, uint32_t other)
{
    return score < 0 ? length > other : length < other;
}

#endif
