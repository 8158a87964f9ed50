#include "games/bang/table/piles.h"

#include "games/bang/table/hands.h"
#include "games/bang/table/held_over.h"
#include "games/bang/table/log.h"

#include <string.h>

void bang_discard_lost(bang_game *game, int owner, int by, bang_face card)
{
    bang_discard(game, card);
    BANG_LOG(game, BANG_EVENT_DISCARD, owner, by, .card = card);
}

static bang_face show(bang_game *game, int holder, bang_face card)
{
    if (game->held_over.most[holder] > 0)
        bang_note_shown(game, holder, card);
    return card;
}

bang_face bang_show_from_hand(bang_game *game, int seat, bang_face card)
{
    bang_take_from_hand(game, seat, card);
    return show(game, seat, card);
}

void bang_discard_from_hand(bang_game *game, int seat, bang_face card)
{
    bang_discard(game, bang_show_from_hand(game, seat, card));
}

void bang_pick_up(bang_game *game, int seat, bang_face card)
{
    bang_put_in_hand(game, seat, card, BANG_ALL_VIEWERS);
    bang_note_picked_up(game, seat, card);
}

/* Records depend on it: the discards are listed from the top, and the first drawn is the first. */
NOINLINE static void reshuffle(bang_game *game)
{
    game->draw_pile = game->discard_pile;
    memset(&game->discard_pile, 0, sizeof game->discard_pile);
    bang_list_reverse(&game->draw_pile);
    bang_list_shuffle(&game->draw_pile, &game->rng);
    bang_list_reverse(&game->draw_pile);
    bang_note_reshuffle(game);
    BANG_LOG(game, BANG_EVENT_SHUFFLE, GAMES_NOBODY, GAMES_NOBODY, .count = game->draw_pile.count);
}

/* Whether there is a card to take, after a reshuffle if need be. */
static bool fill_draw_pile(bang_game *game)
{
    if (game->draw_pile.count == 0 && game->discard_pile.count > 0)
        reshuffle(game);
    return game->draw_pile.count > 0;
}

static bang_face take_top(bang_game *game)
{
    game->top_known_to = 0;
    return bang_list_pop(&game->draw_pile);
}

bang_face bang_turn_up(bang_game *game)
{
    return fill_draw_pile(game) ? show(game, BANG_LIFTED, take_top(game)) : 0;
}

static void receive(bang_game *game, int seat, bang_face card, bang_viewers known_to,
                    bang_event_type how)
{
    bang_put_in_hand(game, seat, card, known_to);
    BANG_LOG_SEEN_BY(game, bang_eyes_of(game, seat), how, seat, GAMES_NOBODY, .card = card);
}

static void receive_from_pile(bang_game *game, int seat, int count, bang_event_type how)
{
    for (; count > 0 && fill_draw_pile(game); count--) {
        bang_viewers known_to = game->top_known_to;
        receive(game, seat, take_top(game), known_to, how);
        if (game->held_over.most[BANG_LIFTED] > 0)
            bang_note_all_passed(game, BANG_LIFTED, seat);
    }
}

void bang_deal(bang_game *game, int seat, int count)
{
    receive_from_pile(game, seat, count, BANG_EVENT_DEAL);
}

NOINLINE void bang_draw(bang_game *game, int seat, int count)
{
    receive_from_pile(game, seat, count, BANG_EVENT_DRAW);
}

void bang_offer(bang_game *game, int seat, int count, bang_viewers viewers)
{
    for (; count > 0 && fill_draw_pile(game); count--) {
        bang_face card = viewers == BANG_ALL_VIEWERS ? bang_turn_up(game) : take_top(game);
        game->offered[game->offered_count++] = card;
        game->offered_to = viewers;
        BANG_LOG_SEEN_BY(game, viewers, BANG_EVENT_OFFER, seat, GAMES_NOBODY, .card = card);
    }
}

/* The count of cards offered if it is not one. This loop and the one that closes the gap go through
 * every place, since where they would stop is mispredicted. */
static int place_in_offer(const bang_game *game, bang_face card)
{
    int place = game->offered_count;
    for (int i = BANG_MAX_PLAYERS - 1; i >= 0; i--)
        place = game->offered[i] == card ? i : place;
    return place;
}

bool bang_is_offered(const bang_game *game, bang_face card)
{
    return place_in_offer(game, card) < game->offered_count;
}

bool bang_offer_is_a_choice(const bang_game *game)
{
    for (int i = 1; i < game->offered_count; i++)
        if (game->offered[i] != game->offered[0])
            return true;
    return false;
}

static bang_face take_offered_at(bang_game *game, int place)
{
    bang_face card = game->offered[place];
    for (int i = 0; i < BANG_MAX_PLAYERS - 1; i++)
        game->offered[i] = game->offered[i + (i >= place)];
    game->offered[BANG_MAX_PLAYERS - 1] = 0;
    if (--game->offered_count == 0)
        game->offered_to = 0;
    return card;
}

bang_face bang_take_offered(bang_game *game, bang_face card)
{
    return take_offered_at(game, place_in_offer(game, card));
}

void bang_keep_offered(bang_game *game, int seat, bang_face returned)
{
    /* The returned card leaves last, so that it still counts as lifted while the others pass. */
    int passed_over = 0;
    while (passed_over < game->offered_count) {
        if (passed_over == 0 && game->offered[0] == returned) {
            passed_over = 1;
            continue;
        }
        receive(game, seat, take_offered_at(game, passed_over), 0, BANG_EVENT_DRAW);
        bang_note_passed(game, BANG_LIFTED, seat);
    }
    if (returned != 0) {
        bang_list_add(&game->draw_pile, take_offered_at(game, 0));
        game->top_known_to = bang_eyes_of(game, seat);
    }
}

bang_face bang_choose_at_random(bang_game *game, int seat)
{
    const bang_hand *hand = &game->hands[seat];
    return hand->cards[games_rng_below(&game->rng, (uint32_t)hand->count)];
}

static void pass_unseen(bang_game *game, int from, int to, bang_face card)
{
    bang_viewers witnesses = bang_eyes_of(game, from) | bang_eyes_of(game, to);
    bang_put_in_hand(game, to, card, bang_take_from_hand(game, from, card));
    BANG_LOG_SEEN_BY(game, witnesses, BANG_EVENT_TAKE, to, from, .card = card);
}

void bang_steal(bang_game *game, int thief, int victim)
{
    bang_hide_hand(game, victim, bang_eyes_of(game, thief) | bang_eyes_of(game, victim));
    pass_unseen(game, victim, thief, bang_choose_at_random(game, victim));
    bang_note_passed(game, victim, thief);
}

void bang_hand_over(bang_game *game, int giver, int heir)
{
    while (bang_hand_size(game, giver) > 0)
        pass_unseen(game, giver, heir, game->hands[giver].cards[0]);
    bang_note_all_passed(game, giver, heir);
}
