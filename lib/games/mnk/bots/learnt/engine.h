/* The search of boards without gravity: alpha-beta in which a move uses up more of the depth the
 * more it surprises the network. */
#ifndef LIB_GAMES_MNK_BOTS_LEARNT_ENGINE_H
#define LIB_GAMES_MNK_BOTS_LEARNT_ENGINE_H

#include "base/rng.h"
#include "games/mnk/bots/learnt/network.h"

/* A score is a value of the network, or for a win one of these, and one more for each cell that it
 * leaves empty. A quicker win may exist. */
enum {
    MNK_LIKELY = MNK_MAX_VALUE + 1,             /* It beats all the replies that were tried. */
    MNK_FORCED = MNK_LIKELY + MNK_MAX_CELLS + 1 /* It beats every reply. */
};

/* An entry of the transposition table. */
typedef struct mnk_entry {
    uint32_t check;
    int16_t score, cell, depth;
    uint8_t bounds;
} mnk_entry;

typedef struct mnk_engine {
    mnk_grid grid;
    mnk_network network;
    long limit; /* Of the grid's visits. */
    bool has_chosen;
    int score; /* Of the choice, or 0 until one is made. */
    mnk_entry *table;
    uint32_t table_size, table_room;
    int16_t history[2][MNK_MAX_CELLS]; /* How often a seat's move has been the best lately. */
    mnk_move moves[MNK_MAX_TRIED][MNK_MAX_CELLS + 1];
} mnk_engine;

/* NULL if memory runs out. */
mnk_engine *mnk_engine_new(const mnk_weights *weights);
void mnk_engine_free(mnk_engine *engine);

/* Forgets all earlier searches, and makes a table that suits the board and the budget. */
games_status mnk_engine_set(mnk_engine *engine, const mnk_board *board, long budget);

/* The best move found in `budget` visits. Neither seat may have a winning cell. The generator
 * settles ties. */
games_action mnk_engine_choose(mnk_engine *engine, int seat, long budget, games_rng *rng);

/* The score of a move that completes no line, at a depth from 0. It means nothing if the visits
 * have reached `limit`. */
int mnk_engine_score(mnk_engine *engine, int seat, games_action move, int depth, long limit);

#endif
