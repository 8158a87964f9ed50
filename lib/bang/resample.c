/* Dealing afresh all that a viewer cannot see. */
#include "bang/rules.h"

#include <string.h>

/* Every card is picked up, and those that the viewer knows are put back under new ids: which of
 * several identical cards lies where is a secret too. */
typedef struct redeal {
    bang_game *game;
    int viewer;
    bang_piece old[1 + BANG_MAX_CARDS];
    bang_id first_copy[1 + BANG_MAX_CARDS];  /* The lowest id with the same face. */
    uint8_t copies_kept[1 + BANG_MAX_CARDS]; /* By first copy. */
    bang_id unseen[BANG_MAX_CARDS];
    int unseen_count;
} redeal;

static void pick_up_cards(redeal *deal)
{
    bang_game *game = deal->game;
    deal->old[0] = game->cards[0];
    deal->first_copy[0] = 0;
    for (int card = 1; card <= game->card_count; card++) {
        bang_face face = game->cards[card].face;
        deal->old[card] = game->cards[card];
        deal->first_copy[card] =
            face == game->cards[card - 1].face ? deal->first_copy[card - 1] : (bang_id)card;
        deal->copies_kept[card] = 0;
        game->cards[card] = (bang_piece){face, 0, 0};
    }
}

static bool was_known(const redeal *deal, bang_id old_card)
{
    return deal->old[old_card].known_to & bang_viewer_bit(deal->viewer);
}

/* The new id of a card that stays where it is. */
static bang_id keep(redeal *deal, bang_id old_card, uint8_t known_to)
{
    bang_id first = deal->first_copy[old_card];
    bang_id card = (bang_id)(first + deal->copies_kept[first]++);
    deal->game->cards[card].known_to = known_to;
    return card;
}

static void keep_public_cards(redeal *deal)
{
    bang_game *game = deal->game;
    bang_id *link = &game->discard_pile.first;
    for (bang_id old_card = *link; old_card != 0; old_card = deal->old[old_card].next) {
        *link = keep(deal, old_card, GAMES_ALL_VIEWERS);
        link = &game->cards[*link].next;
    }
    for (int seat = 0; seat < game->base.players; seat++) {
        bang_id *in_play = game->seats[seat].in_play;
        for (int slot = 0; slot < BANG_SLOTS; slot++)
            if (in_play[slot] != 0)
                in_play[slot] = keep(deal, in_play[slot], GAMES_ALL_VIEWERS);
    }
}

/* Returns how many cards the hand now lacks. What third seats remember of it is forgotten. */
static int keep_known_hand(redeal *deal, int seat)
{
    bang_chain *hand = &deal->game->seats[seat].hand;
    bang_chain old_hand = *hand;
    *hand = (bang_chain){0, 0};
    for (bang_id old_card = old_hand.first; old_card != 0; old_card = deal->old[old_card].next)
        if (was_known(deal, old_card))
            bang_put_in_hand(deal->game, seat, keep(deal, old_card, bang_viewer_bit(deal->viewer)));
    return old_hand.count - hand->count;
}

/* The cards that were not kept are those that nobody is marked as knowing. */
static void shuffle_unseen(redeal *deal, games_rng *rng)
{
    deal->unseen_count = 0;
    for (int card = 1; card <= deal->game->card_count; card++) {
        deal->unseen[deal->unseen_count] = (bang_id)card;
        deal->unseen_count += deal->game->cards[card].known_to == 0;
    }
    bang_shuffle(rng, deal->unseen, deal->unseen_count);
}

static void redeal_cards(bang_game *game, int viewer, games_rng *rng)
{
    redeal deal;
    deal.game = game;
    deal.viewer = viewer;
    pick_up_cards(&deal);
    keep_public_cards(&deal);
    int lacking[BANG_MAX_PLAYERS] = {0};
    for (int seat = 0; seat < game->base.players; seat++)
        lacking[seat] = keep_known_hand(&deal, seat);
    /* The cards offered are all public or all one seat's secret. */
    uint8_t offered_to = deal.old[game->offered[0]].known_to;
    bool sees_offer = was_known(&deal, game->offered[0]);
    for (int i = 0; sees_offer && i < game->offered_count; i++)
        game->offered[i] = keep(&deal, game->offered[i], offered_to);
    /* Only the top of the draw pile can be known: Kit Carlson put it back. */
    bang_id old_top = game->draw_pile.first;
    uint8_t top_known_to = deal.old[old_top].known_to;
    bang_id top = was_known(&deal, old_top) ? keep(&deal, old_top, top_known_to) : 0;

    shuffle_unseen(&deal, rng);
    game->draw_pile = (bang_chain){0, 0};
    int seat = 0;
    int offered = sees_offer ? game->offered_count : 0;
    for (int i = 0; i < deal.unseen_count; i++) {
        bang_id card = deal.unseen[i];
        while (seat < BANG_MAX_PLAYERS && lacking[seat] == 0)
            seat++;
        if (seat < BANG_MAX_PLAYERS) {
            lacking[seat]--;
            bang_put_in_hand(game, seat, card);
        } else if (offered < game->offered_count) {
            game->offered[offered++] = card;
            game->cards[card].known_to = offered_to;
        } else {
            bang_put_on(game, &game->draw_pile, card, 0);
        }
    }
    if (top != 0)
        bang_put_on(game, &game->draw_pile, top, top_known_to);
}

/* Only the living have hidden roles, so no rearrangement changes which roles are alive. */
static void redeal_roles(bang_game *game, int viewer, games_rng *rng)
{
    uint8_t roles[BANG_MAX_PLAYERS];
    int seats[BANG_MAX_PLAYERS];
    int count = 0;
    for (int seat = 0; seat < game->base.players; seat++) {
        if (bang_sees_role(game, viewer, seat))
            continue;
        /* Sorted, so that the true order plays no part. */
        int place = count;
        for (; place > 0 && roles[place - 1] > game->seats[seat].role; place--)
            roles[place] = roles[place - 1];
        roles[place] = game->seats[seat].role;
        seats[count++] = seat;
    }
    bang_shuffle(rng, roles, count);
    for (int i = 0; i < count; i++)
        game->seats[seats[i]].role = roles[i];
}

games_status bang_resample(games_state *state, int viewer, uint64_t seed)
{
    bang_game *game = (bang_game *)state;
    games_rng rng = games_rng_seed(seed, GAMES_RNG_RESAMPLE);
    redeal_roles(game, viewer, &rng);
    redeal_cards(game, viewer, &rng);
    game->rng.state = games_rng_next(&rng);
    memset(&game->origin, 0, sizeof game->origin);
    return GAMES_OK;
}
