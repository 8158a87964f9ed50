/* What `hard` says of each move: its proofs, its chances and its reasons. */
#include "naive.h"

#include <string.h>

static games_evaluation moves[MNK_MAX_CELLS];

static size_t evaluate(const char *spec, const games_state *state)
{
    games_bot *bot = games_bot_new(spec, NULL);
    size_t count = 0;
    games_action choice = GAMES_NO_ACTION;
    assert_ok(games_bot_evaluate(bot, state, 1, moves, MNK_MAX_CELLS, &count));
    assert_ok(games_bot_choose(bot, state, 1, &choice));
    cr_assert_eq(moves[0].action, choice);
    games_bot_free(bot);
    return count;
}

Test(mnk_advice, what_is_proven_is_exact_and_so_is_a_value_of_one)
{
    static const struct {
        const char *spec;
        size_t least_moves;
    } games[] = {{"mnk(width=3,height=3,line=3)", 0},
                 {"mnk(width=3,height=3,line=3)", 4},
                 {"mnk(width=4,height=4,line=4)", 7},
                 {"mnk(width=4,height=3,line=3)", 0},
                 {"mnk(width=6,height=2,line=3)", 0},
                 {"mnk(width=5,height=5,line=4)", 14},
                 {"mnk(width=4,height=4,line=3,gravity=true)", 0},
                 {"mnk(width=5,height=4,line=4,gravity=true)", 7},
                 {FOUR_IN_A_ROW, 28}};
    int long_wins[2] = {0}, draws = 0, unproven = 0;
    for (size_t game = 0; game < sizeof games / sizeof *games; game++) {
        for (uint64_t seed = 0; seed < 24; seed++) {
            games_state *state = state_from_spec(games[game].spec, 0);
            games_state_playout(state, seed, games[game].least_moves + seed % 4);
            bool is_over = games_state_to_move(state) == GAMES_NOBODY;
            size_t count =
                is_over ? 0 : evaluate(seed % 3 ? "hard" : "hard(simulations=900)", state);
            for (const games_evaluation *move = moves; move < moves + count; move++) {
                int exact = minimax(state, move->action);
                if (move->proven
                        ? move->value * (MINIMAX_WIN - move->ends_in) != exact
                        : move->ends_in != 0 || (move->value == 1 && exact <= 0) ||
                              (move->value == -1 && exact >= 0) || exact <= 6 - MINIMAX_WIN)
                    cr_assert_fail("%s is %d, not %g in %g, in\n%s", move_name(state, move->action),
                                   exact, move->value, move->ends_in, view_text(state, 0));
                long_wins[strstr(games[game].spec, "gravity") != NULL] +=
                    move->value != 0 && move->ends_in > 8;
                draws += move->proven && move->value == 0;
                unproven += !move->proven;
            }
            games_state_free(state);
        }
    }
    cr_assert(long_wins[0] > 0 && long_wins[1] > 0 && draws > 0 && unproven > 0, "%d %d %d %d",
              long_wins[0], long_wins[1], draws, unproven);
}

static int count_overlooked_defences(const char *spec, size_t marks)
{
    int overlooked = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        games_state *state = state_from_spec(spec, 0);
        games_state_playout(state, seed, marks);
        size_t count = evaluate("hard(simulations=1)", state);
        bool looks_lost = moves[0].value < -0.97;
        for (const games_evaluation *move = moves; looks_lost && move < moves + count; move++) {
            bool defends = minimax(state, move->action) >= 0;
            cr_assert(!defends || move->value > -1, "%s", view_text(state, 0));
            overlooked += defends;
        }
        games_state_free(state);
    }
    return overlooked;
}

Test(mnk_advice, a_choice_that_loses_does_not_make_the_other_moves_lost)
{
    cr_assert_gt(count_overlooked_defences("mnk(width=7,height=2,line=3)", 3), 0);
    cr_assert_gt(count_overlooked_defences("mnk(width=5,height=3,line=3,gravity=true)", 4), 0);
}

typedef struct advice {
    games_judgement judgement;
    char reason[80];
} advice;

static advice advice_on(const char *spec, const char *played, const char *move, const char *lang)
{
    games_record *record =
        record_from_text(formatted("libgames 2\ngame %s\nmoves\n%s", spec, played));
    const games_state *state = games_record_state(record);
    games_bot *bot = games_bot_new("hard(simulations=20000)", NULL);
    games_action action = GAMES_NO_ACTION;
    advice given;
    assert_ok(games_action_parse(state, move, &action));
    assert_ok(games_bot_judge(bot, state, action, 1, &given.judgement));
    games_bot_reason(bot, state, &given.judgement.played, 1, voice_of(lang), given.reason,
                     sizeof given.reason);
    games_bot_free(bot);
    games_record_free(record);
    return given;
}

#define OPEN_THREE "7,5\n6,6\n7,6\n6,7\n7,7"

Test(mnk_advice, a_move_that_allows_a_short_win_is_a_proven_mistake)
{
    games_judgement five = advice_on("mnk", "0,5\n7,7\n0,6\n8,8\n0,7", "14,0", "en").judgement;
    cr_assert(five.cost > 0.1 && five.played.proven && five.played.ends_in == 4);
    games_judgement from_far_behind = advice_on("mnk", OPEN_THREE, "0,0", "en").judgement;
    cr_assert(from_far_behind.cost > 0 && from_far_behind.played.proven);
    games_judgement four = advice_on(FOUR_IN_A_ROW, "5,2\n4,2\n5,3", "5,6", "en").judgement;
    cr_assert(four.cost > 0.1 && four.played.proven && four.played.ends_in == 4);
}

