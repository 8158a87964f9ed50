/* What `hard` tells of battleship besides its move. */
#include "games/battleship/harbour.h"
#include "support/stack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS = BS_MAX_SIDE * BS_MAX_SIDE };

static games_bot *hard;
static games_state *state;

static void clear_away(void)
{
    games_bot_free(hard);
    games_state_free(state);
}

TestSuite(bs_advice, .fini = clear_away);

static void set_up(games_state *position)
{
    clear_away();
    hard = games_bot_new("hard", NULL);
    state = position;
}

static void set_up_solo(const char *options, const char *ships, const char *shots)
{
    char text[512];
    snprintf(text, sizeof text, "libgames 2\ngame battleship(players=1,%s)\n%s\nmoves\n", options,
             ships);
    games_record *record = record_from_text(text);
    set_up(games_state_clone(games_record_state(record), NULL));
    games_record_free(record);
    play_moves(state, shots);
}

static void play_on(int moves)
{
    games_action action;
    for (int i = 0; i < moves && games_bot_choose(hard, state, 1, &action) == GAMES_OK; i++)
        assert_ok(games_state_apply(state, action));
}

static const char *beliefs(const games_state *position, int viewer)
{
    static char json[8 * CELLS];
    cr_assert_gt(games_bot_beliefs(hard, position, viewer, 1, json, sizeof json), 0);
    return json;
}

/* In reading order. Returns how many they are. */
static int read_cells(const games_state *position, int viewer, double cells[CELLS])
{
    int count = 0;
    for (const char *text = beliefs(position, viewer); (text = strpbrk(text, "01")) != NULL;) {
        char *end;
        cells[count++] = strtod(text, &end);
        text = end;
    }
    return count;
}

static games_judgement judged(const char *name)
{
    games_action action;
    games_judgement judgement;
    assert_ok(games_action_parse(state, name, &action));
    assert_ok(games_bot_judge(hard, state, action, 1, &judgement));
    return judgement;
}

static const char *reason_for(const char *name, const char *lang)
{
    static char text[256];
    games_evaluation move = judged(name).played;
    games_bot_reason(hard, state, &move, 1, voice_of(lang), text, sizeof text);
    return text;
}

Test(bs_advice, a_cell_is_as_likely_as_its_share_of_the_placements)
{
    set_up_solo("width=6,height=1,fleet=2", "ship A0 h", "F0");
    cr_assert_str_eq(beliefs(state, 0), "{\"cells\":[[0.2500,0.5000,0.5000,0.5000,0.2500,0]]}");
    cr_assert_str_eq(beliefs(state, GAMES_EVERYTHING), "{\"cells\":[[1,1,0,0,0,0]]}");
}

/* Each ship has several places, but together they leave one cell empty, and it is A0, C0 or E0. */
Test(bs_advice, what_follows_from_the_whole_fleet_is_certain)
{
    double cells[CELLS];
    set_up_solo("width=7,height=1,fleet=2;2", "ship A0 h\nship D0 h", "F0");
    read_cells(state, 0, cells);
    cr_assert(cells[1] == 1 && cells[3] == 1 && cells[6] == 0, "%s", beliefs(state, 0));
    cr_assert_float_eq(cells[2], 2.0 / 3, 0.06);
}

Test(bs_advice, beliefs_are_of_the_grid_that_is_shot_at)
{
    const char *fleets[] = {"{\"cells\":[[1,1,0,0],[0,0,0,0],[0,0,0,1]]}",
                            "{\"cells\":[[0,0,0,0],[0,0,1,0],[1,0,1,0]]}"};
    set_up(state_after(SMALL_MATCH, SMALL_FLEETS));
    cr_assert_str_eq(beliefs(state, GAMES_EVERYTHING), fleets[1]);
    play_moves(state, "C1");
    cr_assert_str_eq(beliefs(state, GAMES_EVERYTHING), fleets[0]);
    play_moves(state, "A1,C2,B1,A2");
    cr_assert_str_eq(beliefs(state, GAMES_NOBODY), fleets[1]);
    cr_assert_str_eq(beliefs(state, 1), fleets[0]);
}

