/* A card as one integer, and sets as bits. */
#ifndef LIB_GAMES_BANG_TABLE_CARD_H
#define LIB_GAMES_BANG_TABLE_CARD_H

#include "base/base.h"

#include <games/bang.h>

enum {
    BANG_KINDS = BANG_PONY_EXPRESS + 1,
    BANG_CHARACTERS = BANG_VERA_CUSTER + 1,
    BANG_ROLES = BANG_RENEGADE + 1,
    BANG_LOWEST_RANK = 2,
    BANG_ACE = 14
};

/* A set has a bit for each member. */
typedef unsigned bang_seats;
typedef uint64_t bang_kinds;
#define BANG_BIT(member) (UINT64_C(1) << (member))
#define BANG_HAS(set, member) ((bool)((set) >> (member)&1))

/* What is printed on a card: 6 bits of kind, 4 of rank and 2 of suit, and so it sorts. Cards with
 * one face cannot be told apart, so a face is all that a card is. 0 is no card. */
typedef uint16_t bang_face;

_Static_assert(BANG_KINDS <= 64, "A kind fits a face, and a set of kinds one word");

static inline bang_face bang_face_make(bang_kind kind, int rank, bang_suit suit)
{
    return (bang_face)((unsigned)kind << 6 | (unsigned)rank << 2 | (unsigned)suit);
}

static inline bang_kind bang_kind_of(bang_face card)
{
    return (bang_kind)(card >> 6);
}

static inline bang_suit bang_suit_of(bang_face card)
{
    return (bang_suit)(card & 3);
}

static inline int bang_rank_of(bang_face card)
{
    return card >> 2 & 15;
}

bool bang_is_kind(bang_kind kind);
bool bang_is_card(bang_card card);

/* To and from the public form. A value that is no card has the face 0. */
static inline bang_card bang_face_card(bang_face face)
{
    return (bang_card){bang_kind_of(face), bang_rank_of(face), bang_suit_of(face)};
}

bang_face bang_card_face(bang_card card);

#endif
