/* What it is worth to answer, keep, pick, draw, take or copy. */
#include "games/bang/bots/normal/judge.h"
#include "games/bang/rules/attacks.h"
#include "games/bang/rules/flip.h"

/* More than any card is worth. */
static const double survival = 100;

static double gain_of(const bang_judge *judge, bang_face card)
{
    bang_kind kind = bang_kind_of(card);
    return card == BANG_THE_HAND ? judge->weights->unseen_card
                                 : bang_card_worth(judge, kind, judge->held[kind]);
}

static double loss_of(const bang_judge *judge, bang_face card)
{
    return bang_card_worth(judge, bang_kind_of(card), judge->held[bang_kind_of(card)] - 1);
}

/* A first answer is wasted when no second can follow it. */
static bool can_stop_the_shot(const bang_judge *judge, bool draws)
{
    const bang_game *game = judge->game;
    bool refills = judge->ability->on_empty_hand != NULL && bang_hand_size(game, judge->seat) == 1;
    return judge->question.count == 1 || draws || refills ||
           bang_held_of(judge, bang_answers_in_hand(game, judge->question)) +
                   games_count_bits(bang_answers_in_play(game, judge->question)) >=
               (int)judge->question.count;
}

static double answer_worth(const bang_judge *judge, bang_face card)
{
    const bang_weights *weights = judge->weights;
    const bang_card_rules *rules = bang_rules_of(bang_kind_of(card));
    bang_task question = judge->question;
    bool from_play = rules->colour == BANG_GREEN && bang_defends_with(judge->game, question, card);
    int draws = from_play || rules->colour != BANG_GREEN ? rules->draws_on_dodge : 0;
    if (question.type == BANG_ASK_SHOT && !can_stop_the_shot(judge, draws > 0))
        return -1;
    draws += !from_play && judge->ability->on_attack_over != NULL;
    double saved = weights->answer[question.type];
    if (question.type == BANG_ASK_DUEL)
        saved += weights->duel_ahead *
                 bang_duel_chance(judge, question.other, bang_bangs_held(judge) - 1);
    double loss = from_play ? weights->denial[bang_kind_of(card)] : loss_of(judge, card);
    return saved * bang_own_wound(judge) - loss + draws * weights->unseen_card +
           (judge->self->life == 1 ? survival : 0);
}

/* Kit Carlson keeps the other cards offered. */
static double return_worth(const bang_judge *judge, bang_kind kind)
{
    int copies = judge->held[kind] - 1;
    for (int i = 0; i < judge->game->offered_count; i++)
        copies += bang_kind_of(judge->game->offered[i]) == kind;
    return -bang_card_worth(judge, kind, copies);
}

static double draw_worth(const bang_judge *judge, int target, bang_face taken)
{
    if (target == GAMES_NOBODY)
        return 0;
    return taken == BANG_THE_HAND
               ? bang_denial_worth(judge, target, taken) - judge->weights->jesse_steal
               : bang_theft_worth(judge, target, taken) - judge->weights->pat_steal;
}

double bang_reply_worth(const bang_judge *judge, games_action reply)
{
    const bang_game *game = judge->game;
    bang_face card = bang_card_of(reply);
    bang_face taken = bang_target_card_of(reply);
    int target = bang_target_of(reply);
    switch (bang_deed_of(reply)) {
    case BANG_DO_ANSWER:
        return answer_worth(judge, card);
    case BANG_DO_DISCARD:
        return -loss_of(judge, card);
    case BANG_DO_PICK:
        return judge->question.type == BANG_ASK_FLIP ? bang_flip_saves(judge->question.cause, card)
                                                     : gain_of(judge, card);
    case BANG_DO_RETURN:
        return return_worth(judge, bang_kind_of(card));
    case BANG_DO_DRAW_DISCARD:
        return gain_of(judge, game->discard_pile.cards[game->discard_pile.count - 1]) -
               judge->weights->unseen_card;
    case BANG_DO_DRAW:
        return draw_worth(judge, target, taken);
    case BANG_DO_TAKE:
        return judge->question.type == BANG_ASK_BRAWL ? bang_denial_worth(judge, target, taken)
                                                      : gain_of(judge, taken);
    case BANG_DO_COPY:
        return judge->weights->ability[game->seats[target].character];
    default:
        return 0;
    }
}
