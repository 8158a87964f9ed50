/* What an attack on one player is likely to bring. */
#include "bot/bang/judge.h"

static const double heart_chance = 0.25;

static double wound_worth(const bang_judge *judge, int target)
{
    int life = (uint8_t)judge->game->seats[target].life;
    double enmity = judge->stance->enmity[target];
    double worth = enmity * bang_weights.wound[life];
    if (life == 1)
        return worth + (enmity > 0) * bang_weights.bounty * judge->stance->outlaw_chance[target];
    bool pays = bang_ability(judge->game, target)->on_wound != NULL;
    return pays ? worth - enmity * bang_weights.wound_pays : worth;
}

/* The chance that `target` holds at least `needed` cards that serve as `answer`. */
static double chance_to_hold(const bang_judge *judge, int target, bang_kind answer, int needed)
{
    const bang_game *game = judge->game;
    const bang_character_rules *ability = bang_ability(game, target);
    bang_kinds kinds =
        BANG_BIT(answer) | (answer == BANG_BANG ? ability->as_bang : ability->as_missed);
    const bang_hand *hand = &game->hands[target];
    int unseen = 0;
    for (int i = 0; i < hand->count; i++) {
        if (bang_knows(judge->seat, hand->known_to[i]))
            needed -= BANG_HAS(kinds, bang_kind_of(hand->cards[i]));
        else
            unseen++;
    }
    if (needed <= 0 || needed > unseen)
        return needed <= 0;
    double each = BANG_HAS(kinds, BANG_BANG) * bang_weights.unseen_bang +
                  BANG_HAS(kinds, BANG_MISSED) * bang_weights.unseen_missed;
    /* The binomial law, from no such card upwards. */
    double exactly = 1;
    for (int i = 0; i < unseen; i++)
        exactly *= 1 - each;
    double fewer = exactly;
    for (int count = 1; count < needed; count++) {
        exactly *= each * (unseen - count + 1) / ((1 - each) * count);
        fewer += exactly;
    }
    return 1 - fewer;
}

static double demand_worth(const bang_judge *judge, int target, bang_kind answer, int needed)
{
    double answered = chance_to_hold(judge, target, answer, needed);
    return answered * needed * bang_weights.forced_answer * judge->stance->enmity[target] +
           (1 - answered) * wound_worth(judge, target);
}

double bang_shot_worth(const bang_judge *judge, int target, bang_kind cause)
{
    const bang_game *game = judge->game;
    int needed = bang_missed_needed(game, judge->seat, cause);
    double worth = demand_worth(judge, target, BANG_MISSED, needed);
    int flips = game->seats[target].perks.barrels * (1 + bang_ability(game, target)->extra_flips);
    for (; flips > 0; flips--)
        worth *= 1 - heart_chance / needed;
    return worth;
}

double bang_indians_worth(const bang_judge *judge, int target)
{
    return demand_worth(judge, target, BANG_BANG, 1);
}

/* Of winning with `bangs` in hand, when the rival must answer first. */
double bang_duel_chance(const bang_judge *judge, int rival, int bangs)
{
    return 1 - chance_to_hold(judge, rival, BANG_BANG, bangs + 1);
}

double bang_duel_worth(const bang_judge *judge, int target)
{
    int bangs = bang_held_as(judge, BANG_BANG);
    double lost = 1 - bang_duel_chance(judge, target, bangs);
    double answered = chance_to_hold(judge, target, BANG_BANG, 1);
    double exchange = bang_weights.forced_answer * judge->stance->enmity[target] -
                      (bangs > 0) * bang_weights.duel_bang;
    return (1 - lost) * wound_worth(judge, target) - lost * bang_own_wound(judge) +
           answered * exchange;
}
