/* Comparing what views show. */
#ifndef LIB_CHECK_SHAPE_H
#define LIB_CHECK_SHAPE_H

#include "check/trial.h"
#include "text/say.h"

/* It is empty for a game that has its own JSON. `count` may pass GAMES_MAX_ITEMS. */
void games_outline_view(const games_state *state, int viewer, games_outline *outline);

/* Takes what the spec fixes from a start. */
void games_trial_model(games_trial *trial, const games_state *start);

/* The first thing that a viewer sees differently, such as "the item 'dice'", or "". */
games_key games_difference(games_trial *trial, const games_state *a, const games_state *b,
                           int viewer);

static inline bool games_look_alike(games_trial *trial, const games_state *a, const games_state *b,
                                    int viewer)
{
    return games_difference(trial, a, b, viewer).text[0] == '\0';
}

/* The offset of the first byte that differs, or the size of the game's struct. */
size_t games_first_other_byte(const games_state *a, const games_state *b);

#endif
