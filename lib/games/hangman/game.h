/* The state of hangman, and the rules that the game's other files share. */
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

/* Fills a fresh game. The word is 1 to 32 capitals. */
void hangman_begin(hangman_t *game, const hangman_dict *dict, hangman_options options,
                   const char *word);

/* Replaces the secret, and nothing else. */
void hangman_hide_word(hangman_t *game, const char *word);

/* Whether a word of the game's length would have given the player the same view. */
bool hangman_fits_view(const hangman_t *game, const char *word);

/* The rules' part of games_ops. */
size_t hangman_max_legal(const games_state *state);
size_t hangman_legal(const games_state *state, games_action *out, size_t capacity);
games_status hangman_check_action(const games_state *state, games_action action);
games_status hangman_apply_action(games_state *state, games_action action, games_events *events);
double hangman_score(const games_state *state, int seat);
uint64_t hangman_key(const games_state *state, int viewer);
games_status hangman_resample(games_state *state, int viewer, uint64_t seed);

#endif
