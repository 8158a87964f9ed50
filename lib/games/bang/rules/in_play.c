#include "games/bang/rules/in_play.h"

#include "games/bang/rules/perks.h"

/* The count of cards in play if there is none. */
static int place_in_play(const bang_game *game, int seat, bang_kinds kinds)
{
    int place = 0;
    while (place < game->laid_count && !((game->laid[place].seat == seat) &
                                         BANG_HAS(kinds, bang_kind_of(game->laid[place].card))))
        place++;
    return place;
}

static bang_face first_of(const bang_game *game, int seat, bang_kinds kinds)
{
    return (game->seats[seat].in_play & kinds) != 0
               ? game->laid[place_in_play(game, seat, kinds)].card
               : 0;
}

bang_face bang_card_in_play(const bang_game *game, int seat, bang_kind kind)
{
    return first_of(game, seat, BANG_BIT(kind));
}

bool bang_is_in_play(const bang_game *game, int seat, bang_face card)
{
    bang_kind kind = bang_kind_of(card);
    return bang_is_kind(kind) && bang_card_in_play(game, seat, kind) == card;
}

bang_face bang_weapon_of(const bang_game *game, int seat)
{
    for (int i = 0; game->seats[seat].gear.range > 0 && i < game->laid_count; i++)
        if (game->laid[i].seat == seat && bang_is_weapon(bang_kind_of(game->laid[i].card)))
            return game->laid[i].card;
    return 0;
}

bang_face bang_first_in_play(const bang_game *game, int seat)
{
    return first_of(game, seat, UINT64_MAX);
}

bool bang_is_fresh(const bang_game *game, int seat, bang_kind kind)
{
    return seat == game->turn && BANG_HAS(game->fresh, kind);
}

static int sort_key(bang_laid laid)
{
    return laid.slot * BANG_MAX_PLAYERS + laid.seat;
}

void bang_put_in_play(bang_game *game, int seat, bang_face card)
{
    bang_kind kind = bang_kind_of(card);
    bang_laid laid = {card, (uint8_t)seat, (uint8_t)(bang_is_weapon(kind) ? BANG_VOLCANIC : kind)};
    int place = game->laid_count++;
    for (; place > 0 && sort_key(game->laid[place - 1]) > sort_key(laid); place--)
        game->laid[place] = game->laid[place - 1];
    game->laid[place] = laid;
    game->seats[seat].in_play |= BANG_BIT(kind);
    bang_add_gear(game, seat, kind, 1);
}

/* From the last card down, so that one pass finds the card and closes the gap. */
static bang_face lift_laid(bang_game *game, int seat, bang_kind kind)
{
    bang_laid lifted = {0};
    int place = game->laid_count--;
    do {
        bang_laid below = game->laid[--place];
        game->laid[place] = lifted;
        lifted = below;
    } while ((lifted.seat != seat) | (bang_kind_of(lifted.card) != kind));
    return lifted.card;
}

bang_face bang_take_from_play(bang_game *game, int seat, bang_kind kind)
{
    bang_face card = lift_laid(game, seat, kind);
    game->seats[seat].in_play &= ~BANG_BIT(kind);
    bang_add_gear(game, seat, kind, -1);
    if (seat == game->turn)
        game->fresh &= ~BANG_BIT(kind);
    return card;
}
