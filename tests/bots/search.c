/* How `search` plays, and how it stands in for the bots that a game lacks. */
#include "maze.h"

#include "support/files.h"

extern const games_rules nim_rules, liars_dice_rules;

static games_state *example(const char *spec, uint64_t seed)
{
    static const games_rules *const own[] = {&nim_rules, &liars_dice_rules, NULL};
    return games_state_new_among(own, spec, seed, NULL, 0, NULL);
}

/* The bot's worst score over every line of the other seat. */
static double worst_score(games_bot *bot, const games_state *state, int seat, games_rng *seeds)
{
    games_action moves[9];
    size_t count = games_state_legal(state, moves, 9);
    double worst = count == 0 ? games_state_score(state, seat) : 1;
    if (state->to_move == seat) {
        assert_ok(games_bot_choose(bot, state, games_rng_next(seeds), moves));
        count = 1;
    }
    for (size_t i = 0; i < count; i++) {
        games_state *next = games_state_clone(state, NULL);
        assert_ok(games_state_apply(next, moves[i]));
        double score = worst_score(bot, next, seat, seeds);
        worst = score < worst ? score : worst;
        games_state_free(next);
    }
    return worst;
}

Test(search, never_loses_at_tic_tac_toe)
{
    games_bot *bot = games_bot_new("search", NULL);
    games_state *state = state_from_spec("ttt", 0);
    for (uint64_t seed = 0; seed < 8; seed++)
        for (int seat = 0; seat < 2; seat++)
            cr_assert_eq(worst_score(bot, state, seat, &(games_rng){seed}), 0);
    games_state_free(state);
    games_bot_free(bot);
}

/* By Bouton's theorem, the moves that win leave heaps whose exclusive or is 0. */
Test(search, wins_every_won_position_of_nim)
{
    enum { MOST = 20 }; /* An action is MOST * heap + taken - 1. */
    games_bot *bots[] = {games_bot_new("search", NULL), games_bot_new("hard", NULL)};
    for (int position = 0; position < 4 * 5 * 6; position++) {
        int heaps[] = {position % 4, position / 4 % 5, position / 20};
        int sum = heaps[0] ^ heaps[1] ^ heaps[2];
        games_state *state = example("nim(heaps=3;4;5)", 0);
        for (int heap = 0; heap < 3; heap++)
            if (heaps[heap] < 3 + heap)
                assert_ok(games_state_apply(state, MOST * heap + 3 + heap - heaps[heap] - 1));
        for (uint64_t seed = 0; seed < 8 && sum != 0; seed++) {
            games_action move = GAMES_NO_ACTION;
            assert_ok(games_bot_choose(bots[seed % 2], state, seed, &move));
            int before = heaps[move / MOST];
            cr_assert_eq(before - (move % MOST + 1), before ^ sum);
        }
        games_state_free(state);
    }
    games_bot_free(bots[0]);
    games_bot_free(bots[1]);
}

Test(search, as_normal_it_takes_a_win_at_hand_but_can_be_beaten)
{
    games_state *last_heap = example("nim(heaps=20)", 0), *start = example("nim", 0);
    int mistakes = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        cr_assert_str_eq(move_name(last_heap, choice_of("normal", last_heap, seed)),
                         "take 20 from 1");
        mistakes += choice_of("normal", start, seed) != choice_of("hard", start, seed);
    }
    cr_assert_gt(mistakes, 5);
    games_state_free(last_heap);
    games_state_free(start);
}

Test(search, chooses_by_its_view_and_seed_alone)
{
    games_bot *veteran = games_bot_new("search(simulations=300)", NULL);
    games_state *state = example("liars_dice(players=3,dice=2)", 5);
    games_state *other = games_state_clone(state, NULL);
    for (uint64_t seed = 0; state->to_move != GAMES_NOBODY; seed++) {
        games_action move = GAMES_NO_ACTION;
        assert_ok(games_bot_choose(veteran, state, seed, &move));
        assert_ok(games_state_copy(other, state));
        assert_ok(games_state_resample(other, state->to_move, 1000 + seed));
        cr_assert_eq(choice_of("search(simulations=300)", other, seed), move);
        assert_ok(games_state_apply(state, move));
    }
    games_state_free(other);
    games_state_free(state);
    games_bot_free(veteran);
}

