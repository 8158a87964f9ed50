/* Lists of entries that can each be spelt in several ways, as is_one_of() takes them. */
#ifndef SHARED_TEXT_SPELLINGS_H
#define SHARED_TEXT_SPELLINGS_H

#include "fold.h"
#include "phrase.h"

/* The index of the first entry that has the text among its spellings, or -1. NULL ends the list. */
int find_spelling(const char *text, const char *const *entries);

/* An entry's first spelling. */
phrase usual_spelling(const char *spellings);

#endif
