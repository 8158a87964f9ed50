/* The bot `perfect`, and what `hard` takes from its solver. */
#include "naive.h"

static games_evaluation moves[MNK_MAX_CELLS];

static size_t evaluate(games_bot *bot, const games_state *state, uint64_t seed)
{
    size_t count = 0;
    assert_ok(games_bot_evaluate(bot, state, seed, moves, MNK_MAX_CELLS, &count));
    return count;
}

static games_action choice_of(const char *spec, const games_state *state, uint64_t seed)
{
    games_bot *bot = games_bot_new(spec, NULL);
    games_action choice = GAMES_NO_ACTION;
    assert_ok(games_bot_choose(bot, state, seed, &choice));
    games_bot_free(bot);
    return choice;
}

/* NULL if the game has ended by then. */
static games_state *after_random_marks(const char *spec, uint64_t seed, size_t marks)
{
    games_state *state = state_from_spec(spec, 0);
    games_state_playout(state, seed, marks);
    if (games_state_to_move(state) != GAMES_NOBODY)
        return state;
    games_state_free(state);
    return NULL;
}

static void compare_with_minimax(games_bot *bot, const games_state *state, uint64_t seed)
{
    size_t count = evaluate(bot, state, seed);
    int best = minimax(state, moves[0].action);
    for (const games_evaluation *move = moves; move < moves + count; move++) {
        int exact = minimax(state, move->action);
        size_t left = games_state_legal(state, NULL, 0);
        if (!move->proven || move->value * (MINIMAX_WIN - move->ends_in) != exact || exact > best ||
            (exact == 0 && move->ends_in < (double)left))
            cr_assert_fail("%s is %d, not %g in %g, in\n%s", move_name(state, move->action), exact,
                           move->value, move->ends_in, view_text(state, 0));
    }
    cr_assert_eq(choice_of("perfect", state, seed), moves[0].action);
}

/* One bot takes them all, so that what it keeps of one shape must not reach another. */
Test(perfect, agrees_with_minimax_on_boards_of_every_kind)
{
    static const struct {
        int width, height, line, gravity, empty;
    } boards[] = {{3, 3, 3, 0, 9},   {4, 3, 3, 0, 10}, {2, 6, 3, 0, 10},  {4, 4, 4, 0, 9},
                  {5, 5, 4, 0, 9},   {5, 5, 5, 0, 9},  {12, 2, 5, 0, 9},  {19, 1, 3, 0, 9},
                  {1, 19, 4, 0, 8},  {2, 1, 2, 0, 2},  {4, 4, 3, 1, 16},  {5, 4, 4, 1, 14},
                  {5, 5, 4, 1, 13},  {7, 6, 4, 1, 14}, {7, 6, 5, 1, 13},  {8, 7, 5, 1, 12},
                  {9, 6, 6, 1, 12},  {16, 3, 6, 1, 9}, {19, 2, 4, 1, 9},  {19, 1, 3, 1, 9},
                  {3, 19, 6, 1, 15}, {1, 5, 2, 1, 5},  {4, 15, 5, 1, 15}, {3, 3, 2, 1, 9}};
    games_bot *bot = games_bot_new("perfect", NULL);
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        const char *spec =
            formatted("mnk(width=%d,height=%d,line=%d,gravity=%s)", boards[i].width,
                      boards[i].height, boards[i].line, boards[i].gravity ? "true" : "false");
        size_t marks = (size_t)(boards[i].width * boards[i].height - boards[i].empty);
        for (uint64_t seed = 0, found = 0; found < 8; seed++) {
            games_state *state = after_random_marks(spec, seed, marks + found % 2);
            if (state != NULL)
                compare_with_minimax(bot, state, seed);
            found += state != NULL;
            games_state_free(state);
        }
    }
    games_bot_free(bot);
}

Test(perfect, gives_the_known_results)
{
    static const struct {
        const char *spec;
        double value, ends_in;
        bool is_slow;
    } known[] = {{FOUR_IN_A_ROW, 1, 41, false},
                 {"mnk(width=6,height=4,line=4,gravity=true)", -1, 24, false},
                 {"mnk(width=5,height=5,line=4,gravity=true)", 0, 25, true},
                 {"mnk(width=4,height=3,line=3)", 1, 7, false},
                 {"mnk(width=4,height=4,line=4)", 0, 16, false},
                 {"ttt", 0, 9, false}};
    games_bot *bot = games_bot_new("perfect", NULL);
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        games_state *state = state_from_spec(known[i].spec, 0);
        cr_assert_eq(games_bot_speed(bot, state),
                     known[i].is_slow ? GAMES_SPEED_SLOW : GAMES_SPEED_QUICK);
        evaluate(bot, state, 1);
        cr_assert(moves[0].proven && moves[0].value == known[i].value &&
                      moves[0].ends_in == known[i].ends_in,
                  "%s: %g in %g", known[i].spec, moves[0].value, moves[0].ends_in);
        games_state_free(state);
    }
    games_bot_free(bot);
}

