/* Drawing another secret word that agrees with what the player has seen. */
#ifndef LIB_GAMES_HANGMAN_RESAMPLE_H
#define LIB_GAMES_HANGMAN_RESAMPLE_H

#include "games/hangman/game.h"

/* Whether a word of the game's length would have given the player the same view. */
bool hangman_fits_view(const hangman_t *game, const char *word);

games_status hangman_resample(games_state *state, int viewer, games_rng *rng);

#endif
