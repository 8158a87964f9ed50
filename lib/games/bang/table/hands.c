/* A loop that stops at the end of a hand is mispredicted, which costs more than the hand's work. So
 * a hand that fits in lanes is worked on whole, and only the others card by card. */
#include "games/bang/table/hands.h"

#include "games/bang/table/lanes.h"

#include <string.h>

/* Where a card is, or would go. */
static size_t place_in_hand(const bang_hand *hand, bang_face card)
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
#ifdef BANG_HAS_LANES
    if (hand->count <= BANG_LANES)
        return (card != 0) & bang_lanes_any(bang_lanes_load(hand->cards) == bang_lanes_of(card));
#endif
    return card != 0 && hand->cards[place_in_hand(hand, card)] == card;
}

int bang_copies_in_hands(const bang_game *game, bang_face card)
{
    int copies = 0;
    for (int seat = 0; seat < game->base.players; seat++)
        for (int i = 0; i < game->hands[seat].count; i++)
            copies += game->hands[seat].cards[i] == card;
    return copies;
}

NOINLINE static void put_in_any_hand(bang_hand *hand, bang_face card, bang_viewers known_to)
{
    size_t place = place_in_hand(hand, card);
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
    known_to |= bang_eyes_of(game, seat);
#ifdef BANG_HAS_LANES
    bang_lanes cards = bang_lanes_load(hand->cards);
    if (hand->count < BANG_LANES && !bang_lanes_any(cards == bang_lanes_of(card))) {
        bang_lanes known = bang_lanes_load_bytes(hand->known_to);
        bang_lanes onward = (cards > bang_lanes_of(card)) | (cards == bang_lanes_of(0));
        bang_lanes_store(hand->cards, bang_lanes_insert(cards, onward, card));
        bang_lanes_store_bytes(hand->known_to, bang_lanes_insert(known, onward, known_to));
        hand->count++;
        return;
    }
#endif
    put_in_any_hand(hand, card, known_to);
}

NOINLINE static bang_viewers take_from_any_hand(bang_hand *hand, bang_face card)
{
    size_t place = place_in_hand(hand, card);
    bang_viewers known_to = hand->known_to[place];
    move_cards(hand, place, place + 1, hand->count-- - place);
    return known_to;
}

bang_viewers bang_take_from_hand(bang_game *game, int seat, bang_face card)
{
    bang_hand *hand = &game->hands[seat];
#ifdef BANG_HAS_LANES
    if (hand->count <= BANG_LANES) {
        bang_lanes cards = bang_lanes_load(hand->cards);
        bang_lanes known = bang_lanes_load_bytes(hand->known_to);
        bang_lanes lower = cards < bang_lanes_of(card);
        bang_lanes_store(hand->cards, bang_lanes_remove(cards, lower));
        bang_lanes_store_bytes(hand->known_to, bang_lanes_remove(known, lower));
        hand->count--;
        return (bang_viewers)bang_lanes_first(known, cards == bang_lanes_of(card));
    }
#endif
    return take_from_any_hand(hand, card);
}

void bang_hide_hand(bang_game *game, int seat, bang_viewers witnesses)
{
    for (int i = 0; i < game->hands[seat].count; i++)
        game->hands[seat].known_to[i] &= witnesses;
}
