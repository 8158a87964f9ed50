/* Evaluations, judgements and beliefs, in what all games share. */
#include "maze.h"

#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

extern const games_rules nim_rules, liars_dice_rules;

static games_rules rules;
static games_strategy strategy;

static games_state *start(const games_rules *game, const char *spec)
{
    rules = *game;
    return games_state_new_among((const games_rules *[]){&rules, NULL}, spec, 1, NULL, 0, NULL);
}

Test(advice, is_refused_by_the_bots_that_have_no_values)
{
    games_state *state = state_from_spec("hangman", 1);
    for (int i = 0; i < 2; i++) {
        games_bot *bot = games_bot_new(i == 0 ? "random" : "normal", NULL);
        char text[8];
        assert_status(games_bot_evaluate(bot, state, 0, NULL, 0, &(size_t){0}),
                      GAMES_ERR_NO_VALUES);
        assert_status(games_bot_judge(bot, state, 0, 0, &(games_judgement){.cost = 0}),
                      GAMES_ERR_NO_VALUES);
        assert_status(games_bot_imagine(bot, state, 0, 0), GAMES_ERR_NO_VALUES);
        cr_assert_eq(games_bot_beliefs(bot, state, 0, 0, text, sizeof text), 0);
        games_bot_free(bot);
    }
    games_state_free(state);
}

Test(evaluations, by_search_come_best_first_with_the_loser_delaying)
{
    games_state *state = start(&nim_rules, "nim(heaps=1;3)");
    games_bot *bot = games_bot_new("hard", NULL);
    games_evaluation moves[5] = {[4].action = 99};
    size_t count;
    assert_ok(games_bot_evaluate(bot, state, 0, moves, 5, &count));
    const char *told = "";
    for (size_t i = 0; i < count; i++)
        told = formatted("%s%d %g %g; ", told, moves[i].proven, moves[i].value, moves[i].ends_in);
    cr_assert_str_eq(told, "1 1 3; 1 -1 4; 1 -1 2; 1 -1 2; ");
    cr_assert_str_eq(move_name(state, moves[0].action), "take 2 from 2");
    cr_assert_eq(moves[4].action, 99);
    char text[64];
    games_bot_reason(bot, state, &moves[0], 0, NULL, text, sizeof text);
    cr_assert_str_eq(text, "It forces a win.");
    cr_assert_eq(games_bot_reason(bot, state, &moves[1], 0, NULL, text, sizeof text), 0);

    games_judgement judgement;
    assert_ok(games_bot_judge(bot, state, moves[2].action, 0, &judgement));
    cr_assert(judgement.cost == 1 && judgement.best.action == moves[0].action);
    assert_ok(games_bot_judge(bot, state, moves[0].action, 0, &judgement));
    cr_assert_eq(judgement.cost, 0);
    games_state_playout(state, 0, 9);
    assert_status(games_bot_evaluate(bot, state, 0, moves, 5, &count), GAMES_ERR_GAME_OVER);
    games_bot_free(bot);
    games_state_free(state);
}

/* One seat takes a door that wins half the time, and the first door is `better` than that. */
static games_state *gambles(double better)
{
    rooms[0] = (room){.doors = {1, 3, 3, 3}};
    rooms[1] = (room){.scores = {1}, .slip = 2};
    rooms[2] = (room){.scores = {-1 + 2 * better}};
    rooms[3] = (room){.scores = {1}, .slip = 2};
    rooms[4] = (room){.scores = {-1}};
    return enter_maze(1);
}

Test(evaluations, by_search_neither_flatter_the_choice_nor_wrong_a_move_that_had_bad_luck)
{
    enum { SEEDS = 300 };
    games_bot *bot = games_bot_new("search(simulations=100)", NULL);
    for (int differ = 0; differ < 2; differ++) {
        games_state *state = gambles(differ);
        double sum = 0;
        int mistakes = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            games_judgement judgement;
            games_evaluation best;
            assert_ok(games_bot_evaluate(bot, state, seed, &best, 1, &(size_t){0}));
            cr_assert_eq(best.action, choice_of("search(simulations=100)", state, seed));
            assert_ok(games_bot_judge(bot, state, 2, seed, &judgement));
            sum += best.value;
            mistakes += judgement.cost > 0;
        }
        cr_assert_float_eq(sum / SEEDS, differ, 0.03);
        cr_assert(differ ? mistakes > SEEDS * 0.9 : mistakes <= SEEDS / 100, "%d", mistakes);
    }
    games_bot_free(bot);
}

