/* Comparing words whatever their letter case, accents and punctuation. */
#ifndef SHARED_TEXT_FOLD_H
#define SHARED_TEXT_FOLD_H

#include "phrase.h"

#include <stdbool.h>

typedef struct folded {
    char text[256];
} folded;

/* Plain lower-case words with one space between them: "Raté! 10♥" gives "rate 10h". */
folded fold(const char *text);
folded fold_until(const char *text, const char *end);

/* Whether the text is one of the spellings, which "|" separates. */
bool is_one_of(const char *text, const char *spellings);

/* The index of the first entry that has the text among its spellings, or -1. NULL ends the list. */
int find_spelling(const char *text, const char *const *entries);

/* An entry's first spelling. */
phrase usual_spelling(const char *spellings);

#endif
