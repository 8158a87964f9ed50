/* What a Hunspell .aff file says about the entries of its .dic. */
#ifndef LIB_GAMES_HANGMAN_DICT_AFFIXES_H
#define LIB_GAMES_HANGMAN_DICT_AFFIXES_H

#include "text/span.h"

typedef struct hangman_affixes hangman_affixes;

/* One block, which the caller frees. It points into the text. */
hangman_affixes *hangman_affixes_read(games_span text, games_error *error);

/* Whether an entry's flags mark its spelling as wrong, or as not to be suggested. */
bool hangman_affixes_forbid(const hangman_affixes *affixes, games_span flags);

/* Whether an entry is a word as it stands, and not forbidden or only a part of other words. */
bool hangman_affixes_allow(const hangman_affixes *affixes, games_span stem, games_span flags);

#endif
