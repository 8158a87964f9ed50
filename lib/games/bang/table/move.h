/* A move as one integer: a deed, a card, and what it is aimed at. */
#ifndef LIB_GAMES_BANG_TABLE_MOVE_H
#define LIB_GAMES_BANG_TABLE_MOVE_H

#include "games/bang/table/card.h"

/* A bang_verb is a deed and an aim. */
typedef enum bang_deed {
    BANG_DO_PLAY,
    BANG_DO_USE,
    BANG_DO_ABILITY,
    BANG_DO_HEAL,
    BANG_DO_END,
    BANG_DO_ANSWER,
    BANG_DO_PASS,
    BANG_DO_DISCARD,
    BANG_DO_PICK,
    BANG_DO_RETURN,
    BANG_DO_DRAW,
    BANG_DO_DRAW_DISCARD,
    BANG_DO_TAKE,
    BANG_DO_COPY
} bang_deed;

typedef enum bang_aim { BANG_AT_NOTHING, BANG_AT_SEAT, BANG_AT_HAND, BANG_AT_CARD } bang_aim;

enum {
    BANG_VERBS = BANG_VERB_COPY + 1,
    BANG_THE_HAND = 1 /* As a target card: one at random from the hand. No card has this face. */
};

/* From the low bits up: the deed (4), the target plus one (3), the card (12), the target card (12).
 * A field that is not used is 0, so a move and its aim can be put together with `|`. */
#define BANG_MOVE(deed, card) ((games_action)((deed) | (card) << 7))
#define BANG_AIMED(target, target_card) ((games_action)(((target) + 1) << 4 | (target_card) << 19))

static inline bang_deed bang_deed_of(games_action move)
{
    return (bang_deed)((uint32_t)move & 15);
}

static inline int bang_target_of(games_action move)
{
    return (int)((uint32_t)move >> 4 & 7) - 1;
}

static inline bang_face bang_card_of(games_action move)
{
    return (bang_face)((uint32_t)move >> 7 & 0xfff);
}

static inline bang_face bang_target_card_of(games_action move)
{
    return (bang_face)((uint32_t)move >> 19);
}

static inline bang_aim bang_aim_of(games_action move)
{
    bang_face taken = bang_target_card_of(move);
    return (bang_aim)((bang_target_of(move) != GAMES_NOBODY) + (taken != 0) +
                      (taken > BANG_THE_HAND));
}

/* A verb's parts. Its moves are named by the first word, the fields in use, and the last word. */
typedef struct bang_form {
    const char *name;
    bang_deed deed;
    bool has_card;
    bang_aim aim;
    const char *first_word;
    const char *last_word;
} bang_form;

extern const bang_form bang_forms[BANG_VERBS];

/* The verb with a move's deed and aim, or BANG_VERBS if there is none. */
int bang_verb_of(games_action move);

/* Whether an integer is the one action of some move. */
bool bang_is_action(games_action action);

/* The action must have a verb. */
bang_move bang_unpack_move(games_action action);

#endif
