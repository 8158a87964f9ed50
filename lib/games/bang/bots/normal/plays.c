/* What a card or an ability is worth on one's own turn. */
#include "games/bang/bots/normal/judge.h"
#include "games/bang/bots/normal/summary.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/play.h"
#include "games/bang/rules/turn.h"

#include <float.h>

/* Effects. */

static double heal_worth(const bang_judge *judge, int seat, int points)
{
    const bang_weights *weights = judge->weights;
    const bang_seat *player = &judge->game->seats[seat];
    double worth = 0;
    for (int life = (uint8_t)player->life; points > 0 && life < player->max_life; points--, life++)
        worth += seat == judge->seat ? weights->own_wound[life]
                                     : -judge->stance->enmity[seat] * weights->wound[life];
    return weights->heal * worth;
}

static double healing_worth(const bang_judge *judge, bang_summary summary, bang_kind kind,
                            int target)
{
    int points = kind == BANG_BEER ? bang_beer_points(judge->game, judge->seat) : summary.heals;
    if (!summary.heals_all)
        return heal_worth(judge, target != GAMES_NOBODY ? target : judge->seat, points);
    double worth = 0;
    BANG_FOR_EACH (seat, judge->game->living)
        worth += heal_worth(judge, seat, points);
    return worth;
}

/* With piles this low the card would draw itself, and could be played for ever. */
static double drawing_worth(const bang_judge *judge, int cards)
{
    int left = judge->game->draw_pile.count + judge->game->discard_pile.count;
    return left < cards || left < 2 ? -1 : cards * judge->weights->unseen_card;
}

/* When the card that `target` loses will be chosen later. */
static double best_denial(const bang_judge *judge, int target)
{
    const bang_game *game = judge->game;
    double best = bang_hand_size(game, target) > 0 ? bang_denial_worth(judge, target, BANG_THE_HAND)
                  : game->seats[target].in_play != 0 ? -DBL_MAX
                                                     : 0;
    for (int i = 0; i < game->laid_count; i++) {
        if (game->laid[i].seat == target) {
            double worth = bang_denial_worth(judge, target, game->laid[i].card);
            best = worth > best ? worth : best;
        }
    }
    return best;
}

static double harm_worth(const bang_judge *judge, bang_harm harm, bang_kind kind, games_action play,
                         int target)
{
    bang_face card = bang_card_of(play);
    bang_face taken = bang_target_card_of(play);
    if (BANG_HAS(bang_ability(judge->game, target)->immune_to, bang_suit_of(card)) && card != 0 &&
        target != judge->seat)
        return 0;
    switch (harm) {
    case BANG_SHOOTS:
        return bang_shot_worth(judge, target, kind);
    case BANG_DEMANDS_BANG:
        return bang_indians_worth(judge, target);
    case BANG_DUELS:
        return bang_duel_worth(judge, target);
    case BANG_STEALS:
        return bang_theft_worth(judge, target, taken);
    default:
        return taken != 0 ? bang_denial_worth(judge, target, taken) : best_denial(judge, target);
    }
}

static double effect_worth(const bang_judge *judge, bang_summary summary, bang_kind kind,
                           games_action play)
{
    int target = bang_target_of(play);
    double worth = summary.draws > 0 ? drawing_worth(judge, summary.draws) : 0;
    if (summary.heals > 0)
        worth += healing_worth(judge, summary, kind, target);
    if (summary.harm == BANG_HARMLESS)
        return worth;
    if (target != GAMES_NOBODY)
        return worth + harm_worth(judge, summary.harm, kind, play, target);
    BANG_FOR_EACH (victim, judge->game->living & ~BANG_BIT(judge->seat))
        worth += harm_worth(judge, summary.harm, kind, play, victim);
    return worth;
}

/* Blue cards. */

static double weapon_worth(const bang_judge *judge, bang_perks weapon)
{
    const bang_weights *weights = judge->weights;
    int range = weapon.range > 1 ? weapon.range : 1;
    double worst_enemy = 0;
    BANG_FOR_EACH (seat, bang_seats_within(judge->game, judge->seat, range))
        if (judge->stance->enmity[seat] > worst_enemy)
            worst_enemy = judge->stance->enmity[seat];
    double worth = weights->range * range + weights->reach * worst_enemy;
    if (weapon.rapid_fire == 0 || judge->ability->perks.rapid_fire > 0)
        return worth;
    int further = bang_bangs_held(judge) - (judge->game->bangs_played == 0);
    return worth + weights->range / 2 +
           weights->rapid_fire * worst_enemy * (further > 0 ? further : 0);
}

static double jail_worth(const bang_judge *judge, int target)
{
    const bang_weights *weights = judge->weights;
    bool is_a_threat = bang_is_a_threat(judge, target, bang_range(judge->game, target));
    double turn = weights->jail + weights->jail_threat * is_a_threat +
                  weights->jail_hand * bang_hand_size(judge->game, target);
    return turn * judge->stance->enmity[target];
}

