/* The state of hangman. */
#ifndef LIB_GAMES_HANGMAN_GAME_H
#define LIB_GAMES_HANGMAN_GAME_H

#include "engine/game.h"
#include "games/hangman/dict/dict.h"

/* A letter's action, and its bit in a set of letters, is its place in the alphabet from 0. */
enum { HANGMAN_ALL_LETTERS = (1 << HANGMAN_LETTERS) - 1 };

typedef enum hangman_lang { HANGMAN_ENGLISH, HANGMAN_FRENCH } hangman_lang;

/* What a spec says, the word aside. */
typedef struct hangman_options {
    uint8_t lang;       /* A hangman_lang. */
    uint8_t difficulty; /* A hangman_difficulty. A word that was given need not fit it. */
    uint8_t tries;
} hangman_options;

extern const games_rules hangman_rules;

struct hangman_t {
    games_state base;
    hangman_options options;
    uint8_t length;
    uint32_t tried;
    char guesses[HANGMAN_LETTERS + 1]; /* The same letters, in order. */
    char word[HANGMAN_MAX_WORD + 1];   /* Secret. */
    uint32_t in_word;                  /* Secret: the set of its letters. */
    const hangman_dict *dict;          /* Last, because states are compared up to here. */
};

static inline uint32_t hangman_bit(char capital)
{
    return (uint32_t)1 << (capital - 'A');
}

static inline bool hangman_is_uncovered(const hangman_t *game, int place)
{
    return (game->tried & hangman_bit(game->word[place])) != 0;
}

static inline bool hangman_shows_word(const hangman_t *game, int viewer)
{
    return viewer == GAMES_EVERYTHING || games_is_over(&game->base);
}

#endif
