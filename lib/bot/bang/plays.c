/* What each card is worth playing on one's own turn. */
#include "bot/bang/judge.h"

static double heal_worth(const bang_judge *judge, int seat)
{
    const bang_seat *player = &judge->game->seats[seat];
    if (!bang_is_hurt(judge->game, seat))
        return 0;
    if (seat == judge->seat)
        return bang_weights.heal * bang_own_wound(judge);
    return bang_weights.heal * -judge->stance->enmity[seat] * bang_weights.wound[player->life];
}

/* For a Saloon, a Gatling or Indians!. */
static double table_worth(const bang_judge *judge, bang_kind kind)
{
    double worth = 0;
    for (unsigned seats = judge->game->living; seats != 0; seats &= seats - 1) {
        int seat = games_lowest_bit(seats);
        if (kind == BANG_SALOON)
            worth += heal_worth(judge, seat);
        else if (seat != judge->seat)
            worth += kind == BANG_GATLING ? bang_shot_worth(judge, seat, kind)
                                          : bang_indians_worth(judge, seat);
    }
    return worth;
}

/* BANG_NO_CARD is no weapon. */
static double weapon_worth(const bang_judge *judge, bang_kind weapon)
{
    const bang_game *game = judge->game;
    int range = weapon != BANG_NO_CARD ? bang_kind_range(weapon) : 1;
    double worst_enemy = 0;
    for (unsigned seats = bang_seats_within(game, judge->seat, range); seats != 0;
         seats &= seats - 1) {
        double enmity = judge->stance->enmity[games_lowest_bit(seats)];
        worst_enemy = enmity > worst_enemy ? enmity : worst_enemy;
    }
    double worth = bang_weights.range * range + bang_weights.reach * worst_enemy;
    if (weapon != BANG_VOLCANIC || bang_ability(game, judge->seat)->perks.rapid_fire > 0)
        return worth;
    int further = bang_held_as(judge, BANG_BANG) - (game->bangs_played == 0);
    return worth + bang_weights.range / 2 +
           bang_weights.rapid_fire * worst_enemy * (further > 0 ? further : 0);
}

static double rearming_worth(const bang_judge *judge, bang_kind weapon)
{
    bang_kind old = bang_kind_of(bang_weapon_of(judge->game, judge->seat));
    return weapon_worth(judge, weapon) - weapon_worth(judge, old);
}

static bool threatens_sheriff(const bang_game *game, int seat)
{
    return bang_reaches(game, seat, bang_range(game, seat), game->sheriff);
}

static double denial_of(const bang_judge *judge, int target, bang_kind taken)
{
    const bang_game *game = judge->game;
    int range = bang_range(game, judge->seat);
    if (taken == BANG_MUSTANG && !bang_reaches(game, judge->seat, range, target) &&
        bang_reaches(game, judge->seat, range + 1, target))
        return bang_weights.denial[taken] + bang_weights.opening;
    if (bang_kind_range(taken) > 1 && threatens_sheriff(game, target) &&
        !bang_reaches(game, target, 1, game->sheriff))
        return bang_weights.denial[taken] + bang_weights.disarming;
    return bang_weights.denial[taken];
}

static double jail_worth(const bang_judge *judge, int target)
{
    double turn = bang_weights.jail +
                  bang_weights.jail_threat * threatens_sheriff(judge->game, target) +
                  bang_weights.jail_hand * bang_hand_size(judge->game, target);
    return turn * judge->stance->enmity[target];
}

static double dynamite_worth(const bang_judge *judge)
{
    bool aimed = judge->self->role == BANG_OUTLAW &&
                 bang_next_living(judge->game, judge->seat) == judge->game->sheriff;
    return bang_weights.dynamite[judge->self->role] + aimed * bang_weights.fuse;
}

/* For a Panic! or a Cat Balou. */
static double taking_worth(const bang_judge *judge, bang_kind kind, games_action play)
{
    int target = bang_target_of(play);
    double loot = kind == BANG_PANIC && target != judge->seat ? bang_weights.loot : 0;
    if (bang_verb_of(play) == BANG_VERB_PLAY_AT_HAND)
        return bang_hand_denial(judge, target) + loot * bang_weights.unseen_card;
    bang_kind taken = bang_kind_of(bang_target_card_of(play));
    return judge->stance->enmity[target] * denial_of(judge, target, taken) +
           loot * bang_card_worth(judge, taken, judge->held[taken]);
}

/* With piles this low the card would draw itself, and could be played for ever. */
static double drawing_worth(const bang_judge *judge, bang_kind kind, int cards)
{
    bool dry = judge->game->draw_pile.count + judge->game->discard_pile.count < cards;
    return dry ? -1 : bang_weights.card[kind];
}

static double effect_worth(const bang_judge *judge, bang_kind kind, games_action play)
{
    int target = bang_target_of(play);
    switch (kind) {
    case BANG_BANG:
        return bang_shot_worth(judge, target, kind);
    case BANG_BEER:
        return (bang_beer_points(judge->game, judge->seat) > 0) ? heal_worth(judge, judge->seat)
                                                                : 0;
    case BANG_SALOON:
    case BANG_GATLING:
    case BANG_INDIANS:
        return table_worth(judge, kind);
    case BANG_STAGECOACH:
    case BANG_GENERAL_STORE:
        return drawing_worth(judge, kind, 2);
    case BANG_WELLS_FARGO:
        return drawing_worth(judge, kind, 3);
    case BANG_PANIC:
    case BANG_CAT_BALOU:
        return taking_worth(judge, kind, play);
    case BANG_DUEL:
        return bang_duel_worth(judge, target);
    case BANG_JAIL:
        return jail_worth(judge, target);
    case BANG_DYNAMITE:
        return dynamite_worth(judge);
    case BANG_BARREL:
    case BANG_MUSTANG:
    case BANG_SCOPE:
        return bang_weights.card[kind];
    default:
        return bang_is_weapon(kind) ? rearming_worth(judge, kind) : 0;
    }
}

/* `cost`, or less if cards are about to be discarded anyway. */
static double parting_cost(const bang_judge *judge, double cost)
{
    int cards = bang_hand_size(judge->game, judge->seat);
    if (cards > judge->self->life)
        cost *= bang_weights.surplus_cost;
    bool refills = bang_ability(judge->game, judge->seat)->on_empty_hand != NULL &&
                   judge->game->draw_pile.count > 0;
    return refills ? cost - bang_weights.suzy_refill / (cards * cards) : cost;
}

double bang_play_worth(const bang_judge *judge, games_action play)
{
    if (bang_verb_of(play) == BANG_VERB_END)
        return 0;
    if (bang_verb_of(play) == BANG_VERB_HEAL)
        return heal_worth(judge, judge->seat) - parting_cost(judge, bang_weights.pair);
    bang_face face = bang_card_of(play);
    bang_kind kind = bang_played_as(judge->game, judge->seat, face);
    double cost = bang_weights.cost[bang_kind_of(face)];
    if (kind == BANG_BANG && bang_held_as(judge, kind) == 1)
        cost += bang_weights.last_bang;
    double worth = effect_worth(judge, kind, play) - parting_cost(judge, cost);
    return worth > 0 ? worth + bang_weights.urgency[kind] : worth;
}
