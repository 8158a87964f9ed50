/* The rules of a solo game and of a match. */
#include "harbour.h"

static games_state *state;
static bs_game *game;

static void start(const char *spec, const char *moves)
{
    games_state_free(state);
    state = state_after(spec, moves);
    game = bs_game_from_state(state);
}

static void tear_down(void)
{
    games_state_free(state);
}

TestSuite(game, .fini = tear_down);

Test(game, the_default_is_the_named_fleet_on_10x10)
{
    start("battleship", "");
    const char *const names[] = {"Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"};
    const int lengths[] = {5, 4, 3, 3, 2};
    bs_ship ship;
    for (int i = 0; i < 5; i++) {
        assert_status(bs_game_ship(game, 0, 1, i, &ship), GAMES_OK);
        cr_assert_str_eq(ship.name, names[i]);
        cr_assert(ship.length == lengths[i] && ship.life == lengths[i]);
    }
    cr_assert(bs_game_width(game) == 10 && bs_game_height(game) == 10);
    cr_assert(bs_game_players(game) == 2 && bs_game_ship_count(game) == 5);
    cr_assert_eq(games_state_legal(state, NULL, 0), 120);
    bs_game *typed = bs_game_new_match(10, 10, NULL, 0, false, NULL);
    cr_assert(games_state_equal(bs_game_as_const_state(typed), state));
    bs_game_free(typed);
    start("battleship(fleet=5;4;3;3)", "");
    assert_ok(bs_game_ship(game, 0, 0, 0, &ship));
    cr_assert_str_empty(ship.name);
}

Test(game, seat_0_places_its_fleet_then_seat_1_then_they_shoot_in_turn)
{
    start(SMALL_MATCH, "");
    const char *const moves[] = {"place A0 h", "place D2 h", "place C1 v", "place A2 h",
                                 "C1",         "C1",         "B1",         "A0"};
    const int seats[] = {0, 0, 1, 1, 0, 1, 0, 1};
    for (int i = 0; i < 8; i++) {
        cr_assert_eq(bs_game_to_move(game), seats[i]);
        cr_assert_eq(bs_game_next_ship(game), i < 4 ? i % 2 : BS_NO_SHIP);
        play_move(state, moves[i]);
    }
    cr_assert(bs_game_shots_fired(game, 0) == 2 && bs_game_shots_fired(game, 1) == 2);
    cr_assert_eq(games_state_moves(state), 8);
}

Test(game, the_first_to_sink_the_other_fleet_wins_and_nothing_follows)
{
    const char *const shots[] = {"C1,A0,C2,B0,A2", "D0,A0,C1,B0,C2,D2"};
    for (int winner = 0; winner < 2; winner++) {
        start(SMALL_MATCH, SMALL_FLEETS);
        cr_assert_eq(bs_game_winner(game), GAMES_NOBODY);
        play_moves(state, shots[winner]);
        cr_assert(bs_game_is_over(game));
        cr_assert_eq(bs_game_winner(game), winner);
        cr_assert(games_state_score(state, winner) == 1 &&
                  games_state_score(state, 1 - winner) == -1);
        assert_status(refusal_of(state, "D1"), GAMES_ERR_GAME_OVER);
        assert_status(bs_game_apply(game, shot_at("D1"), NULL), GAMES_ERR_GAME_OVER);
    }
}

Test(game, each_refusal_has_its_reason_and_changes_nothing)
{
    start(SMALL_MATCH, "");
    assert_status(refusal_of(state, "A0"), GAMES_ERR_NOT_NOW);
    assert_status(refusal_of(state, "place D0 h"), GAMES_ERR_OFF_BOARD);
    assert_status(refusal_of(state, "place A2 v"), GAMES_ERR_OFF_BOARD);
    play_move(state, "place A0 h");
    assert_status(refusal_of(state, "place B0 v"), GAMES_ERR_SHIPS_OVERLAP);
    assert_status(refusal_of(state, "clear"), GAMES_ERR_SHIP_STILL_FITS);
    start(SMALL_MATCH, SMALL_FLEETS);
    assert_status(refusal_of(state, "place D0 h"), GAMES_ERR_NOT_NOW);
    assert_status(refusal_of(state, "clear"), GAMES_ERR_NOT_NOW);
    assert_status(refusal_of(state, "E0"), GAMES_ERR_OFF_BOARD);
    assert_status(refusal_of(state, "A3"), GAMES_ERR_OFF_BOARD);
    play_move(state, "C1");
    assert_status(refusal_of(state, "place D0 h"), GAMES_ERR_SHOOTING_BEGUN);
    play_move(state, "D0");
    assert_status(refusal_of(state, "C1"), GAMES_ERR_ALREADY_SHOT);
    assert_status(refusal_of(state, "place D0 h"), GAMES_ERR_SHOOTING_BEGUN);
}

