/* What it is worth to answer, keep, pick or draw a card. */
#include "bang/rules/flip.h"
#include "bot/bang/judge.h"

/* What is left of a card's worth when it would do nothing now. */
static const double idle_share = 0.25;
/* More than any card is worth. */
static const double survival = 100;

static bool is_idle(const bang_judge *judge, bang_kind kind)
{
    if (kind == BANG_BEER)
        return !(bang_beer_points(judge->game, judge->seat) > 0);
    if (bang_kind_range(kind) > 1)
        return bang_kind_range(kind) <= bang_range(judge->game, judge->seat);
    return bang_has_in_play(judge->game, judge->seat, kind);
}

static bool hunts_with(const bang_judge *judge, int range)
{
    return judge->self->role == BANG_OUTLAW &&
           bang_reaches(judge->game, judge->seat, range, judge->game->sheriff);
}

static double bang_bonus(const bang_judge *judge, int copies)
{
    const bang_game *game = judge->game;
    bool can_fire = copies == 0 || game->seats[judge->seat].perks.rapid_fire > 0;
    if (!can_fire)
        return 0;
    double bonus = bang_weights.loaded[judge->self->role] + copies * bang_weights.spare[BANG_BANG];
    if (hunts_with(judge, bang_range(game, judge->seat)))
        bonus +=
            bang_weights.sheriff_in_sight * bang_weights.wound[game->seats[game->sheriff].life];
    return bonus;
}

/* What the position adds to a card's usual worth. */
static double bonus_of(const bang_judge *judge, bang_kind kind, int copies)
{
    int range = bang_kind_range(kind);
    if (kind == BANG_BANG)
        return bang_bonus(judge, copies);
    if (kind == BANG_MISSED)
        return bang_ability(judge->game, judge->seat)->as_bang != 0 ? bang_weights.either_way : 0;
    if (kind == BANG_BEER)
        return bang_weights.thirst * (judge->self->max_life - judge->self->life);
    if (range > 1 && hunts_with(judge, range) &&
        !hunts_with(judge, bang_range(judge->game, judge->seat)))
        return bang_weights.sheriff_in_reach;
    return 0;
}

double bang_card_worth(const bang_judge *judge, bang_kind kind, int copies)
{
    double worth =
        bang_weights.card[kind] - copies * bang_weights.spare[kind] + bonus_of(judge, kind, copies);
    return is_idle(judge, kind) ? worth * idle_share : worth;
}

double bang_hand_denial(const bang_judge *judge, int target)
{
    int cards = bang_hand_size(judge->game, target);
    if (cards == 1 && bang_ability(judge->game, target)->on_empty_hand != NULL)
        return 0;
    return judge->stance->enmity[target] *
           (bang_weights.hand_denial + bang_weights.last_card / cards);
}

static double gain_of(const bang_judge *judge, bang_kind kind)
{
    return bang_card_worth(judge, kind, judge->held[kind]);
}

static double loss_of(const bang_judge *judge, bang_kind kind)
{
    return bang_card_worth(judge, kind, judge->held[kind] - 1);
}

static double answer_worth(const bang_judge *judge, bang_kind kind)
{
    bang_task question = judge->question;
    bool refills = bang_ability(judge->game, judge->seat)->on_empty_hand != NULL &&
                   bang_hand_size(judge->game, judge->seat) == 1;
    if (question.type == BANG_ASK_SHOT && !refills &&
        bang_held_as(judge, BANG_MISSED) < (int)question.count)
        return -1;
    double saved = bang_weights.answer[question.type];
    if (question.type == BANG_ASK_DUEL)
        saved += bang_weights.duel_ahead *
                 bang_duel_chance(judge, question.other, bang_held_as(judge, BANG_BANG) - 1);
    return saved * bang_own_wound(judge) - loss_of(judge, kind) +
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

double bang_reply_worth(const bang_judge *judge, games_action reply)
{
    const bang_game *game = judge->game;
    bang_kind kind = bang_kind_of(bang_card_of(reply));
    switch (bang_verb_of(reply)) {
    case BANG_VERB_ANSWER:
        return answer_worth(judge, kind);
    case BANG_VERB_DISCARD:
        return -loss_of(judge, kind);
    case BANG_VERB_PICK:
        return judge->question.type == BANG_ASK_FLIP
                   ? bang_flip_saves(judge->question.cause, bang_card_of(reply))
                   : gain_of(judge, kind);
    case BANG_VERB_RETURN:
        return return_worth(judge, kind);
    case BANG_VERB_DRAW_DISCARD:
        return gain_of(judge,
                       bang_kind_of(game->discard_pile.cards[game->discard_pile.count - 1])) -
               bang_weights.unseen_card;
    case BANG_VERB_DRAW_HAND:
        return bang_hand_denial(judge, bang_target_of(reply)) - bang_weights.jesse_steal;
    default:
        return 0;
    }
}
