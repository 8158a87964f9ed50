#include "games/bang/table/card.h"

bool bang_is_kind(bang_kind kind)
{
    return (unsigned)kind - BANG_BANG < BANG_KINDS - BANG_BANG;
}

bool bang_is_card(bang_card card)
{
    return bang_is_kind(card.kind) && card.rank >= BANG_LOWEST_RANK && card.rank <= BANG_ACE &&
           (unsigned)card.suit <= BANG_SPADES;
}

bang_face bang_card_face(bang_card card)
{
    return bang_is_card(card) ? bang_face_make(card.kind, card.rank, card.suit) : 0;
}
