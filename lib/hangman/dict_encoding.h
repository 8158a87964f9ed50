/* Telling Windows-1252 from the other encodings of old, whose bytes it would read as wrong letters.
 */
#ifndef LIB_HANGMAN_DICT_ENCODING_H
#define LIB_HANGMAN_DICT_ENCODING_H

#include "hangman/dict_layout.h"

/* GAMES_ERR_ENCODING, with the likely encoding and a line that shows it, if the entries that are
 * not UTF-8 are plainly not Windows-1252 either. */
games_status hangman_check_encoding(hangman_entries entries, games_error *error);

#endif
