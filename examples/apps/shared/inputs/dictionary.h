/* A hangman dictionary from a file, for every program that takes one. */
#ifndef SHARED_INPUTS_DICTIONARY_H
#define SHARED_INPUTS_DICTIONARY_H

#include <games/hangman.h>

/* The dictionary in a file, or an exit with the cause. A .dic is read with the .aff beside it. It
 * warns on standard error if that is missing, or most lines were skipped. The caller frees it. */
hangman_dict *load_dictionary(const char *path);

/* The same from the file's bytes, with or without the warnings. */
hangman_dict *parse_dictionary(const char *path, const char *bytes, size_t size, bool warn);

/* Whether load_dictionary() warns of its skipped lines. */
bool is_mostly_skipped(const hangman_dict *dict);

#endif
