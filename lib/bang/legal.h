/* What makes a move legal. Each rule is stated once, for check.c and legal.c. Most yield a set, so
 * that a list of moves need not branch on each card or seat. */
#ifndef LIB_BANG_LEGAL_H
#define LIB_BANG_LEGAL_H

#include "bang/rules.h"

/* The kinds that a seat cannot play now, by the reason. */
typedef struct barred_kinds {
    unsigned second_bang;
    unsigned already_in_play;
} barred_kinds;

static inline barred_kinds kinds_barred(const bang_game *game, int seat)
{
    /* A new weapon replaces the old, and a Jail goes to another seat. */
    unsigned one_each = BANG_BIT(BANG_BARREL) | BANG_BIT(BANG_MUSTANG) | BANG_BIT(BANG_SCOPE) |
                        BANG_BIT(BANG_DYNAMITE);
    unsigned spent = (game->bangs_played > 0) & (bang_copies(game, seat, BANG_VOLCANIC) == 0);
    return (barred_kinds){spent << BANG_BANG, game->seats[seat].kinds_in_play & one_each};
}

/* The living seats that a card cannot be aimed at, by the reason. */
typedef struct barred_seats {
    unsigned self;
    unsigned too_far;
    unsigned sheriff;
    unsigned already_jailed;
} barred_seats;

static inline barred_seats seats_barred(const bang_game *game, int seat, bang_kind kind)
{
    const bang_kind_rules *rules = &bang_kinds[kind];
    barred_seats barred = {.self = rules->aim == BANG_AIM_CARD ? 0 : BANG_BIT(seat)};
    if (rules->reach != BANG_REACH_ANY) {
        int reach = rules->reach == BANG_REACH_WEAPON ? bang_range(game, seat) : 1;
        barred.too_far = ~(bang_seats_within(game, seat, reach) | BANG_BIT(seat));
    } else if (kind == BANG_JAIL) {
        barred.sheriff = BANG_BIT(game->sheriff);
        barred.already_jailed = bang_holders(game, BANG_JAIL);
    }
    return barred;
}

/* Never one's own. */
static inline bool has_hand_to_take(const bang_game *game, int seat, int target)
{
    return (target != seat) & (game->seats[target].hand.count > 0);
}

static inline games_status may_heal(const bang_game *game, int seat)
{
    if (!bang_ability(game, seat)->heals_with_pairs)
        return GAMES_ERR_NO_SUCH_ABILITY;
    if (!bang_is_hurt(game, seat))
        return GAMES_ERR_NOT_HURT;
    return game->seats[seat].hand.count >= BANG_CARDS_PER_HEAL ? GAMES_OK
                                                               : GAMES_ERR_NEEDS_TWO_CARDS;
}

static inline unsigned kinds_that_answer(const bang_game *game, bang_task question)
{
    return bang_usable_as(game, question.seat,
                          question.type == BANG_ASK_SHOT ? BANG_MISSED : BANG_BANG);
}

enum {
    PLAYS = BANG_BIT(BANG_VERB_PLAY) | BANG_BIT(BANG_VERB_PLAY_AT_SEAT) |
            BANG_BIT(BANG_VERB_PLAY_AT_HAND) | BANG_BIT(BANG_VERB_PLAY_AT_CARD),
    ANSWERS = BANG_BIT(BANG_VERB_ANSWER) | BANG_BIT(BANG_VERB_PASS)
};

static const uint16_t verbs_asked_for[BANG_FIRST_JOB] = {
    [BANG_ASK_PLAY] = PLAYS | BANG_BIT(BANG_VERB_HEAL) | BANG_BIT(BANG_VERB_END),
    [BANG_ASK_SHOT] = ANSWERS,
    [BANG_ASK_INDIANS] = ANSWERS,
    [BANG_ASK_DUEL] = ANSWERS,
    [BANG_ASK_DISCARD] = BANG_BIT(BANG_VERB_DISCARD),
    [BANG_ASK_HEAL] = BANG_BIT(BANG_VERB_DISCARD),
    [BANG_ASK_SURVIVE] = BANG_BIT(BANG_VERB_DISCARD),
    [BANG_ASK_STORE] = BANG_BIT(BANG_VERB_PICK),
    [BANG_ASK_FLIP] = BANG_BIT(BANG_VERB_PICK),
    [BANG_ASK_RETURN] = BANG_BIT(BANG_VERB_RETURN),
    [BANG_ASK_DRAW_HAND] = BANG_BIT(BANG_VERB_DRAW_DECK) | BANG_BIT(BANG_VERB_DRAW_HAND),
    [BANG_ASK_DRAW_DISCARD] = BANG_BIT(BANG_VERB_DRAW_DECK) | BANG_BIT(BANG_VERB_DRAW_DISCARD),
};

#endif
