#include "bang/piles.h"

void bang_shuffle(games_rng *rng, uint8_t *items, int count)
{
    /* A local copy stays in a register: for all the compiler knows, `items` overlaps it. */
    games_rng local = *rng;
    for (int last = count - 1; last > 0; last--) {
        uint32_t chosen = games_rng_below(&local, (uint32_t)last + 1);
        uint8_t item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
    *rng = local;
}

void bang_reshuffle(bang_game *game, games_events *log)
{
    bang_id cards[BANG_MAX_CARDS];
    int count = 0;
    for (bang_id card = game->discard_pile.first; card != 0; card = bang_next(game, card))
        cards[count++] = card;
    game->discard_pile = (bang_chain){0, 0};
    bang_shuffle(&game->rng, cards, count);
    for (int i = count - 1; i >= 0; i--)
        bang_put_on(game, &game->draw_pile, cards[i], 0);
    bang_log(log, BANG_EVENT_SHUFFLE, GAMES_NOBODY, GAMES_NOBODY,
             bang_detail(BANG_NO_CARD, count, BANG_NO_ROLE));
}

void bang_receive(bang_game *game, int seat, bang_id card, bang_event_type how, games_events *log)
{
    bang_put_in_hand(game, seat, card);
    bang_log_seen_by(log, bang_eyes_of(game, seat), how, seat, GAMES_NOBODY,
                     bang_face_of(game, card), 0);
}

void bang_draw(bang_game *game, int seat, int count, games_events *log)
{
    for (bang_id card; count > 0 && (card = bang_take_from_deck(game, log)) != 0; count--)
        bang_receive(game, seat, card, BANG_EVENT_DRAW, log);
}

void bang_offer(bang_game *game, int seat, int count, uint8_t viewers, games_events *log)
{
    for (bang_id card; count > 0 && (card = bang_take_from_deck(game, log)) != 0; count--) {
        game->cards[card].known_to = viewers;
        game->offered[game->offered_count++] = card;
        bang_log_seen_by(log, viewers, BANG_EVENT_OFFER, seat, GAMES_NOBODY,
                         bang_face_of(game, card), 0);
    }
}

bang_id bang_take_offered(bang_game *game, int index)
{
    bang_id card = game->offered[index];
    for (int i = index; i < BANG_MAX_PLAYERS - 1; i++)
        game->offered[i] = game->offered[i + 1];
    game->offered[BANG_MAX_PLAYERS - 1] = 0;
    game->offered_count--;
    return card;
}

bool bang_offer_is_a_choice(const bang_game *game)
{
    for (int i = 1; i < game->offered_count; i++)
        if (bang_face_of(game, game->offered[i]) != bang_face_of(game, game->offered[0]))
            return true;
    return false;
}

bang_id bang_take_at_random(bang_game *game, int seat)
{
    bang_chain hand = game->seats[seat].hand;
    bang_id card = hand.first;
    for (uint32_t skip = games_rng_below(&game->rng, hand.count); skip > 0; skip--)
        card = bang_next(game, card);
    return bang_take_from_hand(game, seat, bang_face_of(game, card));
}

void bang_collect(bang_game *game, int seat, int from, bang_id card, uint8_t viewers,
                  games_events *log)
{
    game->cards[card].known_to |= viewers;
    bang_put_in_hand(game, seat, card);
    bang_log_seen_by(log, viewers, BANG_EVENT_TAKE, seat, from, bang_face_of(game, card), 0);
}

void bang_steal(bang_game *game, int thief, int victim, games_events *log)
{
    uint8_t witnesses = bang_eyes_of(game, thief) | bang_eyes_of(game, victim);
    for (bang_id card = game->seats[victim].hand.first; card != 0; card = bang_next(game, card))
        game->cards[card].known_to &= witnesses;
    bang_collect(game, thief, victim, bang_take_at_random(game, victim), witnesses, log);
}

void bang_discard_lost(bang_game *game, int owner, int by, bang_id card, games_events *log)
{
    bang_discard(game, card);
    bang_log_card(log, BANG_EVENT_DISCARD, owner, by, bang_face_of(game, card));
}

void bang_discard_everything(bang_game *game, int seat, games_events *log)
{
    bang_seat *loser = &game->seats[seat];
    while (loser->hand.count > 0)
        bang_discard_lost(game, seat, GAMES_NOBODY, bang_take_first(game, &loser->hand), log);
    for (int slot = 0; slot < BANG_SLOTS; slot++)
        if (loser->in_play[slot] != 0)
            bang_discard_lost(game, seat, GAMES_NOBODY, bang_take_from_play(game, seat, slot), log);
}

void bang_hand_over_everything(bang_game *game, int seat, int heir, games_events *log)
{
    bang_seat *loser = &game->seats[seat];
    uint8_t witnesses = bang_eyes_of(game, seat) | bang_eyes_of(game, heir);
    while (loser->hand.count > 0)
        bang_collect(game, heir, seat, bang_take_first(game, &loser->hand), witnesses, log);
    for (int slot = 0; slot < BANG_SLOTS; slot++)
        if (loser->in_play[slot] != 0)
            bang_collect(game, heir, seat, bang_take_from_play(game, seat, slot), GAMES_ALL_VIEWERS,
                         log);
}