/* The score of a move once `hard` has played the game out for both seats. */
static double played_out(const games_state *state, games_action action)
{
    games_state *game = games_state_clone(state, NULL);
    games_bot *bot = games_bot_new("hard", NULL);
    do
        assert_ok(games_state_apply(game, action));
    while (games_bot_choose(bot, game, 1, &action) == GAMES_OK);
    double score = games_state_score(game, games_state_to_move(state));
    games_bot_free(bot);
    games_state_free(game);
    return score;
}

Test(mnk_advice, a_run_of_threats_wins_for_sure_but_is_not_proven)
{
    int runs[2] = {0};
    for (uint64_t seed = 0; seed < 100 && (runs[0] < 2 || runs[1] < 2); seed++) {
        games_state *state = state_from_spec("mnk(width=10,height=10)", 0);
        games_state_playout(state, seed, 30);
        size_t count = games_state_to_move(state) != GAMES_NOBODY ? evaluate("hard", state) : 0;
        for (const games_evaluation *move = moves; move < moves + count; move++) {
            bool wins = move->value == 1, loses = move->value == -1 && moves[0].value > -1;
            if (!move->proven && (wins || loses) && runs[wins]++ < 2)
                cr_assert_eq(played_out(state, move->action), move->value);
        }
        games_state_free(state);
    }
    cr_assert(runs[0] >= 2 && runs[1] >= 2);
}

Test(mnk_advice, a_quiet_move_like_the_choice_is_no_mistake)
{
    static const char *const replies[] = {"6,6", "6,7", "6,8", "7,6", "7,8", "8,6", "8,7", "8,8"};
    for (size_t i = 0; i < 8; i += 3)
        cr_assert_eq(advice_on("mnk", "7,7", replies[i], "en").judgement.cost, 0);
    cr_assert_eq(advice_on(FOUR_IN_A_ROW, "5,3", "5,2", "en").judgement.cost, 0);
    cr_assert_eq(advice_on(FOUR_IN_A_ROW, "5,3", "5,4", "en").judgement.cost, 0);
}

static double chance_after(const char *spec, const char *played, const char *move)
{
    return (advice_on(spec, played, move, "en").judgement.played.value + 1) / 2;
}

Test(mnk_advice, a_lead_counts_for_more_where_there_is_room_to_win)
{
    cr_assert_gt(chance_after("mnk", "7,7\n0,0", "7,8"), 0.75);
    cr_assert_lt(chance_after("mnk", "7,7", "0,0"), 0.3);
    cr_assert_lt(chance_after("mnk(line=6)", "7,7\n0,0", "7,8"), 0.55);
    cr_assert_float_eq(chance_after("mnk(width=5,height=5,line=4)", "", "2,2"), 0.5, 0.15);
    cr_assert_float_eq(chance_after("mnk(width=9,height=7,line=5,gravity=true)", "", "6,4"), 0.5,
                       0.1);
    cr_assert_gt(chance_after(FOUR_IN_A_ROW, "", "5,3"),
                 chance_after(FOUR_IN_A_ROW, "", "5,0") + 0.03);
}

Test(mnk_advice, the_first_mark_is_a_great_lead_unless_the_board_is_small)
{
    cr_assert_float_eq(chance_after("mnk", "", "7,7"), 0.85, 0.05);
    cr_assert_lt(chance_after("mnk(width=9,height=9)", "", "4,4"), 0.7);
}

Test(mnk_advice, the_edges_are_the_worst_openings_of_four_in_a_row)
{
    games_state *state = state_from_spec(FOUR_IN_A_ROW, 0);
    static const char *const bots[] = {"hard", "hard(simulations=50000)",
                                       "hard(simulations=500000)"};
    for (size_t bot = 0; bot < sizeof bots / sizeof *bots; bot++) {
        cr_assert_eq(evaluate(bots[bot], state), 7);
        cr_assert_str_eq(move_name(state, moves[5].action), "5,0", "%s", bots[bot]);
        cr_assert_str_eq(move_name(state, moves[6].action), "5,6", "%s", bots[bot]);
    }
    games_state_free(state);
}

Test(mnk_advice, gives_a_reason_only_when_it_is_true)
{
    static const char *const cases[][4] = {
        {"5,0\n5,6\n4,0\n4,6\n3,0\n3,6", "2,0", "It wins.", "Ce coup gagne."},
        {"5,0\n5,6\n4,0\n4,6\n3,0", "2,0", "It blocks a line.", "Ce coup bloque un alignement."},
        {"5,2\n4,2\n5,3\n4,3", "5,4", "It makes two threats.", "Ce coup crée deux menaces."},
        {"5,2\n4,2\n5,3", "5,4", "It stops a win in two moves.",
         "Ce coup empêche une victoire en deux coups."},
        {"5,2\n4,2\n5,3", "5,6", "", ""},
        {"5,2\n4,2\n5,3\n4,3\n5,4", "5,5", "", ""},      /* The other end is open. */
        {"5,2\n5,6\n5,3\n4,6\n4,2\n3,6", "5,1", "", ""}, /* The other seat wins first. */
        {"", "5,3", "It forces a win.", "Ce coup force la victoire."},
        {"", "5,2", "", ""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        for (int lang = 0; lang < 2; lang++) {
            advice given = advice_on(FOUR_IN_A_ROW, cases[i][0], cases[i][1], lang ? "fr" : "en");
            cr_assert_str_eq(given.reason, cases[i][2 + lang], "Case %zu: %s", i, given.reason);
        }
    }
}
