#include "games/bang/engine/limits.h"

#include "games/bang/rules/life.h"
#include "games/bang/rules/play.h"

bang_kind_index bang_index_kinds(bool dodge_city)
{
    bang_kind_index index = {0};
    for (int kind = BANG_BANG; kind <= bang_last_kind(dodge_city); kind++) {
        const bang_card_rules *card = bang_rules_of((bang_kind)kind);
        bang_targets targets = bang_targets_when_played(card);
        bool is_green = card->colour == BANG_GREEN;
        /* A new weapon replaces the old, and a card that is aimed goes to another seat. */
        bool one_each = card->colour != BANG_ORANGE && targets == BANG_NO_TARGET &&
                        !bang_is_weapon((bang_kind)kind);
        index.unaimed |= (bang_kinds)(targets == BANG_NO_TARGET || targets == BANG_ALL_OTHERS)
                         << kind;
        index.aimed |= (bang_kinds)bang_is_aimed(targets) << kind;
        index.at_rivals |= (bang_kinds)(targets == BANG_A_RIVAL && card->colour == BANG_ORANGE)
                           << kind;
        index.one_each |= (bang_kinds)one_each << kind;
        index.blue |= (bang_kinds)(card->colour == BANG_BLUE) << kind;
        index.costly |= (bang_kinds)(card->effect.cost > 0) << kind;
        index.missed |= (bang_kinds)(card->dodges && !is_green) << kind;
        index.defences |= (bang_kinds)(card->dodges && is_green) << kind;
        index.usable |= (bang_kinds)(is_green && card->effect.run != NULL) << kind;
    }
    return index;
}

bang_seats bang_jailed_seats(const bang_game *game)
{
    bang_seats jailed = 0;
    for (int seat = BANG_MAX_PLAYERS - 1; seat >= 0; seat--)
        jailed = 2 * jailed + bang_has_in_play(game, seat, BANG_JAIL);
    return jailed;
}

bang_seats bang_hands_to_take(const bang_game *game, int seat)
{
    bang_seats holders = 0;
    for (int other = BANG_MAX_PLAYERS - 1; other >= 0; other--)
        holders = 2 * holders + (bang_hand_size(game, other) > 0);
    return holders & ~BANG_BIT(seat);
}

games_status bang_may_heal(const bang_game *game, int seat)
{
    if (!bang_ability(game, seat)->heals_with_pairs)
        return GAMES_ERR_NO_SUCH_ABILITY;
    if (!bang_is_hurt(game, seat))
        return GAMES_ERR_NOT_HURT;
    return bang_hand_size(game, seat) >= BANG_CARDS_PER_HEAL ? GAMES_OK : GAMES_ERR_NEEDS_TWO_CARDS;
}

games_status bang_may_use_card(const bang_game *game, int seat, bang_kind kind)
{
    if (bang_rules_of(kind)->colour != BANG_GREEN)
        return GAMES_ERR_NOT_GREEN;
    if (!BANG_HAS(game->kinds.usable, kind))
        return GAMES_ERR_ONLY_AN_ANSWER;
    return bang_is_fresh(game, seat, kind) ? GAMES_ERR_NOT_READY : GAMES_OK;
}

games_status bang_may_use_ability(const bang_game *game, int seat)
{
    const bang_power *power = &bang_ability(game, seat)->power;
    if (power->effect.run == NULL)
        return GAMES_ERR_NO_SUCH_ABILITY;
    if (power->uses_per_turn > 0 && game->powers_used >= power->uses_per_turn)
        return GAMES_ERR_ABILITY_SPENT;
    if (game->seats[seat].life <= power->life_cost)
        return GAMES_ERR_LAST_LIFE;
    const bang_hand *hand = &game->hands[seat];
    int cards_that_pay = 0;
    for (int i = 0; i < hand->count; i++)
        cards_that_pay +=
            BANG_HAS(bang_kinds_that_pay(game, &power->effect), bang_kind_of(hand->cards[i]));
    if (cards_that_pay >= power->effect.cost)
        return GAMES_OK;
    return power->effect.costs_blue ? GAMES_ERR_NEEDS_BLUE_CARD : GAMES_ERR_NEEDS_TWO_CARDS;
}