Test(evaluations, by_search_try_every_move_on_any_budget_and_none_outranks_the_choice)
{
    games_state *state = start(&nim_rules, "nim(heaps=3)");
    games_bot *bot = games_bot_new("search(simulations=1)", NULL);
    for (uint64_t seed = 0; seed < 20; seed++) {
        games_evaluation moves[3];
        assert_ok(games_bot_evaluate(bot, state, seed, moves, 3, &(size_t){0}));
        for (int i = 0; i < 3; i++) {
            bool wins = moves[i].action == 2;
            cr_assert_leq(moves[i].value, moves[0].value);
            cr_assert(!moves[i].proven || moves[i].value == (wins ? 1 : -1));
            cr_assert(i > 0 || moves[0].value != 0);
        }
        cr_assert(moves[0].action != 2 || moves[1].value < 1 || moves[2].value < 1);
    }
    games_bot_free(bot);
    games_state_free(state);
}

static double score_for(char sign)
{
    return (sign == '+') - (sign == '-');
}

/* One door has one result, or `slipped` once in `slip` times, and the other is sure to score 0.4
 * for all. A result has a sign for each seat. */
static games_state *enter_gamble(const char *result, const char *slipped, int slip)
{
    int players = (int)strlen(result);
    rooms[0] = (room){.doors = {1, 3}};
    rooms[1] = (room){.slip = slip};
    for (int seat = 0; seat < players; seat++) {
        rooms[1].scores[seat] = score_for(result[seat]);
        rooms[2].scores[seat] = score_for(slipped[seat]);
        rooms[3].scores[seat] = 0.4;
    }
    return enter_maze(players);
}

static void assert_sharpened(double sharpness, const char *result, const char *slipped, int slip,
                             double gamble)
{
    maze_rules.sharpness = sharpness;
    games_bot *bot = games_bot_new("hard", NULL);
    games_evaluation moves[2];
    size_t count;
    assert_ok(games_bot_evaluate(bot, enter_gamble(result, slipped, slip), 1, moves, 2, &count));
    int at = moves[0].action; /* The place of the first door. */
    cr_assert_eq(at, slip < 4, "The choice changed");
    cr_assert_float_eq(moves[at].value, gamble, 0.03, "%g", moves[at].value);
    cr_assert(moves[1 - at].proven && moves[1 - at].value == 0.4, "%g", moves[1 - at].value);
    games_bot_free(bot);
}

Test(evaluations, by_search_have_their_odds_raised_to_the_sharpness_of_the_game)
{
    assert_sharpened(0, "+-", "-+", 4, 0.5);
    assert_sharpened(2, "+-", "-+", 4, 0.8);
    assert_sharpened(2, "+-", "-+", 1000000000, 1);
    assert_sharpened(0.5, "+-", "-+", 10, 0.5);
}

Test(evaluations, by_search_are_sharpened_from_an_even_chance_among_the_sides_still_in)
{
    assert_sharpened(2, "+-", "-+", 2, 0);
    assert_sharpened(2, "+--", "-==", 2, 1.0 / 3);
    assert_sharpened(2, "+--", "--+", 2, 0);
    assert_sharpened(2, "++--", "--++", 2, 0);
    assert_sharpened(2, "+", "-", 4, 0.8);
    assert_sharpened(2, "+++", "---", 4, 0.8);
}

Test(evaluations, by_search_keep_a_proof_that_the_softened_choice_would_fall_below)
{
    assert_sharpened(0.5, "+-", "-+", 4, 0.4);
}

