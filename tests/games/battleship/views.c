/* What each viewer is told, by queries, JSON, text and events. */
#include "harbour.h"

Test(view, a_seat_sees_its_own_fleet_and_only_the_shots_at_the_other)
{
    games_state *state = state_after(SMALL_MATCH, SMALL_FLEETS ",C1,D0,A2,A0");
    const char *json = view_json(state, 0);
    assert_contains(json, "\"phase\":\"shooting\",\"next_ship\":null,\"shots_fired\":[2,2]");
    assert_contains(json, "{\"seat\":0,\"attacker\":1,\"visible\":true,"
                          "\"rows\":[\"HS.M\",\"....\",\"...S\"],\"ships\":[{\"name\":null,"
                          "\"length\":2,\"placed\":true,\"sunk\":false,\"sunk_by\":null,\"life\":1,"
                          "\"position\":{\"cell\":\"A0\",\"x\":0,\"y\":0,\"orientation\":\"h\"}}");
    assert_contains(json, "{\"seat\":1,\"attacker\":0,\"visible\":false,"
                          "\"rows\":[\"????\",\"??H?\",\"H???\"],\"ships\":[{\"name\":null,"
                          "\"length\":2,\"placed\":true,\"sunk\":false,\"sunk_by\":null,"
                          "\"life\":null,\"position\":null},{\"name\":null,\"length\":1,"
                          "\"placed\":true,\"sunk\":true,\"sunk_by\":1,\"life\":0,"
                          "\"position\":null}],\"shots\":["
                          "{\"cell\":\"C1\",\"x\":2,\"y\":1,\"result\":\"hit\",\"ship\":null},"
                          "{\"cell\":\"A2\",\"x\":0,\"y\":2,\"result\":\"sunk\",\"ship\":1}]}");
    cr_assert_eq(occurrences(view_text(state, 0), "| S |"), 2);
    cr_assert_eq(occurrences(view_text(state, GAMES_EVERYTHING), "| S |"), 3);
    assert_lacks(view_text(state, GAMES_NOBODY), "| S |");
    assert_contains(view_text(state, 1), "Sunk at A2: 1-cell ship.\nPlayer 1 is to shoot.");
    games_state_free(state);
}

Test(view, typed_queries_hide_a_fleet_until_the_end)
{
    games_state *state = state_after(SMALL_MATCH, SMALL_FLEETS ",C1,D0,A2,A0");
    const bs_game *game = bs_game_from_state(state);
    for (int viewer = GAMES_EVERYTHING; viewer < 2; viewer++) {
        bool sees = viewer == GAMES_EVERYTHING || viewer == 1;
        bs_ship wounded, sunk;
        assert_ok(bs_game_ship(game, viewer, 1, 0, &wounded));
        assert_ok(bs_game_ship(game, viewer, 1, 1, &sunk));
        cr_assert(wounded.life == (sees ? 1 : 2) && sunk.life == 0);
        cr_assert_eq(bs_game_grid(game, viewer, 1) != NULL, sees);
        cr_assert_eq(bs_game_cell(game, viewer, 1, at("C2")),
                     sees ? BS_MARK_SHIP : BS_MARK_UNKNOWN);
        cr_assert_eq(bs_game_cell(game, viewer, 1, at("A0")),
                     sees ? BS_MARK_WATER : BS_MARK_UNKNOWN);
        cr_assert_eq(bs_game_cell(game, viewer, 1, at("C1")), BS_MARK_HIT);
        cr_assert_eq(bs_game_cell(game, viewer, 0, at("D0")), BS_MARK_MISS);
        cr_assert_eq(bs_game_cell(game, viewer, 1, at("E0")), BS_MARK_UNKNOWN);
    }
    play_move(state, "C2");
    cr_assert_eq(bs_game_cell(game, GAMES_NOBODY, 0, at("D2")), BS_MARK_SHIP);
    assert_contains(view_text(state, 1),
                    "Player 1 wins, as the first to sink a whole fleet, in 3 shots.\n");
    games_state_free(state);
}

static bool tells(bs_report report, const char *cell, bs_result shot, int ship)
{
    return bs_coord_equal(report.cell, at(cell)) && report.result == shot && report.ship == ship;
}

Test(view, the_shots_at_a_fleet_come_in_order_and_name_only_a_ship_that_sank)
{
    games_state *state = state_after("battleship(width=4,height=3,fleet=2;1,repeats=true)",
                                     SMALL_FLEETS ",C1,D0,A2,A0,C1,A0,B0");
    const bs_game *game = bs_game_from_state(state);
    bs_report reports[3];
    cr_assert_eq(bs_game_shots_at(game, 1, reports, 3), 3);
    cr_assert(tells(reports[0], "C1", BS_HIT, BS_NO_SHIP));
    cr_assert(tells(reports[1], "A2", BS_SUNK, 1));
    cr_assert(tells(reports[2], "B0", BS_MISSED, BS_NO_SHIP));

    cr_assert_eq(bs_game_shots_at(game, 0, reports, 1), 2);
    cr_assert(tells(reports[0], "D0", BS_MISSED, BS_NO_SHIP));
    cr_assert(tells(reports[1], "A2", BS_SUNK, 1), "written past the capacity");

    cr_assert_eq(bs_game_shots_at(game, 1, NULL, 0), 3);
    cr_assert_eq(bs_game_shots_at(game, 2, reports, 3), 0);
    cr_assert_eq(bs_game_shots_at(game, GAMES_NOBODY, reports, 3), 0);
    cr_assert_eq(bs_game_shots_at(NULL, 0, reports, 3), 0);
    games_state_free(state);
}

