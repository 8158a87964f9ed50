/* Positions from games that the engine plays against itself, with what it found in them. */
#ifndef TESTS_GAMES_MNK_TRAINING_SAMPLES_H
#define TESTS_GAMES_MNK_TRAINING_SAMPLES_H

#include "games/mnk/bots/learnt/engine.h"

/* A game is cut short here, since little is left to learn from it. */
enum { LONGEST_GAME = 90 };

typedef struct sample {
    uint8_t width, height, line, seat;
    int16_t choice; /* A cell of the grid, or -1 if every move loses. */
    float chance;   /* Of the seat to move, with a draw as a half. */
    uint32_t rows[2][MNK_MAX_SIDE];
} sample;

/* Plays one game at `budget` visits a move, and returns how many samples it wrote. */
size_t play_game(mnk_engine *engine, long budget, games_rng *rng, sample out[LONGEST_GAME]);

void set_grid(mnk_grid *grid, const sample *position);

#endif
