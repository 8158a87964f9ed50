/* The chance of winning that `hard` gives each move. */
#include "choices.h"

enum { MOST = 256 };

static games_evaluation listed[MOST];

static size_t evaluate(const games_state *state, const char *spec, uint64_t seed)
{
    games_bot *bot = games_bot_new(spec, NULL);
    size_t count = 0;
    assert_ok(games_bot_evaluate(bot, state, seed, listed, MOST, &count));
    games_bot_free(bot);
    cr_assert_leq(count, MOST);
    return count;
}

static games_evaluation evaluation_of(const char *move)
{
    size_t count = evaluate(table_state(), "hard", 1), i = 0;
    while (i < count && strcmp(move_name(table_state(), listed[i].action), move) != 0)
        i++;
    cr_assert_lt(i, count, "'%s' is not listed", move);
    return listed[i];
}

static double cost_of(const char *move)
{
    games_bot *bot = games_bot_new("hard", NULL);
    games_judgement judgement;
    assert_ok(games_bot_judge(bot, table_state(), evaluation_of(move).action, 1, &judgement));
    games_bot_free(bot);
    return judgement.cost;
}

static const char pile[] =
    "draw bang:4C,missed:3S,bang:5C,beer:7H,bang:6C,missed:4S,bang:7C,panic:JH,bang:8C,duel:8C,"
    "bang:9C,missed:5S,bang:2D,beer:8H,bang:3D,cat_balou:KH";

Test(evaluation, shooting_ones_own_sheriff_is_a_mistake)
{
    given("players 5", "turn 4 play", "seat 0 life=2", "seat 4 hand=bang:2C", pile);
    cr_assert_gt(cost_of("play bang:2C 0"), 0.05);
}

Test(evaluation, dying_with_a_missed_in_hand_is_a_mistake)
{
    given("players 5", "seat 0 hand=bang:2C", "seat 1 life=1 hand=missed:2S", pile);
    play("play bang:2C 1");
    cr_assert_gt(cost_of("pass"), 0.05);
    cr_assert_eq(cost_of("answer missed:2S"), 0);
}

Test(evaluation, cards_of_one_kind_are_worth_the_same)
{
    given("turn 1 play", "seat 1 hand=bang:2C,bang:3C", pile);
    cr_assert_eq(evaluation_of("play bang:2C 0").value, evaluation_of("play bang:3C 0").value);
    cr_assert_eq(evaluation_of("play bang:2C 2").value, evaluation_of("play bang:3C 2").value);
}

Test(evaluation, the_order_of_plain_gains_is_no_mistake_but_to_waste_them_costs)
{
    given("seat 0 life=1 hand=barrel:QS,mustang:8H", pile);
    cr_assert_eq(cost_of("play barrel:QS"), 0);
    cr_assert_eq(cost_of("play mustang:8H"), 0);
    cr_assert_lt(evaluation_of("end").value, evaluation_of("play barrel:QS").value);
}

Test(evaluation, a_forced_move_has_the_value_of_the_position)
{
    given("seat 0 life=1", pile);
    double frail = evaluation_of("end").value;
    given("seat 1 life=0", "seat 2 life=0", "seat 3 life=1", pile);
    cr_assert_gt(evaluation_of("end").value, frail + 1);
}

Test(evaluation, a_move_that_must_end_the_game_is_proven)
{
    given("turn 1 play", "seat 0 life=1", "seat 1 hand=bang:2C");
    games_evaluation shot = evaluation_of("play bang:2C 0");
    cr_assert(shot.proven && shot.value == 1 && shot.ends_in == 1);
    given("turn 3 play", "seat 0 life=1", "seat 3 hand=bang:2C");
    shot = evaluation_of("play bang:2C 0");
    cr_assert(shot.proven && shot.value == -1 && shot.ends_in == 1);
}

Test(evaluation, nothing_is_proven_that_rests_on_a_flip_or_a_hidden_role)
{
    given("turn 1 play", "seat 0 life=1 in_play=barrel:QS", "seat 1 hand=bang:2C",
          "draw missed:2S,missed:3S");
    cr_assert_not(evaluation_of("play bang:2C 0").proven);
    /* Here a reshuffle leaves the draw pile as high as it was. */
    given("turn 1 play", "seat 0 jourdonnais life=1 in_play=barrel:QS", "seat 1 hand=bang:2C",
          "draw missed:2S");
    cr_assert_not(evaluation_of("play bang:2C 0").proven);
    given("players 5", "seat 0 hand=bang:2C", "seat 1 life=0", "seat 2 life=0", "seat 3 life=1",
          "seat 4 life=1");
    cr_assert_not(evaluation_of("play bang:2C 3").proven);
    cr_assert_not(evaluation_of("play bang:2C 4").proven);
}

