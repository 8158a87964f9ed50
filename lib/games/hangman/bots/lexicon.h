/* A dictionary's words of one length, in the form that the bots work on. */
#ifndef LIB_GAMES_HANGMAN_BOTS_LEXICON_H
#define LIB_GAMES_HANGMAN_BOTS_LEXICON_H

#include "games/hangman/game.h"

enum { HANGMAN_LETTER_BITS = 5 };

/* Plane n is the set of places whose letter has bit n, so finding a letter takes no scan. */
typedef struct hangman_planes {
    uint32_t planes[HANGMAN_LETTER_BITS];
} hangman_planes;

typedef struct hangman_lexicon {
    size_t length;
    size_t count;
    char *text;            /* A copy of the bucket, to tell when the dictionary has changed. */
    uint32_t *letters;     /* The set of each word's letters. */
    hangman_planes *words; /* Where they stand. */
    uint32_t words_with[HANGMAN_LETTERS];
} hangman_lexicon;

/* A word that fits the view. */
typedef struct hangman_candidate {
    uint32_t index; /* In the lexicon. */
    uint32_t letters;
    uint32_t places; /* Working space for the search. */
} hangman_candidate;

/* What the guesser knows, or would know further down a line of play. */
typedef struct hangman_position {
    hangman_candidate *candidates;
    uint32_t count;
    uint32_t tried;
    uint32_t tries_left;
} hangman_position;

/* The bucket must have a word. A failure leaves the lexicon empty. */
games_status hangman_lexicon_load(hangman_lexicon *lexicon, hangman_bucket bucket, size_t length);
void hangman_lexicon_release(hangman_lexicon *lexicon);

/* Whether it was loaded from the same words, wherever they were. */
bool hangman_lexicon_matches(const hangman_lexicon *lexicon, hangman_bucket bucket);

/* The position of a game. The caller frees its candidates. */
games_status hangman_lexicon_filter(const hangman_lexicon *lexicon, const hangman_t *game,
                                    hangman_position *position);

/* How many candidates hold each letter; 0 for those tried. */
void hangman_count_letters(hangman_position position, uint32_t words_with[HANGMAN_LETTERS]);

/* The set of places where a word has a letter. */
static inline uint32_t hangman_places(const hangman_lexicon *lexicon, uint32_t index, int letter)
{
    uint32_t places = UINT32_MAX >> (HANGMAN_MAX_WORD - lexicon->length);
    for (int bit = 0; bit < HANGMAN_LETTER_BITS; bit++)
        places &= lexicon->words[index].planes[bit] ^ (letter >> bit & 1 ? 0 : UINT32_MAX);
    return places;
}

#endif