static double dynamite_worth(const bang_judge *judge)
{
    bool is_aimed =
        bang_next_living(judge->game, judge->seat) == bang_prey_of(judge->game, judge->seat);
    return judge->weights->dynamite[judge->self->role] + is_aimed * judge->weights->fuse;
}

static double blue_worth(const bang_judge *judge, bang_kind kind, int target)
{
    if (kind == BANG_JAIL)
        return jail_worth(judge, target);
    if (kind == BANG_DYNAMITE)
        return dynamite_worth(judge);
    if (bang_is_weapon(kind))
        return weapon_worth(judge, bang_rules_of(kind)->perks) -
               weapon_worth(judge, judge->self->gear);
    return judge->weights->card[kind];
}

/* Costs. */

/* The worth of the cheapest cards that can pay for an effect, besides the one `played`. */
static double payment_for(const bang_judge *judge, const bang_effect *effect, bang_face played)
{
    if (effect->cost == 0)
        return 0;
    bang_kinds means = bang_kinds_that_pay(judge->game, effect);
    double cheapest[2] = {DBL_MAX, DBL_MAX};
    for (const bang_face *card = judge->game->hands[judge->seat].cards; *card != 0; card++) {
        bang_kind kind = bang_kind_of(*card);
        if (*card == played) {
            played = 0;
        } else if (BANG_HAS(means, kind)) {
            double worth = bang_card_worth(judge, kind, judge->held[kind] - 1);
            if (worth < cheapest[1])
                cheapest[1] = worth > cheapest[0] ? worth : cheapest[0];
            if (worth < cheapest[0])
                cheapest[0] = worth;
        }
    }
    double worth = cheapest[0] + (effect->cost - 1) * cheapest[effect->cost > 1];
    return judge->weights->payment * (worth > 0 ? worth : 0);
}

/* What is left of `gain` when `cards` leave the hand at `cost`. That is less if they are about to
 * be discarded anyway. An empty hand may be refilled, but a step towards it that does harm is
 * not worth taking on trust: the next step may be refused in its turn. */
static double net_of(const bang_judge *judge, double gain, int cards, double cost)
{
    if (cards == 0)
        return gain - cost;
    if (bang_excess_cards(judge->game, judge->seat) > 0)
        cost *= judge->weights->surplus_cost;
    if (judge->ability->on_empty_hand == NULL || judge->game->draw_pile.count == 0)
        return gain - cost;
    int steps = bang_hand_size(judge->game, judge->seat) - cards + 1;
    return gain - cost + (steps == 1 || gain >= 0 ? judge->weights->refill / (steps * steps) : 0);
}

static double in_order(double worth, double urgency)
{
    return worth > 0 && urgency > 0 ? worth + urgency : worth;
}

/* Moves. */

static double power_worth(const bang_judge *judge, games_action play)
{
    const bang_weights *weights = judge->weights;
    const bang_power *power = &judge->ability->power;
    int owner = judge->self->ability;
    double gain = effect_worth(judge, bang_power_summaries[owner], BANG_NO_CARD, play) -
                  power->life_cost * weights->sacrifice * bang_own_wound(judge);
    double cost = weights->power_cost[owner] + payment_for(judge, &power->effect, 0);
    return in_order(net_of(judge, gain, power->effect.cost, cost), weights->power_urgency[owner]);
}

static double card_play_worth(const bang_judge *judge, games_action play)
{
    const bang_weights *weights = judge->weights;
    bang_face face = bang_card_of(play);
    bool from_hand = bang_deed_of(play) == BANG_DO_PLAY;
    bang_kind kind =
        from_hand ? bang_played_as(judge->game, judge->seat, face) : bang_kind_of(face);
    const bang_card_rules *card = bang_rules_of(kind);
    if (card->colour == BANG_GREEN && from_hand)
        return in_order(weights->card[kind], weights->laying_urgency);
    double gain = card->colour == BANG_BLUE
                      ? blue_worth(judge, kind, bang_target_of(play))
                      : effect_worth(judge, bang_card_summaries[kind], kind, play);
    double cost = weights->cost[bang_kind_of(face)] + payment_for(judge, &card->effect, face);
    if (kind == BANG_BANG && bang_bangs_held(judge) == 1)
        cost += weights->last_bang;
    return in_order(net_of(judge, gain, from_hand + card->effect.cost, cost),
                    weights->urgency[kind]);
}

double bang_play_worth(const bang_judge *judge, games_action play)
{
    switch (bang_deed_of(play)) {
    case BANG_DO_END:
        return 0;
    case BANG_DO_HEAL:
        return net_of(judge, heal_worth(judge, judge->seat, 1), BANG_CARDS_PER_HEAL,
                      judge->weights->pair);
    case BANG_DO_ABILITY:
        return power_worth(judge, play);
    default:
        return card_play_worth(judge, play);
    }
}
