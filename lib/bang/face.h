/* Cards and moves packed into integers. */
#ifndef LIB_BANG_FACE_H
#define LIB_BANG_FACE_H

#include "core/base.h"

#include <games/bang.h>

enum {
    BANG_KINDS = BANG_WINCHESTER + 1,
    BANG_CHARACTERS = BANG_WILLY_THE_KID + 1,
    BANG_ROLES = BANG_RENEGADE + 1,
    BANG_VERBS = BANG_VERB_DRAW_HAND + 1,
    BANG_LOWEST_RANK = 2,
    BANG_ACE = 14
};

/* What is printed on a card, in 11 bits; 0 is no card. Faces sort by kind, rank and suit. */
typedef uint16_t bang_face;

static inline bang_face bang_face_make(bang_kind kind, int rank, bang_suit suit)
{
    return (bang_face)((unsigned)kind << 6 | (unsigned)rank << 2 | (unsigned)suit);
}

static inline bang_kind bang_face_kind(bang_face face)
{
    return (bang_kind)(face >> 6);
}

static inline int bang_face_rank(bang_face face)
{
    return face >> 2 & 15;
}

static inline bang_suit bang_face_suit(bang_face face)
{
    return (bang_suit)(face & 3);
}

static inline bang_card bang_face_card(bang_face face)
{
    return (bang_card){bang_face_kind(face), bang_face_rank(face), bang_face_suit(face)};
}

static inline bool bang_is_kind(bang_kind kind)
{
    return (unsigned)kind - BANG_BANG < BANG_KINDS - BANG_BANG;
}

static inline bool bang_is_card(bang_card card)
{
    return bang_is_kind(card.kind) && card.rank >= BANG_LOWEST_RANK && card.rank <= BANG_ACE &&
           (unsigned)card.suit <= BANG_SPADES;
}

/* 0 if it is no card. */
static inline bang_face bang_card_face(bang_card card)
{
    return bang_is_card(card) ? bang_face_make(card.kind, card.rank, card.suit) : 0;
}

/* Sets of kinds, of verbs and of seats are words with a bit for each. */
#define BANG_BIT(index) (1U << (index))

static inline bool bang_set_has(unsigned set, int index)
{
    return set >> index & 1;
}

/* The verbs that use each field of a move. */
enum {
    BANG_VERBS_WITH_CARD = BANG_BIT(BANG_VERB_PLAY) | BANG_BIT(BANG_VERB_PLAY_AT_SEAT) |
                           BANG_BIT(BANG_VERB_PLAY_AT_HAND) | BANG_BIT(BANG_VERB_PLAY_AT_CARD) |
                           BANG_BIT(BANG_VERB_ANSWER) | BANG_BIT(BANG_VERB_DISCARD) |
                           BANG_BIT(BANG_VERB_PICK) | BANG_BIT(BANG_VERB_RETURN),
    BANG_VERBS_WITH_TARGET = BANG_BIT(BANG_VERB_PLAY_AT_SEAT) | BANG_BIT(BANG_VERB_PLAY_AT_HAND) |
                             BANG_BIT(BANG_VERB_PLAY_AT_CARD) | BANG_BIT(BANG_VERB_DRAW_HAND)
};

/* From the low bits up: verb (4), target (3), card (11), target card (11). Unused fields are 0. */
static inline games_action bang_action(bang_verb verb, bang_face card, int target,
                                       bang_face target_card)
{
    return (games_action)((uint32_t)verb | (uint32_t)target << 4 | (uint32_t)card << 7 |
                          (uint32_t)target_card << 18);
}

static inline bang_verb bang_action_verb(games_action action)
{
    return (bang_verb)((uint32_t)action & 15);
}

static inline int bang_action_target(games_action action)
{
    return (int)((uint32_t)action >> 4 & 7);
}

static inline bang_face bang_action_card(games_action action)
{
    return (bang_face)((uint32_t)action >> 7 & 0x7ff);
}

static inline bang_face bang_action_target_card(games_action action)
{
    return (bang_face)((uint32_t)action >> 18);
}

/* Whether an integer has a bit outside the fields that its verb uses. */
static inline bool bang_has_stray_bits(games_action action)
{
    bang_verb verb = bang_action_verb(action);
    games_action fields = bang_action(verb, 0x7ff * bang_set_has(BANG_VERBS_WITH_CARD, verb),
                                      7 * bang_set_has(BANG_VERBS_WITH_TARGET, verb),
                                      0x7ff * (verb == BANG_VERB_PLAY_AT_CARD));
    return ((uint32_t)action & ~(uint32_t)fields) != 0;
}

/* Whether an integer is the one action of some move. */
static inline bool bang_is_action(games_action action)
{
    bang_verb verb = bang_action_verb(action);
    return (int)verb < BANG_VERBS && !bang_has_stray_bits(action) &&
           bang_action_target(action) < BANG_MAX_PLAYERS &&
           (!bang_set_has(BANG_VERBS_WITH_CARD, verb) ||
            bang_is_card(bang_face_card(bang_action_card(action)))) &&
           (verb != BANG_VERB_PLAY_AT_CARD ||
            bang_is_card(bang_face_card(bang_action_target_card(action))));
}

#endif
