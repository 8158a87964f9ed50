/* A grid whose cells play each other's moves is told, and no other. */
#include "support/files.h"
#include "support/play.h"

#include <games/check.h>
#include <games/rules.h>

#include <criterion/criterion.h>

enum { CELLS = 4, MOVES = CELLS + 1 };

/* A game of one move, which each test sets up. */
static const char *const *names;
static int legal_count = MOVES;
static const int cells[CELLS];
static games_grid grid = {"board", cells, 2, 2, ".", .row_labels = "12", .column_labels = "ab"};

static games_status start(games_state *state, const games_start *with)
{
    (void)state;
    (void)with;
    return GAMES_OK;
}

static size_t legal(const games_state *state, games_action *out)
{
    (void)state;
    for (int action = 0; action < legal_count; action++)
        out[action] = action;
    return (size_t)legal_count;
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    (void)action;
    (void)with;
    state->to_move = GAMES_NOBODY;
}

static double score(const games_state *state, int seat)
{
    (void)state;
    (void)seat;
    return 0;
}

static void name_move(games_action action, games_writer *out)
{
    games_write_format(out, "%s", names[action]);
}

static void view(const games_state *state, int viewer, games_view *out)
{
    (void)state;
    (void)viewer;
    games_show_grid(out, grid);
}

static const char *report_on(const char *const *moves)
{
    static const games_rules rules = {.table_size = sizeof rules,
                                      .state_size = sizeof(games_state),
                                      .name = "pick",
                                      .help = "Pick a cell.",
                                      .version = 1,
                                      .action_count = MOVES,
                                      .start = start,
                                      .legal = legal,
                                      .apply = apply,
                                      .score = score,
                                      .move_name = name_move,
                                      .view = view};
    static char report[1024];
    names = moves;
    games_rules_check(&rules, &(games_check_plan){.games = 1}, report, sizeof report);
    return report;
}

#define REPORT_ON(...) report_on((const char *const[MOVES]){__VA_ARGS__})

Test(clicks, cells_that_are_numbered_from_1_need_actions)
{
    assert_contains(REPORT_ON("pass", "a1", "b1", "a2", "b2"), "the cell at row 1, column b");
    assert_contains(REPORT_ON("pass", "go 1A", "go 1B", "go 2A", "go 2B"), "the wrong cell");
    grid.actions = (const games_action[]){1, 2, 3, GAMES_NO_ACTION};
    assert_contains(REPORT_ON("pass", "a1", "b1", "a2", "b2"), "no fault");
}

Test(clicks, labels_that_are_upside_down)
{
    assert_contains(REPORT_ON("a2", "b2", "a1", "b1", "pass"), "the wrong cell");
    grid.row_labels = NULL;
    assert_contains(REPORT_ON("a2", "b2", "a1", "b1", "pass"), "no fault");
}

Test(clicks, a_move_may_name_two_cells_or_none)
{
    assert_contains(REPORT_ON("a2 a1", "b2 b1", "a1 a2", "b1 b2", "a1 a1"), "no fault");
    assert_contains(REPORT_ON("up", "go b2", "do b1", "z9", "a1"), "no fault");
}

Test(clicks, a_number_is_not_taken_for_two_labels)
{
    grid.column_labels = "12";
    assert_contains(REPORT_ON("put 22", "put 21", "put 12", "put 11", "pass"), "no fault");
}

Test(clicks, a_piece_may_fall_to_another_cell)
{
    legal_count = 2;
    grid.actions = (const games_action[]){0, 1, 0, 1};
    assert_contains(REPORT_ON("a2", "b2", "a1", "b1", "pass"), "no fault");
}
