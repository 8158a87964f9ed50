/* A hangman dictionary from a file, for every program that takes one. */
#ifndef CONSOLE_DICTIONARY_H
#define CONSOLE_DICTIONARY_H

#include <games/hangman.h>

/* The dictionary in a file, or an exit with the cause. If most lines were skipped, it says so and
 * why on standard error. The caller frees it. */
hangman_dict *load_dictionary(const char *path);

/* The same from the file's bytes, with or without the warning. */
hangman_dict *parse_dictionary(const char *path, const char *bytes, size_t size, bool warn);

/* Whether load_dictionary() warns of it. */
bool is_mostly_skipped(const hangman_dict *dict);

#endif
