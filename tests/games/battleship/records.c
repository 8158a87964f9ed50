/* Specs and `ship` lines. */
#include "harbour.h"

#define SOLO                                                                                       \
    "libgames 2\ngame "                                                                            \
    "battleship(players=1,width=5,height=3,fleet=3;2,repeats=false,touching=true,again=false)\n"

Test(spec, a_bad_option_is_refused_with_its_reason)
{
    const struct {
        const char *options;
        games_status status;
    } cases[] = {{"players=3", GAMES_ERR_OPTION_VALUE},
                 {"width=27", GAMES_ERR_OPTION_VALUE},
                 {"height=0", GAMES_ERR_OPTION_VALUE},
                 {"fleet=3;0", GAMES_ERR_OPTION_VALUE},
                 {"fleet=3;", GAMES_ERR_OPTION_VALUE},
                 {"fleet=27", GAMES_ERR_OPTION_VALUE},
                 {"fleet=", GAMES_ERR_NO_SHIPS},
                 {"repeats=2", GAMES_ERR_OPTION_VALUE},
                 {"size=3", GAMES_ERR_UNKNOWN_OPTION},
                 {"fleet=11", GAMES_ERR_FLEET_TOO_BIG},
                 {"players=1,width=1", GAMES_ERR_FLEET_TOO_BIG},
                 {"fleet=1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1",
                  GAMES_ERR_TOO_MANY_SHIPS}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error;
        cr_assert_null(games_state_new(formatted("battleship(%s)", cases[i].options), 0, &error));
        assert_status(error.status, cases[i].status);
    }
}

Test(ship_lines, keep_places_and_names_exactly)
{
    const char *name = "L'\"Étoile\" \\ \033";
    bs_grid *grid = bs_grid_new(5, 3, NULL);
    assert_ok(bs_grid_put(grid, name, across("A0", 3)));
    assert_ok(bs_grid_put(grid, NULL, down("E1", 2)));
    bs_game *game = bs_game_new_solo(grid, false, NULL);
    games_record *record = games_record_new(bs_game_as_state(game), NULL);
    cr_assert_str_eq(record_text(record), SOLO
                     "seed 0\nship A0 h \"L'\\\"Étoile\\\" \\\\ \\u001b\"\nship E1 v\nmoves\n");
    play_moves(bs_game_as_state(game), "A0,B0,C0");
    assert_lacks(view_text(bs_game_as_state(game), 0), "\033");
    games_record_free(record);
    bs_game_free(game);
    bs_grid_free(grid);
}

Test(ship_lines, may_be_left_out_for_the_fleet_of_the_seed)
{
    games_record *record =
        record_from_text("libgames 2\ngame battleship(players=1)\nseed 7\nmoves");
    games_state *dealt = state_from_spec("battleship(players=1)", 7);
    cr_assert(games_state_equal(games_record_state(record), dealt));
    cr_assert_eq(occurrences(record_text(record), "\nship "), 5);
    games_record_free(record);
    games_state_free(dealt);
}

Test(ship_lines, an_unnamed_ship_of_the_standard_fleet_takes_its_name)
{
    games_record *record = record_from_text("libgames 2\ngame battleship(players=1)\nSHIP a0 H\n"
                                            "ship A1 h \"Mine\"\nship A2 h\nship A3 h\nship A4 h\n"
                                            "moves\n");
    assert_contains(record_text(record), "ship A0 h \"Carrier\"\nship A1 h \"Mine\"\n");
    games_record_free(record);
}

Test(ship_lines, a_bad_one_gets_its_line_and_cause)
{
    const struct {
        const char *lines;
        games_status status;
        int line;
        const char *cause;
    } cases[] = {{"ship A0 h\nship B0 v\n", GAMES_ERR_SHIPS_OVERLAP, 4, "Another ship"},
                 {"ship D0 h\nship A1 h\n", GAMES_ERR_OFF_BOARD, 3, "off the board"},
                 {"ship A0 h\n", GAMES_ERR_SYNTAX, 3, "only 1"},
                 {"ship A0 h\nship A1 h\nship A2 h\n", GAMES_ERR_SYNTAX, 5, "More"},
                 {"ship A0\n", GAMES_ERR_SYNTAX, 3, "ship A0 h"},
                 {"boat A0 h\n", GAMES_ERR_SYNTAX, 3, "boat"},
                 {"ship A0 h Sloop\n", GAMES_ERR_SYNTAX, 3, "quotes"},
                 {"ship A0 h \"Sloop\" 3\n", GAMES_ERR_SYNTAX, 3, "Expected"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error = record_error(formatted(SOLO "%smoves\n", cases[i].lines));
        assert_status(error.status, cases[i].status);
        cr_assert_eq(error.line, cases[i].line);
        assert_contains(error.message, cases[i].cause);
    }
    games_error error = record_error("libgames 2\ngame battleship\nship A0 h\nmoves\n");
    assert_contains(error.message, "players=1");
}
