/* Drawing the fleets that agree with the shots at a grid, each as likely as any other. */
#ifndef LIB_GAMES_BATTLESHIP_BOTS_FLEETS_H
#define LIB_GAMES_BATTLESHIP_BOTS_FLEETS_H

#include "games/battleship/bots/heatmap.h"
#include "games/battleship/layout/repair.h"

/* A random walk among those fleets. */
typedef struct bs_fleets {
    bs_view view;
    bs_puzzle puzzle;
    bs_placement ships[BS_MAX_SHIPS]; /* The fleet that it has come to. */
    uint32_t loose;                   /* The set of ships that have more than one placement. */
    bs_cells room;                    /* What the others leave of the cells not missed. */
    games_rng *rng;
} bs_fleets;

/* Starts at a fair draw for the grid of `seat`. It reads nothing of the true fleet. */
void bs_fleets_start(bs_fleets *walk, const bs_game *game, int seat, games_rng *rng);

/* Gives every ship a chance to move. */
void bs_fleets_next(bs_fleets *walk);

/* The chance of a ship in each cell, over so many fleets. Only what is proven is 0 or 1. */
void bs_fleets_chances(bs_fleets *walk, int fleets, bs_heatmap chances);

#endif
