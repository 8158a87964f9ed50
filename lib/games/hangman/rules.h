/* Which guesses are legal, what they cost, and how a game ends. */
#ifndef LIB_GAMES_HANGMAN_RULES_H
#define LIB_GAMES_HANGMAN_RULES_H

#include "games/hangman/game.h"

/* Fills a fresh game. The word is 1 to 32 capitals. */
void hangman_begin(hangman_t *game, const hangman_dict *dict, hangman_options options,
                   const char *word);

/* Replaces the secret, and nothing else. */
void hangman_hide_word(hangman_t *game, const char *word);

/* For the table in ops.c. */
size_t hangman_legal(const games_state *state, games_action *out);
games_status hangman_check_action(const games_state *state, games_action action);
void hangman_apply_action(games_state *state, games_action action, games_turn *with);
games_status hangman_play_action(games_state *state, games_action action);
double hangman_score(const games_state *state, int seat);
uint64_t hangman_key(const games_state *state, int viewer);

#endif