Test(evaluation, a_sure_win_is_not_put_above_a_choice_that_wins_next)
{
    given("turn 1 play", "seat 0 life=1", "seat 1 hand=bang:2C,stagecoach:9S", pile);
    games_evaluation shot = evaluation_of("play bang:2C 0");
    cr_assert_str_eq(move_name(table_state(), listed[0].action), "play stagecoach:9S");
    cr_assert(shot.value > 0.95 && shot.value <= listed[0].value);
}

Test(evaluation, starts_with_the_choice_all_through_a_game)
{
    const char *specs[] = {"bang(players=3)", "bang(players=7,dodge_city=true)",
                           "bang(players=6,open=true)"};
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++) {
        games_state *state = state_from_spec(specs[i], i);
        games_bot *bot = games_bot_new("hard(simulations=40)", NULL);
        games_action choice;
        for (uint64_t seed = 0; seed < 80; seed++) {
            if (games_bot_choose(bot, state, seed, &choice) != GAMES_OK)
                break;
            size_t count = evaluate(state, "hard(simulations=40)", seed);
            cr_assert_eq(count, games_state_legal(state, NULL, 0));
            cr_assert_eq(listed[0].action, choice);
            cr_assert(listed[0].value <= 1 && listed[count - 1].value >= -1);
            assert_ok(games_state_apply(state, choice));
        }
        games_bot_free(bot);
        games_state_free(state);
    }
}

Test(evaluation, a_renegade_is_not_told_the_odds_that_it_would_have_against_normal)
{
    double total = 0;
    games_bot *bot = games_bot_new("normal", NULL);
    for (uint64_t seed = 0; seed < 10; seed++) {
        games_state *state = state_from_spec("bang(players=5)", seed);
        const bang_game *game = bang_game_from_state(state);
        games_action move;
        while (bang_game_role(game, GAMES_EVERYTHING, games_state_to_move(state)) !=
               BANG_RENEGADE) {
            assert_ok(games_bot_choose(bot, state, 0, &move));
            assert_ok(games_state_apply(state, move));
        }
        evaluate(state, "hard(simulations=100)", seed);
        total += (listed[0].value + 1) / 2;
        games_state_free(state);
    }
    games_bot_free(bot);
    cr_assert(total / 10 > 0.03 && total / 10 < 0.3, "%g", total / 10);
}

/* The chance that each role is given at its first move, on average. */
static void first_chances(const char *spec, double chances[BANG_RENEGADE + 1])
{
    enum { DEALS = 30 };
    games_bot *bot = games_bot_new("normal", NULL);
    for (uint64_t seed = 0; seed < DEALS; seed++) {
        games_state *state = state_from_spec(spec, seed);
        const bang_game *game = bang_game_from_state(state);
        bool is_done[BANG_RENEGADE + 1] = {false};
        games_action move;
        for (int i = 0; i < 80 && games_bot_choose(bot, state, 0, &move) == GAMES_OK; i++) {
            bang_role role = bang_game_role(game, GAMES_EVERYTHING, games_state_to_move(state));
            if (!is_done[role]) {
                evaluate(state, "hard(simulations=100)", seed);
                chances[role] += (listed[0].value + 1) / 2 / DEALS;
            }
            is_done[role] = true;
            assert_ok(games_state_apply(state, move));
        }
        games_state_free(state);
    }
    games_bot_free(bot);
}

Test(evaluation, the_chances_of_the_sides_add_up_to_one_at_every_table)
{
    const char *specs[] = {"bang(players=4)", "bang(players=4,open=true)",
                           "bang(players=5)", "bang(players=5,open=true)",
                           "bang(players=6)", "bang(players=7,dodge_city=true)"};
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++) {
        double chances[BANG_RENEGADE + 1] = {0};
        first_chances(specs[i], chances);
        double total = chances[BANG_SHERIFF] + chances[BANG_OUTLAW] + chances[BANG_RENEGADE];
        cr_expect_float_eq(total, 1, 0.08, "%s: %g", specs[i], total);
    }
}
