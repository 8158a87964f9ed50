/* Everybody sees which cards a reshuffle puts into the draw pile. */
#include "games.h"

#include "games/bang/table/hands.h"
#include "games/bang/views/clues.h"

static int count_held(const bang_game *game, int seat, bang_kind kind)
{
    const bang_hand *hand = &game->hands[seat];
    int count = 0;
    for (int i = 0; i < hand->count; i++)
        count += bang_kind_of(hand->cards[i]) == kind;
    return count;
}

static games_record *after_six_beers_are_reshuffled(const char *moves)
{
    return record_from_text(
        position("hand=bang:2C,bang:3C", "", "hand=missed:2S,missed:3S,bang:4C",
                 "hand=duel:8C,panic:8D,bang:5C",
                 formatted("discard beer:6H,beer:7H,beer:8H,beer:9H,beer:10H,beer:JH\nturn 0 play\n"
                           "moves\nend\n%s",
                           moves)));
}

/* For each seat, the counts of Beers that resamplings give it, as a set. */
static void beers_dealt(const games_record *record, int viewer, unsigned *counts)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        bang_game game = *bang_game_from_const_state(games_record_state(record));
        assert_ok(games_state_resample(&game.base, viewer, seed));
        for (int i = 0; i < game.draw_pile.count; i++)
            cr_assert_eq(bang_kind_of(game.draw_pile.cards[i]), BANG_BEER);
        for (int seat = 0; seat < 4; seat++)
            counts[seat] |= 1U << count_held(&game, seat, BANG_BEER);
    }
}

Test(reshuffle, only_the_seat_that_drew_can_hold_its_cards)
{
    games_record *record = after_six_beers_are_reshuffled("");
    for (int viewer = GAMES_NOBODY; viewer < 4; viewer++) {
        unsigned counts[4] = {0};
        beers_dealt(record, viewer, counts);
        cr_assert_arr_eq(counts, ((unsigned[]){1, 1 << 2, 1, 1}), sizeof counts);
    }
    assert_contains(view_json(games_record_state(record), GAMES_NOBODY),
                    "\"reshuffle\":{\"left_out\":{\"bang\":[\"2C\",\"3C\",\"4C\",\"5C\"],"
                    "\"missed\":[\"2S\",\"3S\"],\"panic\":[\"8D\"],\"duel\":[\"8C\"]},"
                    "\"in_hands\":[[2,2],[0,0],[3,3],[3,3]],\"lifted\":[0,0]}");
    games_record_free(record);
}

Test(reshuffle, a_hidden_steal_may_have_moved_either_sort_of_card)
{
    games_record *record =
        after_six_beers_are_reshuffled("end\nend\ndiscard bang:4C\nplay panic:8D 2 hand");
    unsigned counts[4] = {0};
    beers_dealt(record, GAMES_NOBODY, counts);
    cr_assert_arr_eq(counts, ((unsigned[]){1, 1 << 2, 1 << 1 | 1 << 2, 1 << 2 | 1 << 3}),
                     sizeof counts);
    games_record_free(record);
}

/* A naive account of the last reshuffle, from the true game. */
typedef struct account {
    bang_list shuffled; /* Its cards, but for those that were flipped at once. */
    bool has_begun;
} account;

static void follow(account *since, const bang_game *game, const games_events *events)
{
    bang_event event;
    bool is_new = false;
    for (size_t i = 0; bang_event_at(events, i, GAMES_EVERYTHING, &event) == GAMES_OK; i++) {
        if (event.type == BANG_EVENT_SHUFFLE) {
            *since = (account){.shuffled = game->draw_pile, .has_begun = true};
            is_new = true;
        }
        if (is_new && event.type != BANG_EVENT_SHUFFLE && event.card.kind != BANG_NO_CARD &&
            since->shuffled.count < BANG_MAX_CARDS &&
            (event.type == BANG_EVENT_DRAW || event.type == BANG_EVENT_OFFER))
            bang_list_add(&since->shuffled, bang_card_face(event.card));
    }
}

/* Below the top card, which Kit Carlson may have put there. */
static bool pile_comes_from(const bang_game *game, bang_list shuffled)
{
    for (int i = 0; i + 1 < game->draw_pile.count; i++)
        if (!bang_list_remove(&shuffled, game->draw_pile.cards[i]))
            return false;
    return true;
}

Test(reshuffle, a_deal_that_fits_the_clues_is_always_found)
{
    for (uint64_t seed = 0; seed < 1200; seed++) {
        games_state *state = (seed % 2 ? varied_game : varied_dodge_city)(seed, seed % 5 != 0);
        games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
        while (games_state_moves(state) < MOVE_CAP && play_at_random(state, &rng)) {
            bang_game game = *bang_game_from_state(state);
            bang_unseen unseen;
            bang_pick_up_unseen(&game, (int)games_rng_below(&rng, state->players + 1U) - 1,
                                &unseen);
            if (!bang_deal_by_clues(&game, &unseen, &rng))
                cr_assert_fail("%s", view_json(state, GAMES_EVERYTHING));
        }
        games_state_free(state);
    }
}

Test(reshuffle, no_resampling_puts_another_card_in_the_draw_pile)
{
    games_events *events = games_events_new(NULL);
    int checked = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        games_state *state = (seed % 2 ? varied_game : varied_dodge_city)(seed, false);
        games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
        games_action legal[GAMES_MAX_LEGAL];
        account since = {0};
        for (size_t count; (count = games_state_legal(state, legal, GAMES_MAX_LEGAL)) > 0;) {
            games_events_clear(events);
            games_state_apply_logged(state, legal[games_rng_below(&rng, (uint32_t)count)], events);
            bang_game game = *bang_game_from_state(state);
            follow(&since, &game, events);
            games_state_resample(&game.base, (int)(seed % 4) - 1, games_rng_next(&rng));
            if (since.has_begun && !pile_comes_from(&game, since.shuffled))
                cr_assert_fail("%s", view_json(state, GAMES_EVERYTHING));
            checked += since.has_begun;
        }
        games_state_free(state);
    }
    cr_assert_gt(checked, 10000);
    games_events_free(events);
}
