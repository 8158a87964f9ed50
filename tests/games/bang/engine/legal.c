/* The list of legal moves is exactly the set that the check accepts. */
#include "games.h"

#include "games/bang/rules/distance.h"
#include "games/bang/rules/in_play.h"

#include <string.h>

static size_t count_accepted_with(const bang_game *game, const bang_list *faces, bang_face card)
{
    size_t accepted = 0;
    for (int deed = 0; deed < 16; deed++) {
        for (int target = GAMES_NOBODY; target < BANG_MAX_PLAYERS; target++) {
            /* Every target card where some verb has one, and a few of them elsewhere. */
            bool has_one = card == 0 || deed == BANG_DO_PLAY || deed == BANG_DO_USE;
            for (int i = 0; i < (has_one || faces->count < 3 ? faces->count : 3); i++)
                accepted += games_state_check(&game->base,
                                              BANG_MOVE(deed, card) |
                                                  BANG_AIMED(target, faces->cards[i])) == GAMES_OK;
        }
    }
    return accepted;
}

static int card_count(const games_state *state)
{
    bang_list all;
    bang_list_all_cards(bang_game_from_const_state(state), &all);
    return all.count;
}

/* Tries every verb with every seat and every card of the game. */
static size_t count_accepted(const bang_game *game)
{
    bang_list all;
    bang_list faces = {2, {0, BANG_THE_HAND}};
    bang_list_all_cards(game, &all);
    for (int i = 0; i < all.count; i++)
        if (i == 0 || all.cards[i] != all.cards[i - 1])
            bang_list_add(&faces, all.cards[i]);
    size_t accepted = 0;
    for (int i = 0; i < faces.count; i++)
        accepted += count_accepted_with(game, &faces, faces.cards[i]);
    return accepted;
}

static bool list_matches_check(const games_state *state)
{
    games_action legal[GAMES_MAX_LEGAL];
    size_t count = games_state_legal(state, legal, GAMES_MAX_LEGAL);
    for (size_t i = 0; i < count; i++) {
        for (size_t earlier = 0; earlier < i; earlier++)
            if (legal[earlier] == legal[i])
                return false;
        if (games_state_check(state, legal[i]) != GAMES_OK)
            return false;
    }
    return count <= games_state_max_legal(state) &&
           count == count_accepted(bang_game_from_const_state(state));
}

Test(legal, the_list_is_the_set_that_the_check_accepts)
{
    int checked = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        games_state *state = (seed < 120 ? varied_game : varied_dodge_city)(seed, seed % 5 != 0);
        games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
        size_t every = card_count(state) >= 80 ? 40 : 3;
        while (games_state_moves(state) < 150 && play_at_random(state, &rng)) {
            if (games_state_moves(state) % every != 0)
                continue;
            if (!list_matches_check(state))
                cr_assert_fail("%s", view_json(state, GAMES_EVERYTHING));
            checked++;
        }
        games_state_free(state);
    }
    cr_assert_gt(checked, 1000);
}

Test(legal, a_short_buffer_gets_the_first_moves_and_the_full_count)
{
    games_state *state = state_from_spec("bang(players=7)", 1);
    games_action all[GAMES_MAX_LEGAL];
    size_t count = games_state_legal(state, all, GAMES_MAX_LEGAL);
    cr_assert_gt(count, 1);
    for (size_t capacity = 0; capacity <= count; capacity++) {
        games_action some[GAMES_MAX_LEGAL];
        some[capacity] = GAMES_NO_ACTION;
        cr_assert_eq(games_state_legal(state, some, capacity), count);
        cr_assert_arr_eq(some, all, capacity * sizeof *all);
        cr_assert_eq(some[capacity], GAMES_NO_ACTION);
    }
    games_state_free(state);
}

static bang_game *with_the_fullest_hand(void)
{
    static const bang_kind aimed[] = {BANG_PANIC, BANG_CAT_BALOU, BANG_DUEL, BANG_BANG};
    enum { BANG_SLOTS = 6 };
    bang_card blue[BANG_SLOTS];
    for (int slot = 0; slot < BANG_SLOTS; slot++)
        blue[slot] = (bang_card){BANG_BARREL + slot, 2, BANG_CLUBS};
    bang_card hand[192];
    for (int i = 0; i < 192; i++)
        hand[i] = (bang_card){aimed[i / 52], 2 + i % 13, i / 13 % 4};
    bang_setup *setup = bang_setup_new(7, NULL);
    for (int seat = 0; seat < 7; seat++) {
        assert_ok(bang_setup_seat(setup, seat, seat == 6 ? BANG_SHERIFF : BANG_OUTLAW,
                                  BANG_NO_CHARACTER));
        assert_ok(bang_setup_hand(setup, seat, hand, seat == 0 ? 192 : 1));
        assert_ok(bang_setup_in_play(setup, seat, blue, seat == 6 ? 3 : BANG_SLOTS));
    }
    assert_ok(bang_setup_turn(setup, 0, BANG_STEP_PLAY));
    bang_game *game = bang_game_new_from_setup(setup, 0, NULL);
    bang_setup_free(setup);
    return game;
}