Test(game, a_typed_move_out_of_range_is_refused)
{
    start(SMALL_MATCH, "");
    assert_status(bs_game_check(game, (bs_move){BS_PLACE, {-1, 0}, BS_DOWN}), GAMES_ERR_OFF_BOARD);
    assert_status(bs_game_check(game, (bs_move){BS_SHOOT, {32, 0}, BS_DOWN}), GAMES_ERR_OFF_BOARD);
    assert_status(bs_game_check(game, (bs_move){BS_PLACE, {0, 0}, (bs_orientation)2}),
                  GAMES_ERR_NOT_A_MOVE);
    assert_status(bs_game_check(game, (bs_move){.verb = (bs_verb)3}), GAMES_ERR_NOT_A_MOVE);
}

Test(game, without_repeats_a_solo_game_refuses_a_cell_shot_again)
{
    start("battleship(players=1)", "C1");
    assert_status(refusal_of(state, "C1"), GAMES_ERR_ALREADY_SHOT);
}

Test(game, with_repeats_a_cell_shot_again_misses_and_costs_the_turn)
{
    start("battleship(width=4,height=3,fleet=2;1,repeats=true)", SMALL_FLEETS);
    const bs_result answers[] = {BS_HIT, BS_MISSED, BS_MISSED, BS_MISSED, BS_MISSED};
    for (int i = 0; i < 5; i++) {
        bs_result shot;
        cr_assert_eq(bs_game_to_move(game), i % 2);
        assert_status(bs_game_apply(game, shot_at("C1"), &shot), GAMES_OK);
        cr_assert_eq(shot, answers[i]);
    }
    bs_ship ship;
    assert_ok(bs_game_ship(game, 1, 1, 0, &ship));
    cr_assert_eq(ship.life, 1);
    cr_assert_eq(bs_game_shots_fired(game, 0), 3);
    cr_assert_eq(games_state_legal(state, NULL, 0), 12);
}

Test(game, when_the_next_ship_fits_nowhere_the_one_move_is_clear)
{
    start("battleship(width=4,height=1,fleet=2;2)", "place A0 h,place C0 h,place B0 h");
    games_action legal[2];
    cr_assert_eq(games_state_legal(state, legal, 2), 1);
    cr_assert_str_eq(move_name(state, legal[0]), "clear");
    games_error error;
    cr_assert_eq(bs_game_random_placements(game, 0, NULL, 0, &error), 0);
    assert_status(error.status, GAMES_ERR_FLEET_TOO_BIG);
    play_move(state, "clear");
    cr_assert(bs_game_to_move(game) == 1 && bs_game_next_ship(game) == 0);
    cr_assert_eq(bs_grid_ship_count(bs_game_grid(game, 0, 0)), 2);
    play_moves(state, "place C0 h,place A0 h,A0,A0,B0,B0,C0,C0,D0");
    cr_assert_eq(bs_game_winner(game), 0);
}

Test(game, the_legal_moves_are_those_that_the_check_accepts)
{
    const char *const specs[] = {SMALL_MATCH, "battleship(width=3,height=3,fleet=1;2;3;3)",
                                 "battleship(players=1,width=2,height=3,fleet=2,repeats=true)"};
    for (uint64_t seed = 0; seed < 30; seed++) {
        start(specs[seed % 3], "");
        for (uint64_t step = 0; step < 100 && !bs_game_is_over(game); step++) {
            games_action legal[64];
            size_t count = games_state_legal(state, legal, 64);
            bool listed[4096] = {false};
            for (size_t i = 0; i < count; i++)
                listed[legal[i]] = true;
            size_t accepted = 0, wrong = 0;
            for (games_action action = 0; action < 4096; action++) {
                accepted += listed[action];
                wrong += listed[action] != (games_state_check(state, action) == GAMES_OK);
            }
            cr_assert(wrong == 0 && accepted == count && count <= games_state_max_legal(state));
            cr_assert_eq(games_state_playout(state, 100 * seed + step, 1), 1);
        }
    }
}

Test(game, random_placements_finish_a_fleet_begun_by_hand_with_no_sixth_ship)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        start("battleship", "place A0 h,place J0 v");
        for (int seat = 0; seat < 2; seat++) {
            bs_move moves[BS_MAX_SHIPS];
            size_t count = bs_game_random_placements(game, seed, moves, BS_MAX_SHIPS, NULL);
            cr_assert_eq(count, seat == 0 ? 3 : 5);
            for (size_t i = 0; i < count; i++)
                assert_status(bs_game_apply(game, moves[i], NULL), GAMES_OK);
            cr_assert_eq(bs_grid_ship_count(bs_game_grid(game, seat, seat)), 5);
        }
        games_error error;
        cr_assert_eq(bs_game_random_placements(game, seed, NULL, 0, &error), 0);
        assert_status(error.status, GAMES_ERR_NOT_NOW);
    }
}

