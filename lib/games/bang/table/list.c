#include "games/bang/table/list.h"

#include <string.h>

bool bang_list_remove(bang_list *list, bang_face card)
{
    for (int i = 0; i < list->count; i++) {
        if (list->cards[i] == card) {
            memmove(&list->cards[i], &list->cards[i + 1], (list->count - i - 1U) * sizeof card);
            bang_list_pop(list);
            return true;
        }
    }
    return false;
}

int bang_list_copies(const bang_list *list, bang_face card)
{
    int copies = 0;
    for (int i = 0; i < list->count; i++)
        copies += list->cards[i] == card;
    return copies;
}

static void swap(bang_list *list, int first, int second)
{
    bang_face card = list->cards[first];
    list->cards[first] = list->cards[second];
    list->cards[second] = card;
}

void bang_list_reverse(bang_list *list)
{
    for (int i = 0; i < list->count / 2; i++)
        swap(list, i, list->count - 1 - i);
}

static void sort_by_six_bits(const bang_face *from, bang_face *to, int count, int shift)
{
    uint8_t place[64 + 1] = {0};
    for (int i = 0; i < count; i++)
        place[(from[i] >> shift & 63) + 1]++;
    for (int digit = 1; digit < 64; digit++)
        place[digit] += place[digit - 1];
    for (int i = 0; i < count; i++)
        to[place[from[i] >> shift & 63]++] = from[i];
}

/* By radix, since every resampling sorts most of a deck. */
void bang_list_sort(bang_list *list)
{
    bang_face halfway[BANG_MAX_CARDS];
    sort_by_six_bits(list->cards, halfway, list->count, 0);
    sort_by_six_bits(halfway, list->cards, list->count, 6);
}

void bang_list_shuffle(bang_list *list, games_rng *rng)
{
    for (int last = list->count - 1; last > 0; last--)
        swap(list, last, (int)games_rng_below(rng, (uint32_t)last + 1));
}
