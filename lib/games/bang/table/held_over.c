#include "games/bang/table/held_over.h"

#include "games/bang/table/hands.h"

#include <string.h>

bool bang_offer_is_hidden(const bang_game *game)
{
    return game->offered_count > 0 && game->offered_to != BANG_ALL_VIEWERS;
}

static int size_of(const bang_game *game, int holder)
{
    if (holder != BANG_LIFTED)
        return bang_hand_size(game, holder);
    return bang_offer_is_hidden(game) ? game->offered_count : 0;
}

static bang_face card_at(const bang_game *game, int holder, int index)
{
    return holder == BANG_LIFTED ? game->offered[index] : game->hands[holder].cards[index];
}

void bang_note_reshuffle(bang_game *game)
{
    bang_held_over *known = &game->held_over;
    *known = (bang_held_over){.has_begun = true};
    for (int holder = 0; holder < BANG_HOLDERS; holder++) {
        int size = size_of(game, holder);
        known->least[holder] = known->most[holder] = (uint8_t)size;
        for (int i = 0; i < size; i++)
            bang_list_add(&known->cards, card_at(game, holder, i));
    }
    bang_list_sort(&known->cards);
}

/* Anybody can count these, from the cards in sight. */
static int hidden_copies(const bang_game *game, bang_face card)
{
    int copies = bang_list_copies(&game->draw_pile, card) + bang_copies_in_hands(game, card);
    for (int i = 0; i < size_of(game, BANG_LIFTED); i++)
        copies += game->offered[i] == card;
    return copies;
}

static void lower(uint8_t *bound)
{
    *bound -= *bound > 0;
}

static void fit_to_size(bang_game *game, int holder)
{
    int size = size_of(game, holder);
    uint8_t *most = &game->held_over.most[holder];
    *most = (uint8_t)(*most < size ? *most : size);
}

static void cross_off(bang_game *game, int holder, bang_face card)
{
    bang_held_over *known = &game->held_over;
    bool had_no_other = known->least[holder] > size_of(game, holder);
    if (!BANG_HAS(game->twinned, bang_kind_of(card)) || had_no_other ||
        hidden_copies(game, card) == bang_list_copies(&known->cards, card)) {
        lower(&known->least[holder]);
        lower(&known->most[holder]);
    } else {
        /* The card shown may have been an identical one from the new pile, so any holder may still
         * have the one that was taken off the list. */
        for (int anybody = 0; anybody < BANG_HOLDERS; anybody++)
            lower(&known->least[anybody]);
    }
    if (known->cards.count == 0)
        memset(known->most, 0, sizeof known->most);
}

/* bang_list_remove() for the sorted list, whose places past the end are empty. One of the usual
 * length is compared and moved as a block, since where a search would stop is mispredicted. */
static bool remove_held_over(bang_list *list, bang_face card)
{
    enum { USUAL_LENGTH = 16 };
    if (list->count > USUAL_LENGTH)
        return bang_list_remove(list, card);
    uint16_t place = 0;
    for (int i = 0; i < USUAL_LENGTH; i++)
        place += (list->cards[i] != 0) & (list->cards[i] < card);
    if (list->cards[place] != card)
        return false;
    bang_face later[USUAL_LENGTH];
    memcpy(later, &list->cards[place + 1], sizeof later);
    memcpy(&list->cards[place], later, sizeof later);
    list->count--;
    return true;
}

NOINLINE void bang_note_shown(bang_game *game, int holder, bang_face card)
{
    if (remove_held_over(&game->held_over.cards, card))
        cross_off(game, holder, card);
    fit_to_size(game, holder);
}

/* A hidden steal may make the others forget where it is, but not that it missed the draw pile. */
void bang_note_picked_up(bang_game *game, int seat, bang_face card)
{
    bang_held_over *known = &game->held_over;
    if (!known->has_begun)
        return;
    int place = known->cards.count++;
    for (; place > 0 && known->cards.cards[place - 1] > card; place--)
        known->cards.cards[place] = known->cards.cards[place - 1];
    known->cards.cards[place] = card;
    known->least[seat]++;
    known->most[seat]++;
}

void bang_note_passed(bang_game *game, int holder, int seat)
{
    bang_held_over *known = &game->held_over;
    known->least[seat] += known->least[holder] > size_of(game, holder);
    known->most[seat] += known->most[holder] > 0;
    lower(&known->least[holder]);
    fit_to_size(game, holder);
}

void bang_note_all_passed(bang_game *game, int holder, int seat)
{
    bang_held_over *known = &game->held_over;
    known->least[seat] += known->least[holder];
    known->most[seat] += known->most[holder];
    known->least[holder] = known->most[holder] = 0;
}