/* Every deal is as likely as any other, so those that look the same show the true chances. */
Test(bs_advice, beliefs_are_the_share_of_the_deals_that_give_the_same_view)
{
    const char *specs[] = {"battleship(players=1,width=4,height=4,fleet=4;3;2)",
                           "battleship(players=1,width=5,height=4,fleet=3;2;1,touching=false)"};
    for (int spec = 0; spec < 2; spec++) {
        double cells[CELLS];
        double with_ship[CELLS] = {0};
        int alike = 0;
        set_up(NULL);
        for (uint64_t seed = 0; alike < 1000; seed++) {
            games_state *deal = state_from_spec(specs[spec], seed);
            play_moves(deal, "B1,C1");
            read_cells(deal, GAMES_EVERYTHING, cells);
            int first = 5 + spec;
            if (state == NULL && cells[first] == 1 && cells[first + 1] == !spec)
                state = games_state_clone(deal, NULL);
            if (state != NULL && games_state_key(deal, 0) == games_state_key(state, 0)) {
                alike++;
                for (int cell = 0; cell < 16 + 4 * spec; cell++)
                    with_ship[cell] += cells[cell];
            }
            games_state_free(deal);
        }
        for (int cell = read_cells(state, 0, cells) - 1; cell >= 0; cell--)
            cr_assert_float_eq(cells[cell], with_ship[cell] / alike, 0.08, "%s: %d", specs[spec],
                               cell);
    }
}

Test(bs_advice, fleets_are_imagined_as_they_are_believed)
{
    enum { WORLDS = 400 };
    const char *specs[] = {"battleship(width=6,height=6,fleet=5;4;3;2)",
                           "battleship(players=1,width=7,height=7,fleet=4;3;2;1,touching=false)"};
    for (int spec = 0; spec < 2; spec++) {
        double cells[CELLS];
        double with_ship[CELLS] = {0};
        set_up(state_from_spec(specs[spec], 1));
        play_on(spec == 0 ? 14 : 4);
        for (uint64_t seed = 0; seed < WORLDS; seed++) {
            assert_ok(games_bot_imagine(hard, state, 0, seed));
            for (int cell = read_cells(state, GAMES_EVERYTHING, cells) - 1; cell >= 0; cell--)
                with_ship[cell] += cells[cell];
        }
        for (int cell = read_cells(state, 0, cells) - 1; cell >= 0; cell--)
            cr_assert_float_eq(cells[cell], with_ship[cell] / WORLDS, 0.1, "%s: %d", specs[spec],
                               cell);
    }
}

Test(bs_advice, alone_the_shots_to_come_are_about_those_that_hard_takes)
{
    enum { GAMES = 200 };
    double shots = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        set_up(state_from_spec("battleship(players=1,width=7,height=7,fleet=4;3;2)", seed));
        play_on(CELLS);
        shots += (double)games_state_moves(state) / GAMES;
    }
    set_up(state_from_spec("battleship(players=1,width=7,height=7,fleet=4;3;2)", 0));
    games_evaluation best = judged("A0").best;
    cr_assert(best.value == 1 && !best.proven);
    cr_assert_float_eq(best.ends_in, shots, 1.5);
    cr_assert_gt(judged("A0").played.ends_in, best.ends_in);
}

Test(bs_advice, alone_only_a_shot_that_cannot_hit_is_a_mistake)
{
    set_up_solo("width=9,height=1,fleet=3,repeats=true", "ship E0 h", "C0");
    cr_assert_eq(judged("I0").cost, 0);
    cr_assert_gt(judged("A0").cost, 0.1);
    cr_assert_gt(judged("C0").cost, 0.1);
    cr_assert_str_eq(reason_for("C0", "en"), "");
}

Test(bs_advice, a_fleet_that_is_known_is_a_proven_win)
{
    set_up_solo("width=6,height=1,fleet=3", "ship A0 h", "A0");
    cr_assert(judged("C0").played.proven && judged("C0").played.ends_in == 2);
    cr_assert_not(judged("D0").played.proven);
    cr_assert_str_eq(reason_for("C0", "en"), "That cell is a sure hit.");
    cr_assert_str_eq(reason_for("B0", "fr"), "Ce tir touche à coup sûr.");
    play_moves(state, "B0");
    cr_assert_str_eq(reason_for("C0", "en"), "It wins.");
}