Test(legal, the_fullest_hand_stays_within_the_stated_capacity)
{
    bang_game *game = with_the_fullest_hand();
    size_t count = bang_game_legal(game, 0, NULL, 0);
    /* Panic! reaches three seats; then Cat Balou, Duel, BANG! at two neighbours, and `end`. */
    cr_assert_eq(count, 52 * (6 + 7 + 4) + 52 * (39 + 6) + 52 * 6 + 36 * 2 + 1);
    cr_assert_leq(count, games_state_max_legal(bang_game_as_state(game)));
    bang_game_free(game);
}

Test(legal, more_moves_than_the_stack_holds_are_all_listed_shown_and_drawn_from)
{
    static games_action all[GAMES_MAX_LEGAL];
    static bang_move typed[GAMES_MAX_LEGAL];
    static char json[GAMES_MAX_JSON];
    bang_game *game = with_the_fullest_hand();
    games_state *state = bang_game_as_state(game);
    size_t count = games_state_legal(state, all, GAMES_MAX_LEGAL);
    cr_assert_gt(count / 2, GAMES_LEGAL_WINDOW);
    cr_assert_eq(bang_game_legal(game, 0, typed, GAMES_MAX_LEGAL), count);
    games_state_json(state, 0, json, sizeof json);
    const char *shown = strstr(json, "\"legal\":[") + strlen("\"legal\":[");
    for (size_t i = 0; i < count; i++) {
        const char *name = formatted("\"%s\"", move_name(state, all[i]));
        cr_assert(bang_move_to_action(typed[i]) == all[i] &&
                      strncmp(shown, name, strlen(name)) == 0,
                  "%s", name);
        shown += strlen(name) + 1;
    }
    games_state *played = games_state_clone(state, NULL), *drawn = games_state_clone(state, NULL);
    for (uint64_t seed = 0; seed < 20; seed++) {
        games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
        games_state_copy(played, state);
        games_state_copy(drawn, state);
        assert_ok(games_state_apply(played, all[games_rng_below(&rng, (uint32_t)count)]));
        games_state_playout(drawn, seed, 1);
        cr_assert(games_state_equal(played, drawn));
    }
    games_state_free(drawn);
    games_state_free(played);
    bang_game_free(game);
}

static int plain_distance(const bang_game *game, int seat, int target)
{
    int one_way = 0;
    for (int at = seat; at != target; at = (at + 1) % game->base.players)
        one_way += bang_game_is_alive(game, at);
    int other_way = game->living_count - one_way;
    int distance = (one_way < other_way ? one_way : other_way) +
                   bang_has_in_play(game, target, BANG_MUSTANG) +
                   (bang_game_character(game, target) == BANG_PAUL_REGRET) -
                   bang_has_in_play(game, seat, BANG_SCOPE) -
                   (bang_game_character(game, seat) == BANG_ROSE_DOOLAN);
    return distance > 1 ? distance : 1;
}

Test(legal, the_sets_of_neighbours_agree_with_a_walk_round_the_table)
{
    unsigned distances_met = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        games_state *state = varied_game(seed, false);
        const bang_game *game = bang_game_from_state(state);
        games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
        while (play_at_random(state, &rng)) {
            int seat = (int)games_rng_below(&rng, state->players);
            int target = (int)games_rng_below(&rng, state->players);
            bool apart = seat != target && bang_is_alive(game, seat) && bang_is_alive(game, target);
            int distance = bang_game_distance(game, seat, target);
            if (distance != (apart ? plain_distance(game, seat, target) : 0))
                cr_assert_fail("%d to %d in:\n%s", seat, target, view_text(state, seat));
            for (int reach = 1; apart && reach <= 5; reach++)
                if (BANG_HAS(bang_seats_within(game, seat, reach), target) != (distance <= reach))
                    cr_assert_fail("%d to %d within %d", seat, target, reach);
            distances_met |= BANG_BIT(distance);
        }
        games_state_free(state);
    }
    cr_assert_eq(distances_met, BANG_BIT(6) - 1);
}
