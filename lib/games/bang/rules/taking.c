#include "games/bang/rules/taking.h"

#include "games/bang/rules/in_play.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"

void bang_take(bang_game *game, int taker, int owner, bang_face card)
{
    if (card == BANG_THE_HAND)
        bang_steal(game, taker, owner);
    else
        bang_pick_up(game, taker, bang_take_from_play(game, owner, bang_kind_of(card)));
}

void bang_take_unasked(bang_game *game, int taker, int owner, bang_face card)
{
    bang_take(game, taker, owner, card);
    if (card != BANG_THE_HAND)
        BANG_LOG(game, BANG_EVENT_TAKE, taker, owner, .card = card);
}

void bang_knock_away(bang_game *game, int attacker, int owner, bang_face card)
{
    if (card == BANG_THE_HAND)
        bang_discard_lost(game, owner, attacker,
                          bang_show_from_hand(game, owner, bang_choose_at_random(game, owner)));
    else
        bang_discard(game, bang_take_from_play(game, owner, bang_kind_of(card)));
}

int bang_ways_to_take(const bang_game *game, int owner)
{
    return (bang_hand_size(game, owner) > 0) + games_count_bits(game->seats[owner].in_play);
}

bang_face bang_only_way_to_take(const bang_game *game, int owner)
{
    return bang_hand_size(game, owner) > 0 ? BANG_THE_HAND : bang_first_in_play(game, owner);
}

void bang_discard_everything(bang_game *game, int seat)
{
    while (bang_hand_size(game, seat) > 0)
        bang_discard_lost(game, seat, GAMES_NOBODY,
                          bang_show_from_hand(game, seat, game->hands[seat].cards[0]));
    for (bang_face card; (card = bang_first_in_play(game, seat)) != 0;)
        bang_discard_lost(game, seat, GAMES_NOBODY,
                          bang_take_from_play(game, seat, bang_kind_of(card)));
}

void bang_hand_over_everything(bang_game *game, int seat, int heir)
{
    bang_hand_over(game, seat, heir);
    for (bang_face card; (card = bang_first_in_play(game, seat)) != 0;)
        bang_take_unasked(game, heir, seat, card);
}

void bang_note_intent(bang_game *game, int seat, games_action move, bool is_kindness)
{
    int target = bang_target_of(move);
    if (target == GAMES_NOBODY || target == seat)
        return;
    bool helps = is_kindness | bang_rules_of(bang_kind_of(bang_target_card_of(move)))->is_burden;
    uint8_t *count = &(helps ? game->favours : game->attacks)[seat][target];
    *count += *count < UINT8_MAX;
}
