/* The checks, the parsing, the playouts and the events that the library derives. */
#include "race.h"
#include "support/stack.h"

Test(moves, are_refused_with_the_reason_that_the_legal_list_gives)
{
    games_state *state = start_own("race", 1);
    play_move(state, "a1");
    assert_status(refusal_of(state, "a1"), GAMES_ERR_ILLEGAL_MOVE);
    games_action none[] = {NO_MOVE, RACE_ACTIONS, -1, INT32_MAX};
    for (int i = 0; i < 4; i++) {
        assert_status(games_state_apply(state, none[i]), GAMES_ERR_NOT_A_MOVE);
        cr_assert_str_eq(TEXT(games_action_name, state, none[i]), "");
        cr_assert_str_eq(TEXT(games_action_text, state, none[i], NULL), "");
    }
    play_move(state, "c2");
    assert_status(refusal_of(state, "b1"), GAMES_ERR_GAME_OVER);
    cr_assert_eq(games_state_moves(state), 2);
    cr_assert(games_state_score(state, 0) == -0.5 && games_state_score(state, 1) == 1);
    games_state_free(state);
}

Test(moves, are_read_in_any_letter_case_and_spacing)
{
    games_state *state = start_own("race", 1);
    games_action action;
    assert_ok(games_action_parse(state, "  BET \t High  2 ", &action));
    cr_assert_eq(action, BET_HIGH);
    const char *others[] = {"", "bet", "bet high", "bet high 2 2", "bet hig 2", "bethigh 2", "a12"};
    for (int i = 0; i < 7; i++)
        assert_status(games_action_parse(state, others[i], &action), GAMES_ERR_NOT_A_MOVE);
    games_state_free(state);
}

static games_status parse_strictly(const games_span *name, games_action *action)
{
    *action = BET_HIGH;
    return strncmp(name->text, "bet high 2", name->length) == 0 ? GAMES_OK : GAMES_ERR_NOT_A_MOVE;
}

Test(moves, are_read_so_even_if_the_game_reads_only_its_own_spelling)
{
    race_rules.parse_move = parse_strictly;
    games_state *state = start_own("race", 1);
    games_action action;
    assert_ok(games_action_parse(state, "BET  high 2", &action));
    cr_assert_eq(action, BET_HIGH);
    assert_status(games_action_parse(state, "bet 9", &action), GAMES_ERR_NOT_A_MOVE);
    games_state_free(state);
}

Test(events, tell_a_hidden_value_from_minus_one)
{
    char text[64];
    games_writer out = {text, sizeof text, 0, false};
    games_write_field(&out, "seen", -1);
    games_write_field(&out, "unseen", GAMES_HIDDEN);
    cr_assert_str_eq(text, "\"seen\":-1,\"unseen\":null");
}

Test(moves, are_listed_as_far_as_there_is_room)
{
    games_state *state = start_own("race", 1);
    games_action two[3] = {-1, -1, -1};
    cr_assert_eq(games_state_legal(state, two, 2), 8);
    cr_assert(two[0] == 0 && two[1] == 1 && two[2] == -1);
    cr_assert_eq(games_state_legal(state, NULL, 0), 8);
    cr_assert_eq(games_state_max_legal(state), RACE_ACTIONS);
    games_state_free(state);
}

static size_t no_moves(const games_state *state, games_action *out)
{
    (void)state;
    *out = 0;
    return 0;
}

Test(playouts, stop_at_their_limit_at_the_end_or_where_no_move_is_left)
{
    games_state *state = start_own("liars_dice", 1);
    cr_assert_eq(games_state_playout(state, 1, 3), 3);
    cr_assert_eq(games_state_playout(state, 1, 9999) + 3, games_state_moves(state));
    cr_assert_eq(games_state_to_move(state), GAMES_NOBODY);
    games_state_free(state);
    race_rules.legal = no_moves;
    state = start_own("race", 1);
    cr_assert_eq(games_state_playout(state, 1, 3), 0);
    games_state_free(state);
}

static void mark_by_the_event(games_state *state, games_action action, games_turn *with)
{
    (void)action;
    ((race *)state)->cells[with->move.value] = 1 + with->move.seat;
    state->to_move = 1 - state->to_move;
}

