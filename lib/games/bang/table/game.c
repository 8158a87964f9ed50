#include "games/bang/table/game.h"

bool bang_is_hurt(const bang_game *game, int seat)
{
    return game->seats[seat].life < game->seats[seat].max_life;
}

bool bang_is_game_for_three(const bang_game *game)
{
    return game->sheriff == GAMES_NOBODY;
}

bang_seats bang_seats_with(const bang_game *game, bang_role role)
{
    bang_seats seats = 0;
    for (int seat = 0; seat < game->base.players; seat++)
        seats |= (bang_seats)(game->seats[seat].role == role) << seat;
    return seats;
}

bang_viewers bang_viewer_set(int viewer)
{
    if (viewer == GAMES_EVERYTHING)
        return 0;
    return (bang_viewers)BANG_BIT(viewer == GAMES_NOBODY ? BANG_MAX_PLAYERS : viewer);
}

bool bang_knows(int viewer, unsigned known_to)
{
    return viewer == GAMES_EVERYTHING || (known_to & bang_viewer_set(viewer)) != 0;
}

bool bang_sees_hand(const bang_game *game, int viewer, int seat)
{
    return bang_knows(viewer, bang_eyes_of(game, seat));
}

bang_seats bang_roles_seen(const bang_game *game, int viewer)
{
    bang_seats all = BANG_BIT(game->base.players) - 1;
    if (bang_knows(viewer, game->onlookers) || bang_is_game_for_three(game) ||
        games_is_over(&game->base))
        return all;
    return all & (bang_viewer_set(viewer) | BANG_BIT(game->sheriff) | ~game->living);
}

bool bang_sees_role(const bang_game *game, int viewer, int seat)
{
    return BANG_HAS(bang_roles_seen(game, viewer), seat);
}

void bang_gather_all_cards(const bang_game *game, bang_list *all)
{
    *all = game->draw_pile;
    for (int i = 0; i < game->discard_pile.count; i++)
        bang_list_add(all, game->discard_pile.cards[i]);
    for (int seat = 0; seat < game->base.players; seat++)
        for (int i = 0; i < game->hands[seat].count; i++)
            bang_list_add(all, game->hands[seat].cards[i]);
    for (int i = 0; i < game->laid_count; i++)
        bang_list_add(all, game->laid[i].card);
    for (int i = 0; i < game->offered_count; i++)
        bang_list_add(all, game->offered[i]);
}

void bang_list_all_cards(const bang_game *game, bang_list *all)
{
    bang_gather_all_cards(game, all);
    bang_list_sort(all);
}

void bang_note_twins(bang_game *game, const bang_list *all)
{
    for (int i = 1; i < all->count; i++)
        game->twinned |= (bang_kinds)(all->cards[i] == all->cards[i - 1])
                         << bang_kind_of(all->cards[i]);
}
