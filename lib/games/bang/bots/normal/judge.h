/* What a move is worth to the seat that is asked. Ending the turn, or passing, is worth 0. */
#ifndef LIB_GAMES_BANG_BOTS_NORMAL_JUDGE_H
#define LIB_GAMES_BANG_BOTS_NORMAL_JUDGE_H

#include "games/bang/bots/normal/stance.h"
#include "games/bang/rules/distance.h"
#include "games/bang/rules/in_play.h"
#include "games/bang/table/hands.h"

/* The seat that is asked, and what it has worked out for this decision. */
typedef struct bang_judge {
    const bang_game *game;
    const bang_weights *weights;
    const bang_stance *stance; /* Only for questions that bang_needs_stance(). */
    const bang_seat *self;
    const bang_character_rules *ability;
    bang_task question;
    int seat;
    uint8_t held[BANG_KINDS];
} bang_judge;

static inline bool bang_needs_stance(bang_task question)
{
    return BANG_HAS(BANG_BIT(BANG_ASK_PLAY) | BANG_BIT(BANG_ASK_DRAW_HAND) |
                        BANG_BIT(BANG_ASK_DRAW_CARD) | BANG_BIT(BANG_ASK_BRAWL),
                    question.type);
}

/* How many cards of those kinds are in the hand. */
static inline int bang_held_of(const bang_judge *judge, bang_kinds kinds)
{
    int count = 0;
    for (const bang_face *card = judge->game->hands[judge->seat].cards; *card != 0; card++)
        count += BANG_HAS(kinds, bang_kind_of(*card));
    return count;
}

static inline int bang_bangs_held(const bang_judge *judge)
{
    return judge->held[BANG_BANG] +
           (judge->ability->as_bang != 0 ? bang_held_of(judge, judge->ability->as_bang) : 0);
}

/* A dying Sid Ketchum counts as having one life point. */
static inline double bang_own_wound(const bang_judge *judge)
{
    return judge->weights->own_wound[judge->self->life > 1 ? judge->self->life : 1];
}

static inline bool bang_reaches(const bang_game *game, int seat, int range, int target)
{
    return target != GAMES_NOBODY && BANG_HAS(bang_seats_within(game, seat, range), target);
}

/* plays.c: step 3 of the turn. */
double bang_play_worth(const bang_judge *judge, games_action play);

/* replies.c: every other question. */
double bang_reply_worth(const bang_judge *judge, games_action reply);

/* fights.c */
double bang_shot_worth(const bang_judge *judge, int target, bang_kind cause);
double bang_indians_worth(const bang_judge *judge, int target);
double bang_duel_chance(const bang_judge *judge, int rival, int bangs);
double bang_duel_worth(const bang_judge *judge, int target);

/* belongings.c */
/* The worth of having a card, besides `copies` others of its kind. */
double bang_card_worth(const bang_judge *judge, bang_kind kind, int copies);
/* The worth of `target` losing a card in play, or BANG_THE_HAND. */
double bang_denial_worth(const bang_judge *judge, int target, bang_face card);
/* The worth of getting that card as well. */
double bang_theft_worth(const bang_judge *judge, int target, bang_face card);
/* Whether a seat has the Sheriff in range, or at a table of three the seat that is asked. */
bool bang_is_a_threat(const bang_judge *judge, int seat, int range);

#endif