Test(moves, are_given_their_own_event_even_if_nobody_listens)
{
    race_rules.apply = mark_by_the_event;
    games_record *record = record_of("race", "b1\nc1\n");
    games_state *replayed = games_record_replay(record, 2, NULL);
    assert_contains(view_json(replayed, 0), "\".AB\"");
    cr_assert(games_state_equal(replayed, games_record_state(record)));
    games_state_free(replayed);
    games_record_free(record);
}

Test(events, hide_a_value_from_the_other_seats_and_from_spectators)
{
    games_record *record = record_of("race(players=8)", "bet high 2\nc2\n");
    const games_events *events = games_record_events(record);
    for (int viewer = GAMES_EVERYTHING; viewer < 8; viewer++) {
        const char *json = events_json(events, 0, viewer);
        cr_assert_eq(occurrences(json, "\"value\":null"), viewer == GAMES_EVERYTHING ? 0U
                                                          : viewer == GAMES_NOBODY   ? 8U
                                                                                     : 7U);
        cr_assert_eq(occurrences(json, "bet high"), viewer == 0 || viewer == GAMES_EVERYTHING);
    }
    cr_assert_str_eq(events_json(events, 8, 7),
                     "[{\"type\":\"move\",\"seat\":0,\"move\":null},"
                     "{\"type\":\"move\",\"seat\":1,\"move\":\"c2\"},"
                     "{\"type\":\"pay\",\"seat\":1,\"value\":-300,\"detail\":7,\"other\":0},"
                     "{\"type\":\"end\",\"seat\":null,\"value\":9,\"detail\":0,\"other\":0},"
                     "{\"type\":\"event\",\"seat\":1,\"value\":1,\"detail\":0,\"other\":0}]");
    assert_status(ttt_event_at(events, 0, 0, &(ttt_event){0}), GAMES_ERR_WRONG_GAME);
    games_record_free(record);
}

/* The largest game that the limits allow: each of its 4,096 cells is a move. */
static size_t every_move(const games_state *state, games_action *out)
{
    (void)state;
    for (games_action action = 0; action < GAMES_MAX_ACTIONS; action++)
        out[action] = action;
    return GAMES_MAX_ACTIONS;
}

static void end_at_the_third(games_state *state, games_action action, games_turn *with)
{
    (void)action, (void)with;
    state->to_move = state->moves < 3 ? 0 : GAMES_NOBODY;
}

static void number(games_action action, games_writer *out)
{
    games_write_format(out, "%d", action);
}

static void large_grid(const games_state *state, int viewer, games_view *out)
{
    static const int cells[64 * 64];
    (void)state, (void)viewer;
    games_show_grid(out, (games_grid){"board", cells, 64, 64, .symbols = ".#"});
}

static void use_the_largest(size_t unused)
{
    static uint8_t bytes[GAMES_MAX_OBSERVATION];
    static char json[1 << 16];
    games_record *record = record_of("race", "4095\n");
    const games_state *state = games_record_state(record);
    games_state *read = games_state_from_json_among(
        own_games, json, games_state_json(state, 0, json, sizeof json), unused, NULL);
    cr_assert_eq(occurrences(json, "\"4095\"]"), 1);
    cr_assert_eq(games_state_playout(read, 1, 9), 2);
    games_state_items(state, 0, NULL, json, sizeof json);
    cr_assert_eq(occurrences(json, "\"4095\"]]"), 1);
    cr_assert_eq(games_state_mask(state, bytes, sizeof bytes), GAMES_MAX_ACTIONS);
    cr_assert_eq(games_state_observe(state, 0, bytes, sizeof bytes), 64 * 64 + 2);
    cr_assert_gt(games_state_text(state, 0, NULL, 0), GAMES_MAX_ACTIONS);
    games_state_free(read);
    games_record_free(record);
}

Test(the_largest_game, works_within_the_stated_stack)
{
    race_rules.state_size = GAMES_MAX_STATE;
    race_rules.action_count = GAMES_MAX_ACTIONS;
    race_rules.legal = every_move;
    race_rules.apply = end_at_the_third;
    race_rules.move_name = number;
    race_rules.view = large_grid;
    run_on_small_stack(use_the_largest, 0, "the largest game");
}
