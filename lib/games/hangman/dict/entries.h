/* Where the word stands on each line of a file: alone, before Hunspell's flags, or in a column. */
#ifndef LIB_GAMES_HANGMAN_DICT_ENTRIES_H
#define LIB_GAMES_HANGMAN_DICT_ENTRIES_H

#include "text/lines.h"

enum { HANGMAN_PLAIN = '\0', HANGMAN_HUNSPELL = '/' };

/* A reader of one entry a line or row. With `lines` alone set, it reads a plain list. */
typedef struct hangman_entries {
    games_lines lines;
    char separator; /* HANGMAN_PLAIN, HANGMAN_HUNSPELL, or what separates a table's columns. */
    int column;     /* Of the words, from 1; or 0 for each row's only field that is not a number. */
} hangman_entries;

/* The part of the next line or row that should be a word. False at the end. */
bool hangman_next_entry(hangman_entries *entries, games_span *entry);

/* The lines of a Hunspell .dic, past the first if that is their number, which goes in `count`. */
games_lines hangman_hunspell_lines(games_span text, uint64_t *count);

/* The next of those lines, in its parts. False at the end. */
bool hangman_next_stem(games_lines *lines, games_span *stem, games_span *flags);

/* A reader for a text. Read as a plain list, `words` of its lines are one word of any length, and
 * `others` are something else. */
hangman_entries hangman_open_entries(games_span text, size_t words, size_t others);

#endif