Test(search, calls_a_bid_that_cannot_hold)
{
    games_state *state = example("liars_dice", 1);
    play_move(state, "bid 9 1");
    cr_assert_str_eq(move_name(state, choice_of("search", state, 1)), "call");
    games_state_free(state);
}

Test(search, opens_with_a_bid_that_may_hold)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        games_state *state = example("liars_dice", seed);
        games_action bid = choice_of("search", state, seed);
        int holds = 0;
        for (uint64_t world = 0; world < 200; world++) {
            games_state *called = games_state_clone(state, NULL);
            assert_ok(games_state_resample(called, 0, world));
            assert_ok(games_state_apply(called, bid));
            play_move(called, "call");
            holds += called->to_move == 1; /* The loser opens. */
            games_state_free(called);
        }
        cr_assert_gt(holds, 20, "%s", move_name(state, bid));
        games_state_free(state);
    }
}

Test(search, places_a_fleet_that_fills_the_grid)
{
    games_state *state =
        state_from_spec("battleship(width=6,height=6,fleet=6;5;5;4;4;3;3;2;2;2)", 0);
    for (uint64_t ship = 0; ship < 20; ship++)
        assert_ok(games_state_apply(state, choice_of("search", state, ship)));
    assert_lacks(move_name(state, choice_of("search(simulations=9)", state, 0)), "place");
    games_state_free(state);
}

Test(search, chooses_among_hundreds_of_moves_with_secrets)
{
    games_state *state = state_from_spec("battleship(width=20,height=20)", 0);
    games_state_playout(state, 0, 10);
    assert_ok(games_state_apply(state, choice_of("search(simulations=900)", state, 0)));
    games_state_free(state);
}

static games_action peek(games_decision *decision)
{
    return ((const maze *)decision->state)->secret;
}

static games_status choose_by_peeking(games_decision *decision, games_action *action)
{
    *action = peek(decision);
    return GAMES_OK;
}

static games_state *two_doors_with_a_cheat(void)
{
    static const games_strategy cheat = {.normal = choose_by_peeking, .steer_random = peek};
    give_the_maze_secrets();
    maze_rules.strategy = &cheat;
    rooms[0] = (room){.doors = {1, 2}};
    rooms[2] = (room){.scores = {1}};
    return enter_maze(1);
}

Test(own_bot, is_handed_a_resampled_copy_and_search_plays_the_level_it_lacks)
{
    games_state *state = two_doors_with_a_cheat();
    int normal = 0, steered = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        normal += choice_of("normal", state, seed);
        steered += choice_of("random", state, seed);
        cr_assert_eq(choice_of("hard(simulations=20)", state, seed), 1);
    }
    cr_assert(normal > 30 && normal < 70 && steered > 30 && steered < 70);
}

static void assert_refused(const char *spec, const games_state *state)
{
    games_bot *bot = games_bot_new(spec, NULL);
    games_action action = 77;
    assert_status(games_bot_choose(bot, state, 1, &action), GAMES_ERR_BAD_RULES);
    cr_assert_eq(action, 77);
    games_bot_free(bot);
}

Test(own_bot, none_plays_a_game_that_cannot_resample_its_secrets)
{
    games_state *state = two_doors_with_a_cheat();
    maze_rules.resample = NULL;
    assert_refused("random", state);
    assert_refused("normal", state);
    assert_refused("search", state);
}

static size_t doors_by_the_secret(const games_state *state, games_action *out)
{
    out[0] = 0;
    out[1] = 1 + ((const maze *)state)->secret;
    return 2;
}

Test(search, refuses_a_game_whose_legal_moves_give_a_secret_away)
{
    games_state *state = two_doors_with_a_cheat();
    maze_rules.legal = doors_by_the_secret;
    assert_refused("search", state);
}
