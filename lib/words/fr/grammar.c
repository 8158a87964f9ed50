/* French: its chapters, its plural and its elision. A player's gender is not known, so no phrase
 * makes a word agree with one. */
#include "words/phrasebook.h"

#include <string.h>

extern const games_phrase games_fr_common[], games_fr_status[], games_fr_error[];

static const games_elision elisions[] = {{"de", "d'"}, {"que", "qu'"}, {"le", "l'"}, {NULL, NULL}};

static bool is_plural(long long number)
{
    return number > 1;
}

/* `text` is not empty. */
static bool starts_with_vowel(const char *text)
{
    static const char accented[] = "àâäæéèêëîïôöœùûüÀÂÄÆÉÈÊËÎÏÔÖŒÙÛÜ";
    for (const char *vowel = accented; *vowel != '\0'; vowel += strlen("à"))
        if (strncmp(text, vowel, strlen("à")) == 0)
            return true;
    return strchr("aeiouAEIOU", *text) != NULL;
}

/* "d'Yves" but "de Yann"; "d'Hélène" but "le Hors-la-loi"; and "de O", the letter. */
static bool calls_for_elision(const char *text, bool is_name)
{
    if (text[1] == '\0')
        return false;
    if (*text == 'Y' || *text == 'y')
        return !starts_with_vowel(text + 1);
    return starts_with_vowel(text + (is_name && (*text == 'H' || *text == 'h')));
}

const games_phrasebook games_fr = {"fr",
                                   games_fr_common,
                                   games_fr_status,
                                   games_fr_error,
                                   .is_plural = is_plural,
                                   .elisions = elisions,
                                   .calls_for_elision = calls_for_elision};
