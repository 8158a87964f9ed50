/* A loop that stops at the end of a hand is mispredicted, which costs more than the hand's work. So
 * a hand of the usual size is compared four cards to a word, and moved as one block. */
#include "bang/table/hands.h"

#include <string.h>

/* Bit 15 of each quarter says that it holds a card, and one lower than `limits` stands for. */
static inline uint64_t lower_of_four(const bang_face *cards, uint64_t limits, uint64_t each)
{
    uint64_t four;
    memcpy(&four, cards, sizeof four);
    return (limits - four) & (four + 0x7fff * each) & 0x8000 * each;
}

/* Where a card is, or would go, in a hand of the usual size. */
static inline size_t usual_place(const bang_hand *hand, bang_face card)
{
    const uint64_t each = UINT64_C(0x0001000100010001);
    uint64_t limits = (0x7fffU + card) * each;
    uint64_t lower = (lower_of_four(hand->cards, limits, each) >> 15) +
                     (lower_of_four(hand->cards + 4, limits, each) >> 15);
    return (size_t)(lower * each >> 48);
}

static size_t any_place(const bang_hand *hand, bang_face card)
{
    size_t place = 0;
    while (place < hand->count && hand->cards[place] < card)
        place++;
    return place;
}

static inline void move_cards(bang_hand *hand, size_t to, size_t from, size_t count)
{
    memmove(&hand->cards[to], &hand->cards[from], count * sizeof *hand->cards);
    memmove(&hand->known_to[to], &hand->known_to[from], count * sizeof *hand->known_to);
}

bool bang_holds(const bang_game *game, int seat, bang_face card)
{
    const bang_hand *hand = &game->hands[seat];
    size_t place = hand->count <= BANG_USUAL_HAND ? usual_place(hand, card) : any_place(hand, card);
    return (card != 0) & (hand->cards[place] == card);
}

int bang_copies_in_hands(const bang_game *game, bang_face card)
{
    int copies = 0;
    for (int seat = 0; seat < game->base.players; seat++)
        for (int i = 0; i < game->hands[seat].count; i++)
            copies += game->hands[seat].cards[i] == card;
    return copies;
}

APART static void put_in_any_hand(bang_hand *hand, bang_face card, bang_viewers known_to)
{
    size_t place = any_place(hand, card);
    for (; hand->cards[place] == card; place++) {
        bang_viewers know_both = hand->known_to[place] & known_to;
        hand->known_to[place] |= known_to;
        known_to = know_both;
    }
    move_cards(hand, place + 1, place, hand->count++ - place);
    hand->cards[place] = card;
    hand->known_to[place] = known_to;
}

void bang_put_in_hand(bang_game *game, int seat, bang_face card, bang_viewers known_to)
{
    bang_hand *hand = &game->hands[seat];
    size_t place = usual_place(hand, card);
    known_to |= bang_eyes_of(game, seat);
    if (hand->count > BANG_USUAL_HAND || hand->cards[place] == card) {
        put_in_any_hand(hand, card, known_to);
        return;
    }
    move_cards(hand, place + 1, place, BANG_USUAL_HAND);
    hand->cards[place] = card;
    hand->known_to[place] = known_to;
    hand->count++;
}

APART static bang_viewers take_from_any_hand(bang_hand *hand, bang_face card)
{
    size_t place = any_place(hand, card);
    bang_viewers known_to = hand->known_to[place];
    move_cards(hand, place, place + 1, hand->count-- - place);
    return known_to;
}

bang_viewers bang_take_from_hand(bang_game *game, int seat, bang_face card)
{
    bang_hand *hand = &game->hands[seat];
    if (hand->count > BANG_USUAL_HAND)
        return take_from_any_hand(hand, card);
    size_t place = usual_place(hand, card);
    bang_viewers known_to = hand->known_to[place];
    move_cards(hand, place, place + 1, BANG_USUAL_HAND);
    hand->count--;
    return known_to;
}

void bang_hide_hand(bang_game *game, int seat, bang_viewers witnesses)
{
    for (int i = 0; i < game->hands[seat].count; i++)
        game->hands[seat].known_to[i] &= witnesses;
}
