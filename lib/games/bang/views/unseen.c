#include "games/bang/views/unseen.h"

#include "games/bang/table/hands.h"
#include "games/bang/table/held_over.h"

#include <string.h>

static void pick_up_hand(bang_game *game, int viewer, int seat, bang_unseen *unseen)
{
    bang_hand *hand = &game->hands[seat];
    bang_viewers known_to = bang_viewer_set(viewer) | bang_eyes_of(game, seat);
    int size = hand->count;
    hand->count = 0;
    for (int i = 0; i < size; i++) {
        bang_face card = hand->cards[i];
        bool is_known = bang_knows(viewer, hand->known_to[i]);
        hand->cards[i] = hand->known_to[i] = 0;
        if (is_known) {
            hand->cards[hand->count] = card;
            hand->known_to[hand->count++] = known_to;
        } else {
            bang_list_add(&unseen->cards, card);
        }
    }
    unseen->lacking[seat] = (uint8_t)(size - hand->count);
}

static void pick_up_offer(bang_game *game, bang_unseen *unseen)
{
    for (int i = 0; i < game->offered_count; i++) {
        bang_list_add(&unseen->cards, game->offered[i]);
        game->offered[i] = 0;
    }
    unseen->lacking[BANG_LIFTED] = game->offered_count;
}

static void pick_up_draw_pile(bang_game *game, int viewer, bang_unseen *unseen)
{
    if (game->draw_pile.count > 0 && game->offered_count == 0 &&
        bang_knows(viewer, game->top_known_to))
        unseen->top = bang_list_pop(&game->draw_pile);
    else if (game->draw_pile.count > 0 && !bang_offer_is_hidden(game))
        unseen->lacking[BANG_LIFTED] = 1;
    if (unseen->top == 0)
        game->top_known_to = 0;
    while (game->draw_pile.count > 0)
        bang_list_add(&unseen->cards, bang_list_pop(&game->draw_pile));
}

void bang_pick_up_unseen(bang_game *game, int viewer, bang_unseen *unseen)
{
    memset(unseen, 0, sizeof *unseen);
    for (int seat = 0; seat < game->base.players; seat++)
        pick_up_hand(game, viewer, seat, unseen);
    if (!bang_knows(viewer, game->offered_to))
        pick_up_offer(game, unseen);
    pick_up_draw_pile(game, viewer, unseen);
    bang_list_sort(&unseen->cards);
}

void bang_deal_unseen(bang_game *game, bang_unseen *unseen, int index, int holder)
{
    bang_face card = unseen->cards.cards[index];
    unseen->cards.cards[index] = unseen->cards.cards[unseen->cards.count - 1];
    bang_list_pop(&unseen->cards);
    int lacking = unseen->lacking[holder]--;
    if (holder != BANG_LIFTED)
        bang_put_in_hand(game, holder, card, 0);
    else if (bang_offer_is_hidden(game))
        game->offered[game->offered_count - lacking] = card;
    else
        unseen->top = card;
}

void bang_deal_the_rest(bang_game *game, bang_unseen *unseen, games_rng *rng)
{
    bang_list_shuffle(&unseen->cards, rng);
    for (int holder = 0; holder < BANG_HOLDERS; holder++)
        while (unseen->lacking[holder] > 0)
            bang_deal_unseen(game, unseen, unseen->cards.count - 1, holder);
    game->draw_pile = unseen->cards;
    if (unseen->top != 0)
        bang_list_add(&game->draw_pile, unseen->top);
}
