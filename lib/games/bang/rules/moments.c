#include "games/bang/rules/moments.h"

#include "games/bang/rules/rulebook.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"

void bang_notice_empty_hand(bang_game *game, int seat)
{
    if (BANG_HAS(game->acts_on_empty_hand, seat) && bang_hand_size(game, seat) == 0)
        bang_ability(game, seat)->on_empty_hand(game, seat);
}

void bang_notice_empty_hands(bang_game *game)
{
    BANG_FOR_EACH (seat, game->acts_on_empty_hand)
        bang_notice_empty_hand(game, seat);
}

void bang_spend(bang_game *game, int seat, bang_face card)
{
    bang_discard_from_hand(game, seat, card);
    if (bang_ability(game, seat)->on_attack_over != NULL && seat != game->turn)
        game->cards_spent += game->cards_spent < UINT8_MAX;
}

void bang_settle_attack(bang_game *game, int seat)
{
    int cards = game->cards_spent;
    game->cards_spent = 0;
    if (cards > 0 && bang_is_alive(game, seat))
        bang_ability(game, seat)->on_attack_over(game, seat, cards);
}

bool bang_shrugs_off(bang_game *game, int seat)
{
    unsigned harmful_suits = game->suits_played & ~bang_ability(game, seat)->immune_to;
    if (harmful_suits != 0 || seat == game->turn)
        return false;
    BANG_LOG(game, BANG_EVENT_IMMUNE, seat, game->turn);
    return true;
}
