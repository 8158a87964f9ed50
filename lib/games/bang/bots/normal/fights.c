/* What an attack on one player is likely to bring. */
#include "games/bang/bots/normal/judge.h"
#include "games/bang/rules/attacks.h"

static const double heart_chance = 0.25;

/* The Sheriff loses all his cards if the player that he kills is a Deputy. */
static double death_worth(const bang_judge *judge, int target)
{
    int stake = bang_hand_size(judge->game, judge->seat) + games_count_bits(judge->self->in_play);
    double penalty = judge->weights->penalty + judge->weights->penalty_card * stake;
    return judge->stance->reward[target] - judge->stance->blunder[target] * penalty;
}

static double wound_worth(const bang_judge *judge, int target)
{
    int life = (uint8_t)judge->game->seats[target].life;
    double enmity = judge->stance->enmity[target];
    double worth = enmity * judge->weights->wound[life];
    if (life == 1)
        return worth + death_worth(judge, target);
    bool pays = bang_ability(judge->game, target)->on_wound != NULL;
    return pays ? worth - enmity * judge->weights->wound_pays : worth;
}

/* The chance of at least `needed` successes in `tries`, by the binomial law. */
static double chance_of_enough(int needed, int tries, double each)
{
    if (needed <= 0 || needed > tries)
        return needed <= 0;
    if (each >= 1)
        return 1;
    double exactly = 1;
    for (int i = 0; i < tries; i++)
        exactly *= 1 - each;
    double fewer = exactly;
    for (int count = 1; count < needed; count++) {
        exactly *= each * (tries - count + 1) / ((1 - each) * count);
        fewer += exactly;
    }
    return 1 - fewer;
}

/* The chance that `target` has at least `needed` answers to a question. */
static double chance_to_answer(const bang_judge *judge, int target, int type, int needed)
{
    const bang_game *game = judge->game;
    bang_task question = BANG_TASK(type, target, judge->seat);
    bang_kinds kinds = bang_answers_in_hand(game, question);
    const bang_hand *hand = &game->hands[target];
    int unseen = 0;
    for (int i = 0; i < hand->count; i++) {
        bool is_known = BANG_HAS(hand->known_to[i], judge->seat);
        needed -= is_known & BANG_HAS(kinds, bang_kind_of(hand->cards[i]));
        unseen += !is_known;
    }
    for (bang_kinds left = bang_answers_in_play(game, question); left != 0; left &= left - 1)
        needed--;
    double each = kinds == UINT64_MAX
                      ? 1
                      : BANG_HAS(kinds, BANG_BANG) * judge->weights->unseen_bang +
                            BANG_HAS(kinds, BANG_MISSED) * judge->weights->unseen_missed;
    return chance_of_enough(needed, unseen, each);
}

static double demand_worth(const bang_judge *judge, int target, int type, int needed)
{
    double answered = chance_to_answer(judge, target, type, needed);
    return answered * needed * judge->weights->forced_answer * judge->stance->enmity[target] +
           (1 - answered) * wound_worth(judge, target);
}

double bang_shot_worth(const bang_judge *judge, int target, bang_kind cause)
{
    const bang_game *game = judge->game;
    int needed = bang_missed_needed(game, judge->seat, cause);
    double worth = demand_worth(judge, target, BANG_ASK_SHOT, needed);
    int flips = game->seats[target].perks.barrels * (1 + bang_ability(game, target)->extra_flips);
    for (; flips > 0; flips--)
        worth *= 1 - heart_chance / needed;
    return worth;
}

double bang_indians_worth(const bang_judge *judge, int target)
{
    return demand_worth(judge, target, BANG_ASK_INDIANS, 1);
}

/* The chance of winning with `bangs` in hand, when the rival must answer first. */
double bang_duel_chance(const bang_judge *judge, int rival, int bangs)
{
    return 1 - chance_to_answer(judge, rival, BANG_ASK_DUEL, bangs + 1);
}

double bang_duel_worth(const bang_judge *judge, int target)
{
    int bangs = bang_bangs_held(judge);
    double lost = 1 - bang_duel_chance(judge, target, bangs);
    double answered = chance_to_answer(judge, target, BANG_ASK_DUEL, 1);
    double exchange = judge->weights->forced_answer * judge->stance->enmity[target] -
                      (bangs > 0) * judge->weights->duel_bang;
    return (1 - lost) * wound_worth(judge, target) - lost * bang_own_wound(judge) +
           answered * exchange;
}
