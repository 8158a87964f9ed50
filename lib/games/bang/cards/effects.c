#include "games/bang/cards/effects.h"

#include "games/bang/rules/moments.h"
#include "games/bang/rules/taking.h"
#include "games/bang/table/piles.h"

void bang_draw_three(bang_game *game, bang_play play)
{
    bang_draw(game, play.seat, 3);
}

void bang_take_target_card(bang_game *game, bang_play play)
{
    if (!bang_shrugs_off(game, play.target))
        bang_take(game, play.seat, play.target, play.target_card);
}

void bang_discard_target_card(bang_game *game, bang_play play)
{
    if (!bang_shrugs_off(game, play.target))
        bang_knock_away(game, play.seat, play.target, play.target_card);
}