Test(view, a_solo_player_does_not_see_the_fleet)
{
    games_state *state = state_from_spec("battleship(players=1)", 4);
    cr_assert_null(bs_game_grid(bs_game_from_state(state), 0, 0));
    cr_assert_eq(occurrences(view_json(state, 0), "\"position\":null"), 5);
    assert_lacks(view_text(state, 0), "| S |");
    games_state_free(state);
}

Test(view, does_not_tell_that_the_other_seat_can_only_clear)
{
    games_state *stuck = state_after("battleship(width=4,height=1,fleet=2;2)", "place B0 h");
    games_state *free_to_place =
        state_after("battleship(width=4,height=1,fleet=2;2)", "place A0 h");
    for (int viewer = GAMES_NOBODY; viewer < 2; viewer += 2) {
        cr_assert_str_eq(view_json(stuck, viewer), view_json(free_to_place, viewer));
        cr_assert_str_eq(view_text(stuck, viewer), view_text(free_to_place, viewer));
    }
    assert_contains(view_json(stuck, 0), "\"legal\":[\"clear\"]");
    assert_ok(games_state_resample(stuck, 1, 9));
    assert_ok(games_state_resample(free_to_place, 1, 9));
    cr_assert(games_state_equal(stuck, free_to_place));
    games_state_free(stuck);
    games_state_free(free_to_place);
}

static const char short_match[] = "libgames 2\ngame battleship(width=4,height=1,fleet=2;2)\nmoves\n"
                                  "place B0 h\nclear\nplace A0 h\nplace C0 h\n"
                                  "place C0 h\nplace A0 h\nA0\nA0\nB0\nB0\nC0\nC0\nD0\n";

Test(events, a_placement_is_hidden_from_all_but_its_seat)
{
    games_record *record = record_from_text(short_match);
    const games_events *events = games_record_events(record);
    for (int viewer = GAMES_EVERYTHING; viewer < 2; viewer++) {
        bool sees = viewer == GAMES_EVERYTHING || viewer == 0;
        bs_event event;
        assert_status(bs_event_at(events, 3, viewer, &event), GAMES_OK);
        cr_assert(event.type == BS_EVENT_MOVE && event.move.verb == BS_PLACE && event.ship == 1);
        cr_assert(bs_coord_equal(event.move.cell, sees ? at("C0") : (bs_coord){-1, -1}));
    }
    assert_contains(events_json(events, 0, 1),
                    "[{\"type\":\"move\",\"seat\":0,\"move\":null,\"verb\":\"place\",\"cell\":null,"
                    "\"x\":null,\"y\":null,\"orientation\":null,\"ship\":0},"
                    "{\"type\":\"move\",\"seat\":0,\"move\":\"clear\",\"verb\":\"clear\"},");
    games_record_free(record);
}

Test(events, a_shot_names_a_ship_only_when_it_sinks_it)
{
    games_record *record = record_from_text(short_match);
    const games_events *events = games_record_events(record);
    assert_contains(events_json(events, 0, GAMES_NOBODY),
                    "{\"type\":\"hit\",\"seat\":1,\"cell\":\"C0\",\"x\":2,\"y\":0},"
                    "{\"type\":\"move\",\"seat\":0,\"move\":\"D0\",\"verb\":\"shoot\","
                    "\"cell\":\"D0\",\"x\":3,\"y\":0},"
                    "{\"type\":\"sunk\",\"seat\":0,\"cell\":\"D0\",\"x\":3,\"y\":0,\"ship\":0},"
                    "{\"type\":\"win\",\"seat\":0,\"cell\":\"D0\",\"x\":3,\"y\":0}]");
    bs_event event;
    assert_status(bs_event_at(events, 7, 0, &event), GAMES_OK);
    cr_assert(event.type == BS_EVENT_HIT && event.ship == BS_NO_SHIP);
    assert_status(bs_event_at(events, games_events_count(events), 0, &event), GAMES_ERR_ARGUMENT);
    assert_status(bs_event_at(events, 0, 0, NULL), GAMES_ERR_ARGUMENT);
    games_record_free(record);
}

Test(events, hide_a_placement_whichever_way_the_ship_runs)
{
    games_record *record =
        record_from_text("libgames 2\ngame battleship\nmoves\nplace A0 v\nplace B0 h\n");
    for (size_t index = 0; index < 2; index++) {
        bs_event event;
        assert_status(bs_event_at(games_record_events(record), index, 1, &event), GAMES_OK);
        cr_assert(bs_coord_equal(event.move.cell, (bs_coord){-1, -1}));
        cr_assert_eq(event.move.orientation, 0);
    }
    games_record_free(record);
}
