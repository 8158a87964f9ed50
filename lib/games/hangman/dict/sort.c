/* American flag sort: a radix sort that needs no second copy of the words. */
#include "games/hangman/dict/dict.h"

#include <string.h>

enum { FEW_WORDS = 12 };

/* Words that agree in their first `depth` letters. */
typedef struct word_run {
    char *words;
    size_t count;
    size_t stride;
    size_t depth;
} word_run;

static char *word_at(word_run run, size_t index)
{
    return run.words + index * run.stride;
}

static int letter_at(word_run run, size_t index)
{
    return word_at(run, index)[run.depth] - 'A';
}

static void swap(word_run run, size_t first, size_t second)
{
    char kept[HANGMAN_MAX_WORD + 1];
    memcpy(kept, word_at(run, first), run.stride);
    memcpy(word_at(run, first), word_at(run, second), run.stride);
    memcpy(word_at(run, second), kept, run.stride);
}

static bool follows_previous(word_run run, size_t index)
{
    return memcmp(word_at(run, index - 1), word_at(run, index), run.stride) <= 0;
}

static bool is_sorted(word_run run)
{
    for (size_t i = 1; i < run.count; i++)
        if (!follows_previous(run, i))
            return false;
    return true;
}

static void insertion_sort(word_run run)
{
    for (size_t i = 1; i < run.count; i++)
        for (size_t place = i; place > 0 && !follows_previous(run, place); place--)
            swap(run, place - 1, place);
}

/* Groups the words by their next letter, and tells where each group starts and the last ends. */
static void group_by_letter(word_run run, size_t starts[HANGMAN_LETTERS + 1])
{
    memset(starts, 0, (HANGMAN_LETTERS + 1) * sizeof *starts);
    for (size_t i = 0; i < run.count; i++)
        starts[letter_at(run, i) + 1]++;
    size_t unfilled[HANGMAN_LETTERS];
    for (int letter = 0; letter < HANGMAN_LETTERS; letter++) {
        unfilled[letter] = starts[letter];
        starts[letter + 1] += starts[letter];
    }
    for (int letter = 0; letter < HANGMAN_LETTERS; letter++) {
        while (unfilled[letter] < starts[letter + 1]) {
            size_t from = unfilled[letter];
            int home = letter_at(run, from);
            size_t to = unfilled[home]++;
            if (home != letter)
                swap(run, from, to);
        }
    }
}

/* It recurses once for each letter of a word, at most. Most lists come nearly in order. */
static void sort_run(word_run run)
{
    if (run.count <= FEW_WORDS) {
        insertion_sort(run);
    } else if (!is_sorted(run)) {
        size_t starts[HANGMAN_LETTERS + 1];
        group_by_letter(run, starts);
        for (int letter = 0; letter < HANGMAN_LETTERS; letter++)
            sort_run((word_run){word_at(run, starts[letter]), starts[letter + 1] - starts[letter],
                                run.stride, run.depth + 1});
    }
}

void hangman_sort(char *words, size_t count, size_t length)
{
    sort_run((word_run){words, count, length + 1, 0});
}
