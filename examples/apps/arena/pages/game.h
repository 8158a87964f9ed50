/* The page of one game, and its entries in the pages of its bots. */
#ifndef ARENA_PAGES_GAME_H
#define ARENA_PAGES_GAME_H

#include "site.h"

/* The caller frees each text. */
typedef struct game_entries {
    char *of_seat[GAMES_MAX_SEATS]; /* JSON, or NULL for a seat that does not count. */
    char *problem;                  /* Why the game cannot be shown, or NULL. */
} game_entries;

/* For the row at `index`. For any thread. */
game_entries write_game_page(const site *self, size_t index);

#endif