Test(evaluations, by_search_owe_neither_par_nor_proof_to_the_position_before)
{
    maze_rules.sharpness = 0.5;
    games_bot *bot = games_bot_new("hard", NULL);
    games_evaluation best;
    size_t count;
    assert_ok(games_bot_evaluate(bot, enter_gamble("+---", "-===", 4), 1, &best, 1, &count));
    games_state *state = enter_gamble("+-", "-+", 4);
    rooms[0].doors[1] = 1; /* Both doors are the gamble. */
    assert_ok(games_bot_evaluate(bot, state, 1, &best, 1, &count));
    cr_assert_float_eq(best.value, 0.27, 0.03, "%g", best.value);
    games_bot_free(bot);
}

/* The first move is truly `gap` better than the second, and each value is off by up to `noise`. */
static double gap, noise;

static games_status guess(games_decision *decision, games_action *action)
{
    double values[2];
    for (int i = 0; i < 2; i++) {
        values[i] = (i == 0) * gap + noise * (games_rng_below(&decision->rng, 201) / 100.0 - 1);
        if (decision->evaluations != NULL)
            decision->evaluations[i].value = values[i];
    }
    *action = decision->legal[values[1] > values[0]];
    return GAMES_OK;
}

static int mistakes_in_a_thousand(games_chooser *hard)
{
    games_state *state = start(&nim_rules, "nim(heaps=2)");
    strategy = (games_strategy){.hard = hard, .evaluates = true};
    rules.strategy = &strategy;
    games_bot *bot = games_bot_new("hard", NULL);
    int mistakes = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        games_judgement judgement;
        assert_ok(games_bot_judge(bot, state, 1, seed, &judgement));
        mistakes += judgement.cost > 0;
    }
    games_bot_free(bot);
    games_state_free(state);
    return mistakes;
}

Test(judgements, tell_a_real_loss_from_noise_and_from_a_trifle)
{
    noise = 0.1; /* One evaluation alone would call an eighth of these moves mistakes. */
    cr_assert_leq(mistakes_in_a_thousand(guess), 5);
    gap = 0.3;
    cr_assert_eq(mistakes_in_a_thousand(guess), 1000);
    gap = 0.09;
    noise = 0;
    cr_assert_eq(mistakes_in_a_thousand(guess), 0);
}

/* The second move is proven to lose, and the first is `gap` better. */
static games_status despair(games_decision *decision, games_action *action)
{
    decision->evaluations[0].value = gap - 1;
    decision->evaluations[1] = (games_evaluation){decision->legal[1], true, -1, 2};
    *action = decision->legal[0];
    return GAMES_OK;
}

Test(judgements, blame_a_proven_loss_unless_next_to_nothing_was_left)
{
    gap = 0.02;
    cr_assert_eq(mistakes_in_a_thousand(despair), 1000);
    gap = 0.008;
    cr_assert_eq(mistakes_in_a_thousand(despair), 0);
}

/* The first look prefers the first move, and the later ones prove the second better. */
static games_status think_again(games_decision *decision, games_action *action)
{
    static bool has_looked;
    decision->evaluations[has_looked].value = 1;
    decision->evaluations[0].proven = decision->evaluations[1].proven = has_looked;
    *action = decision->legal[has_looked];
    has_looked = true;
    return GAMES_OK;
}

Test(judgements, never_give_a_cost_below_zero)
{
    games_state *state = start(&nim_rules, "nim(heaps=2)");
    strategy = (games_strategy){.hard = think_again, .evaluates = true};
    rules.strategy = &strategy;
    games_bot *bot = games_bot_new("hard", NULL);
    games_judgement judgement;
    assert_ok(games_bot_judge(bot, state, 1, 0, &judgement));
    cr_assert_eq(judgement.cost, 0);
    games_bot_free(bot);
    games_state_free(state);
}

Test(beliefs, of_a_game_that_has_none_are_empty_and_its_worlds_are_resamplings)
{
    games_state *state = start(&liars_dice_rules, "liars_dice");
    games_state *resampled = games_state_clone(state, NULL);
    games_bot *bot = games_bot_new("hard", NULL);
    char text[8];
    games_bot_beliefs(bot, state, 0, 0, text, sizeof text);
    cr_assert_str_eq(text, "{}");
    assert_ok(games_bot_imagine(bot, state, 0, 5));
    assert_ok(games_state_resample(resampled, 0, 5));
    cr_assert(games_state_equal(state, resampled));
    games_bot_free(bot);
    games_state_free(resampled);
    games_state_free(state);
}
