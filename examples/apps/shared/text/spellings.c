#include "spellings.h"

#include <string.h>

int find_spelling(const char *text, const char *const *entries)
{
    for (int i = 0; entries[i] != NULL; i++)
        if (is_one_of(text, entries[i]))
            return i;
    return -1;
}

phrase usual_spelling(const char *spellings)
{
    return phrase_of("%.*s", (int)strcspn(spellings, "|"), spellings);
}
