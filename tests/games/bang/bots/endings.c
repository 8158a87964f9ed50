/* Games among bots end, and so do their turns. */
#include "choices.h"

enum { MOVE_CAP = 20000, LONGEST_TURN = 1024 };

/* Plays until the game is over or has had `cap` moves. Returns the moves in its longest turn. */
static size_t play_on(bang_game *game, const char *spec, size_t cap)
{
    games_state *state = bang_game_as_state(game);
    games_bot *bot = games_bot_new(spec, NULL);
    games_status status = GAMES_OK;
    size_t longest = 0;
    for (size_t length = 1; status == GAMES_OK && !bang_game_is_over(game) && cap > 0; cap--) {
        games_action action = GAMES_NO_ACTION;
        int turn = bang_game_turn(game);
        assert_ok(games_bot_choose(bot, state, cap, &action));
        status = games_state_apply(state, action);
        longest = length > longest ? length : longest;
        length = bang_game_turn(game) == turn ? length + 1 : 1;
    }
    games_bot_free(bot);
    assert_status(status, GAMES_OK);
    return longest;
}

static void expect_endings(const bang_setup *setup, const char *spec, uint64_t games)
{
    for (uint64_t seed = 1; seed <= games; seed++) {
        bang_game *game = bang_game_new_from_setup(setup, seed, NULL);
        cr_assert_not_null(game);
        play_on(game, spec, MOVE_CAP);
        bool over = bang_game_is_over(game);
        bang_game_free(game);
        cr_assert(over, "%s did not end game %d", spec, (int)seed);
    }
}

static void expect_both_to_end(bang_setup *setup, uint64_t games)
{
    expect_endings(setup, "normal", games);
    expect_endings(setup, "hard(simulations=16)", 1);
    bang_setup_free(setup);
}

Test(endings, at_every_table_open_or_not_with_dodge_city_or_without)
{
    for (int players = BANG_MIN_PLAYERS_NO_SHERIFF; players <= BANG_MAX_PLAYERS; players++) {
        for (int options = 0; options < 4; options++) {
            bang_setup *setup = bang_setup_new(players, NULL);
            assert_ok(bang_setup_open(setup, options % 2));
            assert_ok(bang_setup_dodge_city(setup, options / 2));
            expect_both_to_end(setup, 30);
        }
    }
}

Test(endings, with_any_mix_of_roles)
{
    enum { OTHERS = BANG_MAX_PLAYERS - 1 };
    bang_card deck[BANG_MAX_CARDS];
    size_t count = bang_standard_deck(deck, BANG_MAX_CARDS);
    for (int deputies = 0; deputies < OTHERS; deputies++) {
        for (int outlaws = 0; deputies + outlaws <= OTHERS; outlaws++) {
            bang_setup *setup = bang_setup_new(BANG_MAX_PLAYERS, NULL);
            assert_ok(bang_setup_seat(setup, OTHERS, BANG_SHERIFF, BANG_NO_CHARACTER));
            for (int seat = 0; seat < OTHERS; seat++) {
                bang_role hostile = seat < deputies + outlaws ? BANG_OUTLAW : BANG_RENEGADE;
                assert_ok(bang_setup_seat(setup, seat, seat < deputies ? BANG_DEPUTY : hostile,
                                          BANG_NO_CHARACTER));
            }
            assert_ok(bang_setup_discard_pile(setup, deck, count));
            expect_both_to_end(setup, 3);
        }
    }
}

Test(endings, with_a_deck_so_small_that_the_piles_run_dry)
{
    bang_card deck[BANG_MAX_CARDS];
    size_t count = bang_standard_deck(deck, BANG_MAX_CARDS) / 4;
    for (size_t i = 0; i < count; i++)
        deck[i] = deck[4 * i];
    for (int players = BANG_MIN_PLAYERS; players <= BANG_MAX_PLAYERS; players++) {
        bang_setup *setup = bang_setup_new(players, NULL);
        assert_ok(bang_setup_deck(setup, deck, count, true));
        expect_both_to_end(setup, 30);
    }
}

static size_t longest_turn_from_here(const char *spec)
{
    bang_game *game = bang_game_clone(table(), NULL);
    size_t longest = play_on(game, spec, 2 * (size_t)LONGEST_TURN);
    bang_game_free(game);
    return longest;
}

Test(endings, a_turn_ends_though_every_shot_comes_back_and_is_dodged)
{
    given("turn 1 play", "seat 0 jourdonnais",
          "seat 1 suzy_lafayette hand=bang:QH in_play=volcanic:10C", "draw bang:KH,bang:AH");
    cr_assert_lt(longest_turn_from_here("normal"), 50);
    cr_assert_lt(longest_turn_from_here("hard(simulations=4)"), 50);
}

Test(endings, a_turn_ends_though_a_gatling_comes_back_and_is_dodged)
{
    given("turn 1 play", "seat 0 jourdonnais", "seat 1 suzy_lafayette hand=gatling:QH",
          "seat 2 life=0", "seat 3 life=0", "draw gatling:KH,gatling:AH");
    size_t longest = longest_turn_from_here("normal");
    cr_assert_gt(longest, LONGEST_TURN / 2, "the position must loop, or it tests nothing");
    cr_assert_leq(longest, LONGEST_TURN);
}

Test(endings, bots_answer_a_card_that_goes_on_after_the_game_is_decided)
{
    given("seat 0 renegade hand=gatling:10H", "seat 1 life=0", "seat 2 sheriff life=1",
          "seat 3 outlaw life=0", "seat 4 outlaw life=1 hand=missed:2S");
    play("play gatling:10H");
    expect("seat 2 dead", "asks 4 shot");
    both_choose("answer missed:2S");
}
