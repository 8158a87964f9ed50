/* Cards and moves as lists with commas. What these calls return lasts until the test ends. */
#ifndef TESTS_GAMES_BANG_LANGUAGE_LISTS_H
#define TESTS_GAMES_BANG_LANGUAGE_LISTS_H

#include <games/bang.h>

typedef struct pile {
    bang_card cards[BANG_MAX_CARDS];
    size_t count;
} pile;

/* The parts of `text` between separators, then NULL. */
char **split(const char *text, const char *separators);

const char *appended(const char *list, const char *item);
const char *sorted(const char *list);

bang_card card_named(const char *name);
const char *name_of(bang_card card);
const pile *pile_of(const char *list);
const char *list_of(const bang_card *cards, size_t count);

const char *hand_list(const bang_game *game, int viewer, int seat);
const char *in_play_list(const bang_game *game, int seat);
const char *fresh_list(const bang_game *game, int seat);
const char *draw_list(const bang_game *game, int viewer);
const char *discard_list(const bang_game *game);
const char *offered_list(const bang_game *game, int viewer);
const char *legal_list(const bang_game *game, int viewer);
const char *winner_list(const bang_game *game);

/* Every card in the game, sorted. */
const char *all_cards(const bang_game *game);

#endif
