/* A list of cards, or of the roles or characters that are shuffled like them. */
#ifndef LIB_GAMES_BANG_TABLE_LIST_H
#define LIB_GAMES_BANG_TABLE_LIST_H

#include "base/rng.h"
#include "games/bang/table/card.h"

/* A pile has its top card last. */
typedef struct bang_list {
    uint16_t count;
    bang_face cards[BANG_MAX_CARDS];
} bang_list;

static inline void bang_list_add(bang_list *list, bang_face card)
{
    list->cards[list->count++] = card;
}

/* Takes the last card, which there must be. */
static inline bang_face bang_list_pop(bang_list *list)
{
    bang_face card = list->cards[--list->count];
    list->cards[list->count] = 0;
    return card;
}

/* Takes the first such card out, and keeps the order of the others. False if there is none. */
bool bang_list_remove(bang_list *list, bang_face card);
int bang_list_copies(const bang_list *list, bang_face card);
void bang_list_reverse(bang_list *list);
void bang_list_sort(bang_list *list);
/* Fisher and Yates's shuffle, from the last item down. Records depend on it. */
void bang_list_shuffle(bang_list *list, games_rng *rng);

#endif
