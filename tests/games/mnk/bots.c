/* What `normal` and `hard` promise. */
#include "naive.h"

#include <string.h>

static games_action choice_of(const char *spec, const games_state *state, uint64_t seed)
{
    games_bot *bot = games_bot_new(spec, NULL);
    games_action action = GAMES_NO_ACTION;
    games_bot_choose(bot, state, seed, &action);
    games_bot_free(bot);
    return action;
}

/* `good` lists the moves, each with a space after it. */
static void expect_among(const char *bot, const char *spec, const char *moves, const char *good)
{
    games_record *record =
        record_from_text(formatted("libgames 2\ngame %s\nmoves\n%s", spec, moves));
    const games_state *state = games_record_state(record);
    for (uint64_t seed = 0; seed < 10; seed++) {
        const char *name = move_name(state, choice_of(bot, state, seed));
        cr_assert(strstr(good, formatted("%s ", name)) != NULL, "%s plays %s in\n%s", bot, name,
                  view_text(state, 0));
    }
    games_record_free(record);
}

Test(mnk_bots, both_take_a_win_block_one_and_see_open_threes)
{
    static const char *const bots[] = {"normal", "hard(simulations=3000)"};
    for (size_t i = 0; i < 2; i++) {
        expect_among(bots[i], "mnk", "0,0\n7,3\n0,1\n7,4\n0,2\n7,5\n0,3\n7,6", "0,4 ");
        expect_among(bots[i], "mnk", "0,0\n7,3\n0,1\n7,4\n0,2\n7,5\n0,3", "0,4 ");
        expect_among(bots[i], "mnk", "7,5\n0,0\n7,6\n0,9\n7,7", "7,4 7,8 ");
        expect_among(bots[i], "mnk", "7,4\n0,0\n7,5\n0,9\n7,7", "7,3 7,6 7,8 ");
        expect_among(bots[i], "mnk", "7,5\n0,0\n7,6\n0,9\n7,7\n9,0", "7,4 7,8 ");
        expect_among(bots[i], FOUR_IN_A_ROW, "5,2\n4,2\n5,3", "5,1 5,4 ");
    }
}

Test(mnk_bots, normal_stops_an_open_three_before_it_makes_threats_of_its_own)
{
    expect_among("normal", "mnk", "7,5\n0,0\n7,6\n0,1\n14,14\n0,2\n7,7", "7,4 7,8 ");
}

Test(mnk_bots, normal_does_not_play_under_a_winning_cell)
{
    expect_among("normal", "mnk(width=5,height=3,line=4,gravity=true)",
                 "2,0\n2,1\n1,0\n2,2\n1,1\n0,0\n1,2", "0,1 0,2 2,4 ");
}

static void never_loses(const games_state *state, int seat, const char *bot)
{
    if (games_state_score(state, seat) < 0)
        cr_assert_fail("%s", view_text(state, seat));
    games_action moves[9];
    size_t count = games_state_legal(state, moves, 9);
    if (games_state_to_move(state) == seat)
        for (count = 0; count < 2; count++)
            moves[count] = choice_of(bot, state, count);
    for (size_t i = 0; i < count; i++) {
        games_state *next = games_state_clone(state, NULL);
        games_state_apply(next, moves[i]);
        never_loses(next, seat, bot);
        games_state_free(next);
    }
}

Test(mnk_bots, hard_never_loses_at_three_by_three_whatever_its_budget)
{
    for (int i = 0; i < 4; i++) {
        games_state *state = mnk_board_as_state(mnk_board_new(3, 3, 3, i / 2, NULL));
        never_loses(state, i % 2, "hard(simulations=1)");
        games_state_free(state);
    }
}

Test(mnk_bots, hard_never_misses_a_win_in_three_moves_whatever_its_budget)
{
    static const struct {
        const char *spec;
        size_t most_moves;
        uint64_t seeds;
    } games[] = {{"mnk(width=5,height=5,line=4)", 14, 150},
                 {"mnk(width=7,height=6,line=5)", 28, 100},
                 {"mnk(width=4,height=4,line=3)", 5, 150},
                 {FOUR_IN_A_ROW, 36, 2000},
                 {"mnk(width=4,height=5,line=3,gravity=true)", 12, 1000}};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        int wins = 0;
        for (uint64_t seed = 0; seed < games[i].seeds; seed++) {
            games_state *state = state_from_spec(games[i].spec, 0);
            games_state_playout(state, seed, games[i].most_moves - seed % games[i].most_moves);
            if (!can_force_a_win(state, 2) && can_force_a_win(state, 3)) {
                wins++;
                cr_assert(
                    move_forces_a_win(state, choice_of("hard(simulations=1)", state, seed), 3),
                    "%s", view_text(state, 0));
            }
            games_state_free(state);
        }
        cr_assert_geq(wins, 3, "%s has only %d such wins", games[i].spec, wins);
    }
}

/* It takes the trained weights: without them, so short a search is no match for `normal`. */
Test(mnk_bots, hard_beats_normal_on_a_hundredth_of_its_budget)
{
    static const char *const bots[] = {"hard(simulations=400)", "normal"};
    double score = 0;
    for (int game = 0; game < 20; game++) {
        games_state *state = state_from_spec("mnk", 0);
        games_state_playout(state, (uint64_t)game / 2, 2);
        for (int seat; (seat = games_state_to_move(state)) != GAMES_NOBODY;)
            assert_ok(games_state_apply(state, choice_of(bots[(seat + game) % 2], state, 1)));
        score += games_state_score(state, game % 2);
        games_state_free(state);
    }
    cr_assert_geq(score, 18);
}

/* On so wide a board the network's sums are far from those of five in a row. */
Test(mnk_bots, hard_wins_four_in_a_row_on_the_largest_board_when_it_starts)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        games_state *state = state_from_spec("mnk(width=19,height=19,line=4)", 0);
        games_state_playout(state, seed, 2);
        while (games_state_to_move(state) != GAMES_NOBODY)
            assert_ok(games_state_apply(state, choice_of("hard", state, seed)));
        cr_assert(games_state_score(state, 0) == 1 && games_state_moves(state) <= 15, "%s",
                  view_text(state, 0));
        games_state_free(state);
    }
}
