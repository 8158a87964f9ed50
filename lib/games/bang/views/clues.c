/* Each card that was held over must be matched: with an identical card that the viewer can see in a
 * holder, or with an unseen one, which then fills a gap in some holder. Twins make that a choice,
 * and each holder has its bounds. So it is a small flow problem, solved by augmenting paths. */
#include "games/bang/views/clues.h"

#include "games/bang/rules/play.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/held_over.h"

enum { UNSEEN = BANG_HOLDERS, PLACES, NOWHERE = PLACES };

typedef struct matching {
    const bang_game *game;
    const bang_unseen *unseen;
    games_rng *rng;
    bang_list cards;
    uint8_t place[BANG_MAX_CARDS]; /* For each card, where its match is. */
    uint8_t gaps[BANG_HOLDERS];    /* That unseen matches fill in each holder. */
    uint8_t total[BANG_HOLDERS];   /* Those, and the matches seen there. */
    const uint8_t *limit;
    unsigned tried; /* The places on the path, or found to be dead ends. */
} matching;

static int copies_at(const matching *match, int place, bang_face card)
{
    const bang_game *game = match->game;
    if (place == UNSEEN)
        return bang_list_copies(&match->unseen->cards, card);
    int copies = 0;
    if (place == BANG_LIFTED) {
        for (int i = 0; bang_offer_is_hidden(game) && i < game->offered_count; i++)
            copies += game->offered[i] == card;
        return copies + (match->unseen->top == card);
    }
    const bang_hand *hand = &game->hands[place];
    for (int i = 0; i < hand->count; i++)
        copies += hand->cards[i] == card;
    return copies;
}

static bool has_free_copy(const matching *match, int place, bang_face card)
{
    int free_copies = copies_at(match, place, card);
    for (int i = 0; free_copies > 0 && i < match->cards.count; i++)
        free_copies -= match->place[i] == place && match->cards.cards[i] == card;
    return free_copies > 0;
}

static bool make_room(matching *match, int place);

/* Matches a card at a place that has not been tried. */
static bool rematch(matching *match, int index)
{
    uint32_t first = games_rng_below(match->rng, PLACES);
    for (uint32_t i = 0; i < PLACES; i++) {
        int place = (int)((first + i) % PLACES);
        if (!BANG_HAS(match->tried, place) &&
            has_free_copy(match, place, match->cards.cards[index]) && make_room(match, place)) {
            match->place[index] = (uint8_t)place;
            return true;
        }
    }
    return false;
}

static bool fill_a_gap(matching *match)
{
    uint32_t first = games_rng_below(match->rng, BANG_HOLDERS);
    for (uint32_t i = 0; i < BANG_HOLDERS; i++) {
        int holder = (int)((first + i) % BANG_HOLDERS);
        if (match->gaps[holder] < match->unseen->lacking[holder] && make_room(match, holder)) {
            match->gaps[holder]++;
            return true;
        }
    }
    return false;
}

/* Lets a place take one more: within its limit, or by passing one of its own on. */
static bool make_room(matching *match, int place)
{
    if (BANG_HAS(match->tried, place))
        return false;
    match->tried |= BANG_BIT(place);
    if (place == UNSEEN) {
        if (fill_a_gap(match))
            return true;
    } else if (match->total[place] < match->limit[place]) {
        match->total[place]++;
        return true;
    } else if (match->gaps[place] > 0 && make_room(match, UNSEEN)) {
        match->gaps[place]--;
        return true;
    }
    for (int i = 0; i < match->cards.count; i++)
        if (match->place[i] == place && rematch(match, i))
            return true;
    return false;
}

/* Returns how many cards are left without a match. No holder's total ever falls. */
static int match_within(matching *match, const uint8_t *limit)
{
    int left = 0;
    match->limit = limit;
    for (int i = 0; i < match->cards.count; i++) {
        match->tried = 0;
        left += match->place[i] == NOWHERE && !rematch(match, i);
    }
    return left;
}

static bool find_matches(matching *match)
{
    const bang_held_over *known = &match->game->held_over;
    match->cards = known->cards;
    bang_list_shuffle(&match->cards, match->rng);
    for (int i = 0; i < match->cards.count; i++)
        match->place[i] = NOWHERE;
    match_within(match, known->least);
    for (int holder = 0; holder < BANG_HOLDERS; holder++)
        if (match->total[holder] < known->least[holder])
            return false;
    return match_within(match, known->most) == 0;
}

static int index_of(const bang_list *list, bang_face card)
{
    int index = 0;
    while (list->cards[index] != card)
        index++;
    return index;
}

/* It changes nothing if it fails. */
static bool deal_held_over(bang_game *game, bang_unseen *unseen, games_rng *rng)
{
    matching match = {.game = game, .unseen = unseen, .rng = rng};
    if (!find_matches(&match))
        return false;
    int holder = 0;
    for (int i = 0; i < match.cards.count; i++) {
        if (match.place[i] != UNSEEN)
            continue;
        while (match.gaps[holder] == 0)
            holder++;
        match.gaps[holder]--;
        bang_deal_unseen(game, unseen, index_of(&unseen->cards, match.cards.cards[i]), holder);
    }
    return true;
}

static bool lacks_means_to_pay(const bang_game *game)
{
    if (games_is_over(&game->base) || bang_top_task(game).type != BANG_ASK_COST ||
        !bang_effect_under_way(game)->costs_blue)
        return false;
    const bang_hand *hand = &game->hands[game->turn];
    for (int i = 0; i < hand->count; i++)
        if (BANG_HAS(bang_kinds_that_pay(game, bang_effect_under_way(game)),
                     bang_kind_of(hand->cards[i])))
            return false;
    return true;
}

bool bang_deal_by_clues(bang_game *game, bang_unseen *unseen, games_rng *rng)
{
    if (!lacks_means_to_pay(game))
        return deal_held_over(game, unseen, rng);
    bang_list_shuffle(&unseen->cards, rng);
    const bang_unseen before = *unseen;
    for (int i = 0; before.lacking[game->turn] > 0 && i < before.cards.count; i++) {
        if (!BANG_HAS(bang_kinds_that_pay(game, bang_effect_under_way(game)),
                      bang_kind_of(before.cards.cards[i])))
            continue;
        bang_deal_unseen(game, unseen, i, game->turn);
        if (deal_held_over(game, unseen, rng))
            return true;
        bang_take_from_hand(game, game->turn, before.cards.cards[i]);
        *unseen = before;
    }
    return false;
}
