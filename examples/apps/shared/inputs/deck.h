/* The flag `--deck`. */
#ifndef SHARED_INPUTS_DECK_H
#define SHARED_INPUTS_DECK_H

#include "deck_file.h"

/* Says on standard error how many cards it read, and which numbers it ignored. It exits with the
 * line and the cause of a fault. */
deck_file load_deck(const char *path);

#endif