Test(bs_advice, a_sure_hit_proves_nothing_while_a_cell_is_in_doubt)
{
    set_up_solo("width=5,height=1,fleet=3,repeats=true", "ship A0 h", "B0");
    cr_assert_str_eq(reason_for("C0", "en"), "That cell is a sure hit.");
    cr_assert_not(judged("C0").played.proven);
    play_moves(state, "A0");
    cr_assert_not(judged("A0").played.proven);
}

#define ROW(options) "battleship(width=6,height=1,fleet=3" options ")"
#define ROW_FLEETS "place A0 h,place A0 h,"

Test(bs_advice, a_match_is_proven_only_if_the_rival_cannot_finish_first)
{
    set_up(state_after(ROW(""), ROW_FLEETS "A0,A0"));
    cr_assert(judged("B0").played.proven && judged("B0").played.ends_in == 3);
    cr_assert_gt(judged("F0").cost, 0.99);
    set_up(state_after(ROW(""), ROW_FLEETS "F0,A0,A0,B0"));
    cr_assert_not(judged("B0").played.proven);
    cr_assert_lt(judged("B0").played.value, -0.99);
    set_up(state_after(ROW(",again=true"), ROW_FLEETS "F0,A0,B0,F0,A0"));
    cr_assert(judged("B0").played.proven && judged("B0").played.ends_in == 2);
}

/* The rival will sink the last ship with its next shot, and ours has two places. */
Test(bs_advice, a_last_shot_wins_as_often_as_it_hits)
{
    set_up(state_after(ROW(""), "place A0 h,place B0 h,C0,A0,D0,B0"));
    cr_assert_float_eq(judged("B0").played.value, 0, 0.15);
    cr_assert_float_eq(judged("E0").played.value, 0, 0.15);
    cr_assert_float_eq(judged("F0").cost, 0.5, 0.1);
    cr_assert_eq(judged("B0").cost + judged("E0").cost, 0);
}

Test(bs_advice, placements_are_even_and_have_no_reason)
{
    set_up(state_from_spec("battleship", 1));
    cr_assert(judged("place A0 h").played.value == 0 && judged("place A0 h").cost == 0);
    cr_assert_str_eq(reason_for("place A0 h", "en"), "");
}

Test(bs_advice, a_reason_is_given_only_for_the_likeliest_cell)
{
    set_up_solo("width=7,height=1,fleet=3,repeats=true", "ship A0 h", "G0");
    cr_assert_str_eq(reason_for("C0", "en"), "That cell is the likeliest to hold a ship.");
    cr_assert_not_null(strstr(reason_for("D0", "fr"), "le plus de chances"));
    cr_assert_str_eq(reason_for("B0", "en"), "");
}

static void advise_on_a_crowded_grid(size_t moves)
{
    set_up(state_from_spec(spec_of_equal_ships("players=1,width=12,height=12", 32, 4), 1));
    games_bot_free(hard);
    hard = games_bot_new("hard(simulations=100)", NULL);
    games_state_playout(state, 1, moves);
    games_evaluation best;
    uint64_t view = games_state_key(state, 0);
    assert_ok(games_bot_evaluate(hard, state, 1, &best, 1, &(size_t){0}));
    games_bot_reason(hard, state, &best, 1, NULL, NULL, 0);
    beliefs(state, 0);
    assert_ok(games_bot_imagine(hard, state, 0, 1));
    cr_assert_eq(games_state_key(state, 0), view);
}

Test(bs_advice, a_crowded_grid_fits_a_small_stack)
{
    for (size_t moves = 0; moves < 100; moves += 40)
        run_on_small_stack(advise_on_a_crowded_grid, moves, "32 ships");
}

Test(bs_advice, puts_the_neighbours_of_a_hit_before_the_cells_to_hunt_in)
{
    set_up_solo("width=9,height=9,fleet=3;3;2", "ship D4 h\nship A0 h\nship A8 h", "E4");
    games_evaluation best[4];
    assert_ok(games_bot_evaluate(hard, state, 1, best, 4, &(size_t){0}));
    for (int i = 0; i < 4; i++)
        assert_contains("D4 F4 E3 E5", move_name(state, best[i].action));
}
