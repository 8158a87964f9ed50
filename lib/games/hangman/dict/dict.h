/* How a dictionary stores its words. */
#ifndef LIB_GAMES_HANGMAN_DICT_DICT_H
#define LIB_GAMES_HANGMAN_DICT_DICT_H

#include "text/span.h"

#include <games/hangman.h>

enum { HANGMAN_LETTERS = 26, HANGMAN_LENGTHS = HANGMAN_MAX_WORD + 1, HANGMAN_DIFFICULTIES = 4 };

enum { HANGMAN_SKIP_REASONS = 3 };

/* Where `skipped` counts the lines that a status refused, or -1. */
static inline int hangman_skip_reason(games_status status)
{
    return status == GAMES_ERR_NOT_A_WORD       ? 0
           : status == GAMES_ERR_WORD_TOO_SHORT ? 1
           : status == GAMES_ERR_WORD_TOO_LONG  ? 2
                                                : -1;
}

/* The words of one length, in alphabetical order and end to end, each with its NUL. */
typedef struct hangman_bucket {
    const char *words;
    size_t count;
} hangman_bucket;

struct hangman_dict {
    hangman_bucket buckets[HANGMAN_LENGTHS]; /* By length. */
    size_t skipped[HANGMAN_SKIP_REASONS];
    bool structured; /* Read from a table or a Hunspell file. */
    bool allocated;  /* As one block, with the words right behind this struct. */
};

/* The bucket of a built-in dictionary, from an array of words of one length. */
#define HANGMAN_BUCKET(words) [sizeof *(words)-1] = {(const char *)(words), COUNT_OF(words)}

extern const hangman_dict hangman_english, hangman_french;
extern const char *const hangman_difficulty_names[HANGMAN_DIFFICULTIES];

static inline const char *hangman_bucket_word(const hangman_dict *dict, size_t length, size_t index)
{
    return dict->buckets[length].words + index * (length + 1);
}

/* Building: an empty dictionary with room for so many words of each length; then the words, in any
 * order; then hangman_dict_finish, which merges duplicates and may move the dictionary. */
hangman_dict *hangman_dict_reserve(const size_t room[HANGMAN_LENGTHS], games_error *error);
void hangman_dict_put(hangman_dict *dict, const char *word, size_t length);
hangman_dict *hangman_dict_finish(hangman_dict *dict);

/* Reports why bytes cannot be a dictionary: there are too many, or they are not UTF-8 text. */
games_status hangman_dict_check_text(games_span text, games_error *error);

/* Sorts a bucket's words in place, in time that is linear in their size. */
void hangman_sort(char *words, size_t count, size_t length);

#endif