Test(perfect, wins_four_in_a_row_from_the_centre_alone_and_on_move_41)
{
    static const double by_column[] = {-1, -1, 0, 1, 0, -1, -1};
    games_state *state = state_from_spec(FOUR_IN_A_ROW, 0);
    games_bot *bot = games_bot_new("perfect", NULL);
    for (size_t i = 0, count = evaluate(bot, state, 1); i < count; i++)
        cr_assert_eq(moves[i].value, by_column[move_name(state, moves[i].action)[2] - '0']);
    for (games_action action; games_bot_choose(bot, state, 7, &action) == GAMES_OK;)
        assert_ok(games_state_apply(state, action));
    cr_assert(games_state_moves(state) == 41 && games_state_score(state, 0) == 1);
    games_bot_free(bot);
    games_state_free(state);
}

Test(perfect, varies_among_equal_moves_with_the_seed)
{
    games_state *state = state_from_spec("mnk(width=4,height=4,line=4,gravity=true)", 0);
    int differences = 0;
    for (uint64_t seed = 1; seed < 12; seed++)
        differences += choice_of("perfect", state, seed) != choice_of("perfect", state, 0);
    cr_assert_gt(differences, 0);
    games_state_free(state);
}

Test(perfect, is_quick_with_24_cells_only_on_a_narrow_board_with_a_short_line)
{
    static const char *const specs[] = {"mnk(width=6,height=4,line=4,gravity=true)",
                                        "mnk(width=6,height=4,line=6,gravity=true)",
                                        "mnk(width=12,height=2,line=4,gravity=true)"};
    games_bot *bot = games_bot_new("perfect", NULL);
    for (size_t i = 0; i < 3; i++) {
        games_state *state = state_from_spec(specs[i], 0);
        cr_assert_eq(games_bot_speed(bot, state), i == 0 ? GAMES_SPEED_QUICK : GAMES_SPEED_SLOW);
        games_state_free(state);
    }
    games_bot_free(bot);
}

Test(perfect, says_where_it_is_slow)
{
    static const char *const specs[] = {"mnk(width=8,height=7,line=8,gravity=true)",
                                        "mnk(width=5,height=5,line=5)"};
    games_bot *bot = games_bot_new("perfect", NULL);
    for (size_t i = 0; i < 2; i++) {
        games_state *state = state_from_spec(specs[i], 0);
        cr_assert_eq(games_bot_speed(bot, state), GAMES_SPEED_SLOW);
        games_state_playout(state, 1, i == 0 ? 40 : 9);
        cr_assert_eq(games_bot_speed(bot, state), GAMES_SPEED_QUICK);
        cr_assert_eq(games_bot_speed(NULL, state), GAMES_SPEED_REFUSED);
        games_state_free(state);
    }
    games_bot_free(bot);
}

Test(perfect, refuses_what_it_cannot_solve_in_every_call)
{
    static const char *const specs[] = {"mnk", "mnk(width=13,height=2)",
                                        "mnk(width=8,height=8,gravity=true)", "battleship", "bang"};
    games_bot *bot = games_bot_new("perfect", NULL), *hard = games_bot_new("hard", NULL);
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++) {
        games_state *state = state_from_spec(specs[i], 0);
        games_action action = choice_of("random", state, 1);
        char text[8];
        cr_assert_eq(games_bot_speed(bot, state), GAMES_SPEED_REFUSED);
        cr_assert_eq(games_bot_speed(hard, state), GAMES_SPEED_QUICK);
        assert_status(games_bot_choose(bot, state, 1, &action), GAMES_ERR_UNSOLVABLE);
        assert_status(games_bot_judge(bot, state, action, 1, &(games_judgement){.cost = 0}),
                      GAMES_ERR_UNSOLVABLE);
        assert_status(games_bot_imagine(bot, state, 0, 1), GAMES_ERR_UNSOLVABLE);
        cr_assert_eq(games_bot_beliefs(bot, state, 0, 1, text, sizeof text), 0);
        games_batch *batch = games_batch_new(specs[i], 1, 0, NULL);
        assert_status(games_batch_set_bot(batch, 1, "perfect"), GAMES_ERR_UNSOLVABLE);
        games_batch_free(batch);
        games_state_free(state);
    }
    games_bot_free(hard);
    games_bot_free(bot);
}

/* On a small budget it proves only some, and what it says of those must be true. */
Test(hard, keeps_the_result_of_four_in_a_row_and_claims_no_more_than_is_so)
{
    games_bot *perfect = games_bot_new("perfect", NULL);
    games_bot *hurried = games_bot_new("hard(simulations=200)", NULL);
    int proofs[2] = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        games_state *state = after_random_marks(FOUR_IN_A_ROW, seed, 15);
        if (state == NULL)
            continue;
        games_evaluation said[7];
        size_t count = evaluate(perfect, state, 1);
        assert_ok(games_bot_evaluate(hurried, state, 1, said, 7, &count));
        games_action choice = choice_of("hard(simulations=50000)", state, 1);
        for (const games_evaluation *truth = moves; truth < moves + count; truth++) {
            const games_evaluation *claim = said;
            while (claim->action != truth->action)
                claim++;
            proofs[claim->proven]++;
            cr_assert(!claim->proven ||
                      (claim->value == truth->value && claim->ends_in == truth->ends_in));
            cr_assert(truth->action != choice || truth->value == moves[0].value);
        }
        games_state_free(state);
    }
    cr_assert(proofs[0] > 0 && proofs[1] > 0);
    games_bot_free(hurried);
    games_bot_free(perfect);
}
