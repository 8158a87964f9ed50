/* Short ways to set up and read hangman. Strings last until the test ends. */
#ifndef TESTS_GAMES_HANGMAN_HELPERS_H
#define TESTS_GAMES_HANGMAN_HELPERS_H

#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <string.h>

/* A game of 8 tries on `word`, after each of the ASCII `guesses`. The test frees it. */
hangman_t *game_after(const char *word, const char *guesses);

/* The test frees it. */
hangman_dict *dict_of(const char *text);

/* The words, with a space between them. */
const char *listed(const hangman_dict *dict);

/* Reads a file, and checks its words and how many lines were skipped. */
void assert_bytes_give(const char *bytes, size_t size, const char *words, size_t skipped);
#define assert_gives(literal, words, skipped)                                                      \
    assert_bytes_give(literal, sizeof(literal) - 1, words, skipped)

const char *pattern_of(const hangman_t *game);
const char *secret_of(const hangman_t *game);

#endif
