/* The ways to start a game: from arguments, from a spec, and from a record's set-up line. */
#ifndef LIB_GAMES_HANGMAN_START_H
#define LIB_GAMES_HANGMAN_START_H

#include "engine/options.h"
#include "games/hangman/game.h"
#include "text/writer.h"

/* Fills a fresh game with the options of a spec, and its built-in dictionary. */
void hangman_begin_from(hangman_t *game, const games_setting *settings, const char *word);

/* For the table in ops.c. */
games_status hangman_start(games_state *state, const games_start *with);
enum { HANGMAN_OPTIONS = 4 };
extern const games_option_rule hangman_option_rules[HANGMAN_OPTIONS];
void hangman_settings(const games_state *state, games_setting *settings);
void hangman_write_setup(const games_state *state, games_writer *out);

#endif
