/* What a card is worth to have, and to take from another player. */
#include "games/bang/bots/normal/judge.h"
#include "games/bang/bots/normal/summary.h"
#include "games/bang/rules/life.h"

/* What is left of a card's worth when it would do nothing now. */
static const double idle_share = 0.25;

static bool is_idle(const bang_judge *judge, bang_kind kind)
{
    const bang_card_rules *card = bang_rules_of(kind);
    if (kind == BANG_BEER)
        return bang_beer_points(judge->game, judge->seat) == 0;
    if (card->perks.range > 1)
        return card->perks.range <= bang_range(judge->game, judge->seat);
    return card->colour == BANG_BLUE && bang_has_in_play(judge->game, judge->seat, kind);
}

static double loaded_bonus(const bang_judge *judge, int copies)
{
    const bang_game *game = judge->game;
    const bang_weights *weights = judge->weights;
    if (copies > 0 && judge->self->perks.rapid_fire == 0)
        return 0;
    double bonus = weights->loaded[judge->self->role] + copies * weights->spare[BANG_BANG];
    int prey = bang_prey_of(game, judge->seat);
    if (bang_reaches(game, judge->seat, bang_range(game, judge->seat), prey))
        bonus += weights->prey_in_sight * weights->wound[game->seats[prey].life];
    return bonus;
}

static bool brings_prey_in_reach(const bang_judge *judge, int range)
{
    const bang_game *game = judge->game;
    int prey = bang_prey_of(game, judge->seat);
    return bang_reaches(game, judge->seat, range, prey) &&
           !bang_reaches(game, judge->seat, bang_range(game, judge->seat), prey);
}

/* What the position adds to a card's usual worth. */
static double bonus_of(const bang_judge *judge, bang_kind kind, int copies)
{
    bang_summary summary = bang_card_summaries[kind];
    int range = bang_rules_of(kind)->perks.range;
    if (kind == BANG_BANG)
        return loaded_bonus(judge, copies);
    if (BANG_HAS(judge->ability->as_bang, kind))
        return judge->weights->either_way;
    if (summary.heals > 0 && !summary.heals_all)
        return judge->weights->thirst * (judge->self->max_life - judge->self->life);
    return range > 1 && brings_prey_in_reach(judge, range) ? judge->weights->prey_in_reach : 0;
}

double bang_card_worth(const bang_judge *judge, bang_kind kind, int copies)
{
    double worth = judge->weights->card[kind] - copies * judge->weights->spare[kind] +
                   bonus_of(judge, kind, copies);
    return is_idle(judge, kind) ? worth * idle_share : worth;
}

bool bang_is_a_threat(const bang_judge *judge, int seat, int range)
{
    int sheriff = (int)judge->game->sheriff;
    return bang_reaches(judge->game, seat, range, sheriff != GAMES_NOBODY ? sheriff : judge->seat);
}

static double denial_in_play(const bang_judge *judge, int target, bang_kind kind)
{
    const bang_game *game = judge->game;
    bang_perks perks = bang_rules_of(kind)->perks;
    int range = bang_range(game, judge->seat);
    double denial = judge->weights->denial[kind];
    if (perks.further > 0 && !BANG_HAS(bang_seats_within(game, judge->seat, range), target) &&
        BANG_HAS(bang_seats_within(game, judge->seat, range + perks.further), target))
        return denial + judge->weights->opening;
    if (perks.range > 1 && bang_is_a_threat(judge, target, perks.range) &&
        !bang_is_a_threat(judge, target, 1))
        return denial + judge->weights->disarming;
    return denial;
}

static double denial_in_hand(const bang_judge *judge, int target)
{
    int cards = bang_hand_size(judge->game, target);
    if (cards == 1 && bang_ability(judge->game, target)->on_empty_hand != NULL)
        return 0;
    return judge->weights->hand_denial + judge->weights->last_card / cards;
}

double bang_denial_worth(const bang_judge *judge, int target, bang_face card)
{
    return judge->stance->enmity[target] *
           (card == BANG_THE_HAND ? denial_in_hand(judge, target)
                                  : denial_in_play(judge, target, bang_kind_of(card)));
}

double bang_theft_worth(const bang_judge *judge, int target, bang_face card)
{
    bang_kind kind = bang_kind_of(card);
    double gain = target == judge->seat   ? 0
                  : card == BANG_THE_HAND ? judge->weights->unseen_card
                                          : bang_card_worth(judge, kind, judge->held[kind]);
    return bang_denial_worth(judge, target, card) + judge->weights->loot * gain;
}
