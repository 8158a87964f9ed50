/* What a move is worth to the seat that is asked. Ending the turn, or passing, is worth 0. */
#ifndef LIB_BOT_BANG_JUDGE_H
#define LIB_BOT_BANG_JUDGE_H

#include "bot/bang/stance.h"
#include "bot/bang/weights.h"

/* The seat that is asked, and what it has worked out for this decision. */
typedef struct bang_judge {
    const bang_game *game;
    const bang_stance *stance; /* Only for questions that bang_needs_stance(). */
    const bang_seat *self;
    bang_task question;
    int seat;
    uint8_t held[BANG_KINDS];
} bang_judge;

static inline bool bang_needs_stance(bang_task question)
{
    return question.type == BANG_ASK_PLAY || question.type == BANG_ASK_DRAW_HAND;
}

/* How many cards in the hand can serve as a BANG!, or as a Missed!. */
static inline int bang_held_as(const bang_judge *judge, bang_kind kind)
{
    bool either = bang_ability(judge->game, judge->seat)->as_bang != 0;
    return either ? judge->held[BANG_BANG] + judge->held[BANG_MISSED] : judge->held[kind];
}

/* A dying Sid Ketchum counts as having one life point. */
static inline double bang_own_wound(const bang_judge *judge)
{
    return bang_weights.own_wound[judge->self->life > 1 ? judge->self->life : 1];
}

static inline bool bang_reaches(const bang_game *game, int seat, int range, int target)
{
    return target != GAMES_NOBODY && BANG_HAS(bang_seats_within(game, seat, range), target);
}

/* plays.c: step 3 of the turn. */
double bang_play_worth(const bang_judge *judge, games_action play);

/* fights.c */
double bang_shot_worth(const bang_judge *judge, int target, bang_kind cause);
double bang_indians_worth(const bang_judge *judge, int target);
double bang_duel_chance(const bang_judge *judge, int rival, int bangs);
double bang_duel_worth(const bang_judge *judge, int target);

/* replies.c: every other question. */
double bang_reply_worth(const bang_judge *judge, games_action reply);
/* Of having a card, besides `copies` others of its kind. */
double bang_card_worth(const bang_judge *judge, bang_kind kind, int copies);
/* Of a random card that `target` loses from its hand. */
double bang_hand_denial(const bang_judge *judge, int target);

#endif
