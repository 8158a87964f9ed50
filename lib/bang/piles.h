/* Moving cards, and with them the memory of who has seen them. A card that has been taken from
 * one place is loose, and must be put in another. The short steps are inline for speed. */
#ifndef LIB_BANG_PILES_H
#define LIB_BANG_PILES_H

#include "bang/log.h"

/* Fisher and Yates's shuffle, from the last item down. Records depend on it. */
void bang_shuffle(games_rng *rng, uint8_t *items, int count);

/* Makes the discard pile the draw pile. */
void bang_reshuffle(bang_game *game, games_events *log);

static inline void bang_put_on(bang_game *game, bang_chain *pile, bang_id card, uint8_t known_to)
{
    game->cards[card].next = pile->first;
    game->cards[card].known_to = known_to;
    pile->first = card;
    pile->count++;
}

static inline void bang_discard(bang_game *game, bang_id card)
{
    bang_put_on(game, &game->discard_pile, card, GAMES_ALL_VIEWERS);
}

static inline bang_id bang_unlink(bang_game *game, bang_chain *chain, bang_id *link)
{
    bang_id card = *link;
    *link = game->cards[card].next;
    game->cards[card].next = 0;
    chain->count--;
    return card;
}

static inline bang_id bang_take_first(bang_game *game, bang_chain *chain)
{
    return bang_unlink(game, chain, &chain->first);
}

/* The top card of the draw pile, or 0 if both piles are empty. */
static inline bang_id bang_take_from_deck(bang_game *game, games_events *log)
{
    if (game->draw_pile.count == 0) {
        if (game->discard_pile.count == 0)
            return 0;
        bang_reshuffle(game, log);
    }
    return bang_take_first(game, &game->draw_pile);
}

/* Memory goes by name: a viewer who knows of n identical cards in a hand knows the first n.
 * Putting a card in keeps that so, and taking out the first lowers every viewer's n. */
static inline void bang_put_in_hand(bang_game *game, int seat, bang_id card)
{
    bang_piece *piece = &game->cards[card];
    bang_chain *hand = &game->seats[seat].hand;
    uint8_t known_to = piece->known_to | bang_eyes_of(game, seat);
    bang_id *link = &hand->first;
    for (; *link != 0 && game->cards[*link].face <= piece->face; link = &game->cards[*link].next) {
        bang_piece *held = &game->cards[*link];
        if (held->face == piece->face) {
            uint8_t know_both = held->known_to & known_to;
            held->known_to |= known_to;
            known_to = know_both;
        }
    }
    piece->known_to = known_to;
    piece->next = *link;
    *link = card;
    hand->count++;
}

/* The hand must hold such a card. */
static inline bang_id bang_take_from_hand(bang_game *game, int seat, bang_face face)
{
    bang_chain *hand = &game->seats[seat].hand;
    bang_id *link = &hand->first;
    while (bang_face_of(game, *link) != face)
        link = &game->cards[*link].next;
    return bang_unlink(game, hand, link);
}

/* Its slot must be free. */
static inline void bang_put_in_play(bang_game *game, int seat, bang_id card)
{
    bang_kind kind = bang_kind_of(game, card);
    game->cards[card].known_to = GAMES_ALL_VIEWERS;
    game->seats[seat].in_play[bang_slot_for(kind)] = card;
    game->seats[seat].kinds_in_play |= BANG_BIT(kind);
    game->filled_slots |= (uint64_t)1 << (8 * bang_slot_for(kind) + seat);
}

/* The card in a slot, which must be filled. */
static inline bang_id bang_take_from_play(bang_game *game, int seat, int slot)
{
    bang_id card = game->seats[seat].in_play[slot];
    game->seats[seat].in_play[slot] = 0;
    game->seats[seat].kinds_in_play &= ~BANG_BIT(bang_kind_of(game, card));
    game->filled_slots &= ~((uint64_t)1 << (8 * slot + seat));
    return card;
}

/* Puts a card from the deck in a hand, and reports it as a DEAL or a DRAW. */
void bang_receive(bang_game *game, int seat, bang_id card, bang_event_type how, games_events *log);

/* Draws `count` cards, or as many as there are. */
void bang_draw(bang_game *game, int seat, int count, games_events *log);

/* Lifts up to `count` cards to the holding place, for `seat` to choose from. */
void bang_offer(bang_game *game, int seat, int count, uint8_t viewers, games_events *log);

bang_id bang_take_offered(bang_game *game, int index);

/* Whether the cards offered are not all the same. */
bool bang_offer_is_a_choice(const bang_game *game);

/* The hand must not be empty, here and in bang_steal(). */
bang_id bang_take_at_random(bang_game *game, int seat);

/* Moves a random card between hands, which only those two seats see. */
void bang_steal(bang_game *game, int thief, int victim, games_events *log);

/* Puts a loose card that came from `from`, or from the table, in a hand, and reports it. */
void bang_collect(bang_game *game, int seat, int from, bang_id card, uint8_t viewers,
                  games_events *log);

/* Discards a loose card of `owner`, and reports it. `by` is a seat, or GAMES_NOBODY for a rule. */
void bang_discard_lost(bang_game *game, int owner, int by, bang_id card, games_events *log);

/* These two take the hand, then the cards in play, each in sorted order. */
void bang_discard_everything(bang_game *game, int seat, games_events *log);
void bang_hand_over_everything(bang_game *game, int seat, int heir, games_events *log);

#endif
