/* Text as the capitals from A to Z that it spells, case and accents aside. */
#ifndef LIB_GAMES_HANGMAN_DICT_SPELLING_H
#define LIB_GAMES_HANGMAN_DICT_SPELLING_H

#include "text/span.h"

#include <games/hangman.h>

typedef struct hangman_spelling {
    char letters[HANGMAN_MAX_WORD + 1]; /* Cut short if there are too many; padded with zeros. */
    size_t length;                      /* Of all the letters read. */
    bool stopped;                       /* At something that has no place in one word... */
    int32_t stopper;                    /* ...which is this character, or GAMES_UTF8_INVALID. */
} hangman_spelling;

/* Reads one word of UTF-8, which may have blanks around it. */
void hangman_spell(hangman_spelling *spelling, games_span text);

/* Whether a line is blank or a comment, from its spelling or from its text. */
static inline bool hangman_spells_nothing(const hangman_spelling *line)
{
    return line->length == 0 && (!line->stopped || line->stopper == '#');
}
bool hangman_is_blank_or_comment(games_span line);

/* GAMES_OK for one word of `shortest` to HANGMAN_MAX_WORD letters, or else why it is not. */
static inline games_status hangman_check_spelling(const hangman_spelling *spelling, size_t shortest)
{
    if (spelling->stopped || spelling->length == 0)
        return GAMES_ERR_NOT_A_WORD;
    if (spelling->length < shortest)
        return GAMES_ERR_WORD_TOO_SHORT;
    return spelling->length > HANGMAN_MAX_WORD ? GAMES_ERR_WORD_TOO_LONG : GAMES_OK;
}

/* Spells a word, and checks it. */
games_status hangman_read_word(hangman_spelling *spelling, games_span text, size_t shortest);

#endif