Test(game, after_leaves_its_argument_alone)
{
    start(SMALL_MATCH, SMALL_FLEETS);
    bs_game *before = bs_game_clone(game, NULL);
    bs_result shot;
    games_error error;
    bs_game *next = bs_game_after(game, shot_at("A2"), &shot, NULL);
    cr_assert(shot == BS_SUNK && bs_game_to_move(next) == 1);
    cr_assert_null(bs_game_after(game, shot_at("Z0"), &shot, &error));
    assert_status(error.status, GAMES_ERR_OFF_BOARD);
    cr_assert(games_state_equal(state, bs_game_as_state(before)));
    bs_game_free(before);
    bs_game_free(next);
}

Test(game, a_solo_game_needs_an_unshot_grid_with_a_ship_and_copies_it)
{
    games_error error;
    bs_grid *grid = bs_grid_new(2, 1, NULL);
    cr_assert_null(bs_game_new_solo(grid, false, &error));
    assert_status(error.status, GAMES_ERR_NO_SHIPS);
    assert_ok(bs_grid_put(grid, NULL, across("B0", 1)));
    game = bs_game_new_solo(grid, false, NULL);
    state = bs_game_as_state(game);
    play_moves(state, "A0,B0");
    cr_assert(bs_game_winner(game) == 0 && games_state_score(state, 0) == 1);
    cr_assert(games_state_moves(state) == 2 && bs_game_shots_fired(game, 0) == 2);
    cr_assert_eq(shoot(grid, "B0"), BS_SUNK);
    cr_assert_null(bs_game_new_solo(grid, false, &error));
    assert_status(error.status, GAMES_ERR_SHOOTING_BEGUN);
    bs_grid_free(grid);
}

static games_status match_status(int side, const int *lengths, size_t count)
{
    games_error error;
    bs_game_free(bs_game_new_match(side, side, lengths, count, false, &error));
    return error.status;
}

Test(game, a_match_needs_a_fleet_that_can_be_placed)
{
    assert_status(match_status(5, NULL, 0), GAMES_OK);
    assert_status(match_status(4, NULL, 0), GAMES_ERR_FLEET_TOO_BIG);
    assert_status(match_status(4, (int[]){5}, 1), GAMES_ERR_FLEET_TOO_BIG);
    assert_status(match_status(4, (int[]){1}, 0), GAMES_ERR_NO_SHIPS);
    assert_status(match_status(9, (int[33]){1}, 33), GAMES_ERR_TOO_MANY_SHIPS);
    assert_status(match_status(4, (int[]){-1}, 1), GAMES_ERR_ARGUMENT);
    assert_status(match_status(4, NULL, 1), GAMES_ERR_ARGUMENT);
    assert_status(match_status(27, NULL, 0), GAMES_ERR_ARGUMENT);
}

Test(game, null_and_bad_seats_get_an_answer)
{
    bs_ship ship;
    cr_assert(bs_game_players(NULL) + bs_game_width(NULL) + bs_game_height(NULL) == 0);
    cr_assert(bs_game_to_move(NULL) == GAMES_NOBODY && bs_game_winner(NULL) == GAMES_NOBODY);
    cr_assert(bs_game_next_ship(NULL) == BS_NO_SHIP && bs_game_ship_count(NULL) == 0);
    cr_assert(!bs_game_new_solo(NULL, false, NULL) && !bs_game_as_state(NULL));
    cr_assert_eq(bs_game_random_placements(NULL, 0, NULL, 0, NULL), 0);
    assert_status(bs_game_apply(NULL, shot_at("A0"), NULL), GAMES_ERR_ARGUMENT);
    start("battleship(players=1)", "");
    cr_assert(bs_game_shots_fired(game, 1) == 0 && bs_game_grid(game, GAMES_EVERYTHING, 1) == NULL);
    cr_assert_eq(bs_game_cell(game, -3, 0, at("A0")), BS_MARK_UNKNOWN);
    cr_assert_eq(bs_game_grid_text(game, 1, 0, NULL, 0), 0);
    assert_status(bs_game_ship(game, 0, 0, 5, &ship), GAMES_ERR_ARGUMENT);
    assert_status(bs_game_ship(game, 0, 0, 0, NULL), GAMES_ERR_ARGUMENT);
    start("ttt", "");
    cr_assert(game == NULL && bs_game_from_const_state(state) == NULL);
}
