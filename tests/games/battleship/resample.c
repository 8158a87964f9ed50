/* Dealing a hidden fleet afresh. */
#include "harbour.h"

#include <string.h>

enum { MAX_VIEW = 200000 };

static bool look_alike(const games_state *a, const games_state *b, int viewer)
{
    static char first[MAX_VIEW], second[MAX_VIEW];
    games_state_json(a, viewer, first, MAX_VIEW);
    games_state_json(b, viewer, second, MAX_VIEW);
    bool alike = *first != '\0' && strcmp(first, second) == 0;
    games_state_text(a, viewer, first, MAX_VIEW);
    games_state_text(b, viewer, second, MAX_VIEW);
    return alike && strcmp(first, second) == 0;
}

/* The ships of a resampled grid must be ones that could have been put. */
static void assert_lawful(const bs_grid *grid, bool touching)
{
    bs_grid *fresh = empty_grid(bs_grid_width(grid), bs_grid_height(grid), touching);
    bs_position where;
    for (int ship = 0; bs_grid_ship(grid, ship, NULL, &where) == GAMES_OK; ship++)
        assert_status(bs_grid_put(fresh, NULL, where), GAMES_OK);
    cr_assert(grid != NULL && bs_grid_ship_count(fresh) == bs_grid_ship_count(grid));
    bs_grid_free(fresh);
}

static void assert_resamples(const games_state *state, int viewer, uint64_t seed)
{
    games_state *once = games_state_clone(state, NULL);
    assert_status(games_state_resample(once, viewer, seed), GAMES_OK);
    cr_assert(look_alike(state, once, viewer));
    char spec[256];
    games_state_spec(state, spec, sizeof spec);
    bool touching = strstr(spec, "touching=false") == NULL;
    for (int seat = 0; seat < games_state_players(state); seat++)
        assert_lawful(bs_game_grid(bs_game_from_state(once), GAMES_EVERYTHING, seat), touching);

    games_state *direct = games_state_clone(state, NULL);
    assert_ok(games_state_resample(direct, viewer, ~seed));
    assert_ok(games_state_resample(once, viewer, ~seed));
    cr_assert(games_state_equal(once, direct), "the result depends on the secrets");
    games_state_playout(once, seed, 100000);
    cr_assert_eq(games_state_to_move(once), GAMES_NOBODY);
    games_state_free(once);
    games_state_free(direct);
}

static void resample_through_games(const char *spec, uint64_t games, size_t stride)
{
    for (uint64_t seed = 0; seed < games; seed++) {
        games_state *state = state_from_spec(spec, seed);
        uint64_t step = seed << 20;
        do {
            for (int viewer = GAMES_NOBODY; viewer < games_state_players(state); viewer++)
                assert_resamples(state, viewer, step++);
        } while (games_state_playout(state, step, stride) > 0);
        games_state_free(state);
    }
}

Test(resample, keeps_every_view_from_the_first_placement_to_the_end)
{
    resample_through_games("battleship", 4, 3);
    resample_through_games("battleship(players=1,width=5,height=5)", 30, 1);
    resample_through_games("battleship(width=4,height=3,fleet=3;1;2;1;3,repeats=true)", 10, 1);
    resample_through_games("battleship(players=1,width=6,height=4,fleet=3;3;3;3;3;3;3;3)", 5, 1);
    resample_through_games("battleship(players=1,width=26,height=26,fleet=26;9;5;5;4;4;3;3;2;2;1)",
                           1, 50);
}

Test(resample, obeys_the_house_rules)
{
    resample_through_games("battleship(touching=false,again=true)", 3, 3);
    resample_through_games("battleship(players=1,fleet=4;3;3;2;2;2;1;1;1;1,touching=false)", 8, 2);
    resample_through_games("battleship(players=1,width=7,height=6,touching=false)", 10, 1);
    resample_through_games("battleship(width=5,height=3,fleet=1;2;3;2,touching=false)", 10, 1);
}

/* Ships that touch, under fire that is mostly hits, leave the most ways to go wrong. */
Test(resample, never_gives_up_on_a_huddled_standard_fleet)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        games_state *small = state_from_spec("battleship(players=1,width=5,height=4)", seed);
        const bs_grid *huddle = bs_game_grid(bs_game_from_state(small), GAMES_EVERYTHING, 0);
        bs_grid *grid = bs_grid_new(10, 10, NULL);
        bs_position where;
        for (int ship = 0; bs_grid_ship(huddle, ship, NULL, &where) == GAMES_OK; ship++) {
            where.first = bs_coord_add(where.first, (bs_coord){3, 3});
            assert_ok(bs_grid_put(grid, NULL, where));
        }
        bs_game *game = bs_game_new_solo(grid, false, NULL);
        cr_assert(bs_game_ship_count(game) == 5 && !bs_game_is_over(game));
        for (uint64_t i = 0; !bs_game_is_over(game); i++) {
            int cell = (int)((seed + i * (seed % 2 == 0 ? 7 : 13)) % 20);
            assert_ok(
                bs_game_apply(game, (bs_move){BS_SHOOT, {3 + cell % 5, 3 + cell / 5}, 0}, NULL));
            bs_game *copy = bs_game_clone(game, NULL);
            assert_status(games_state_resample(bs_game_as_state(copy), 0, i), GAMES_OK);
            bs_game_free(copy);
        }
        bs_game_free(game);
        bs_grid_free(grid);
        games_state_free(small);
    }
}

static unsigned columns_seen(const char *shots, int ship)
{
    games_record *record = record_from_text(
        formatted("libgames 2\ngame battleship(players=1,width=7,height=1,fleet=2;3)\n"
                  "ship C0 h\nship E0 h\nmoves\n%s",
                  shots));
    games_state *state = games_state_clone(games_record_state(record), NULL);
    unsigned columns = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        bs_position where;
        assert_status(games_state_resample(state, 0, seed), GAMES_OK);
        assert_ok(bs_grid_ship(bs_game_grid(bs_game_from_state(state), GAMES_EVERYTHING, 0), ship,
                               NULL, &where));
        columns |= 1U << where.first.x;
    }
    games_state_free(state);
    games_record_free(record);
    return columns;
}

Test(resample, reaches_what_the_order_of_shots_allows_and_nothing_else)
{
    cr_assert_eq(columns_seen("", 1), 0x1f);
    cr_assert_eq(columns_seen("C0\nD0\nE0\n", 0), 1 << 2, "E0 was hit after the ship sank");
    cr_assert_eq(columns_seen("C0\nE0\nD0\n", 0), 1 << 2 | 1 << 3);
}

/* Each view on the way through a game must resample, and read back to the same. */
static void resample_and_read_views(games_state *state, size_t stride)
{
    do {
        uint64_t seed = games_state_moves(state);
        assert_resamples(state, 0, seed);
        const char *view = view_json(state, 0);
        games_error error;
        games_state *read = games_state_from_json(view, strlen(view), seed, &error);
        cr_assert_not_null(read, "%s", error.message);
        cr_assert(look_alike(state, read, 0));
        games_state_free(read);
    } while (games_state_playout(state, games_state_moves(state), stride) > 0);
    games_state_free(state);
}

Test(resample, never_gives_up_on_a_crowded_fleet)
{
    const char *const specs[] = {
        spec_of_equal_ships("players=1,width=26,height=26", 32, 20),
        spec_of_equal_ships("players=2,width=26,height=26", 32, 20),
        spec_of_equal_ships("players=2,again=true", 24, 4),
        spec_of_equal_ships("players=1,width=21,height=21,touching=false", 32, 6),
        ("battleship(players=1,width=14,height=14,fleet=9;9;9;9;8;8;8;8;7;7;7;7;7;7;6;6;6;6;6;6;"
         "5;5;5;5;4;4;4;4;3;3;3;1)"),
    };
    for (size_t spec = 0; spec < sizeof specs / sizeof *specs; spec++)
        resample_and_read_views(state_from_spec(specs[spec], 1), 50);
}

/* Sixteen rows, each cut in two at another place: only the right pairs fill the grid. */
Test(resample, shares_out_ships_that_fill_the_grid_exactly)
{
    bs_grid *grid = bs_grid_new(26, 16, NULL);
    for (int y = 0; y < 16; y++) {
        int cut = 1 + y * 7 % 25;
        assert_ok(bs_grid_put(grid, NULL, (bs_position){cut, {0, y}, BS_ACROSS}));
        assert_ok(bs_grid_put(grid, NULL, (bs_position){26 - cut, {cut, y}, BS_ACROSS}));
    }
    resample_and_read_views(bs_game_as_state(bs_game_new_solo(grid, false, NULL)), 40);
    bs_grid_free(grid);
}

Test(resample, reads_a_crowded_view_that_1_1_wrote)
{
    size_t size;
    const char *view =
        file_contents(SOURCE_DIR "/tests/games/battleship/golden/crowded-view.json", &size);
    for (uint64_t seed = 0; seed < 20; seed++) {
        games_error error;
        games_state *state = games_state_from_json(view, size, seed, &error);
        cr_assert_not_null(state, "%s", error.message);
        cr_assert_eq(games_state_moves(state), 190);
        assert_resamples(state, 0, seed);
        games_state_free(state);
    }
}

/* Ships of three cells can leave a cell empty on 7x7 only in column A, D or G. No count shows that,
 * so the search must stop by itself. */
Test(resample, refuses_a_forged_view_that_no_fleet_fits)
{
    games_state *state =
        state_from_spec(spec_of_equal_ships("players=1,width=7,height=7", 16, 3), 0);
    const bs_grid *grid = bs_game_grid(bs_game_from_state(state), GAMES_EVERYTHING, 0);
    bs_coord water = {0, 0};
    for (int cell = 0; bs_grid_has_ship(grid, water); cell++)
        water = (bs_coord){cell % 7, cell / 7};
    assert_ok(bs_game_apply(bs_game_from_state(state), (bs_move){BS_SHOOT, water, 0}, NULL));
    char *view = formatted("%s", view_json(state, 0));
    strstr(view, "\"x\":")[4] = '1';
    games_error error;
    cr_assert_null(games_state_from_json(view, strlen(view), 0, &error));
    assert_contains(error.message, "'grids[0].shots'");
    games_state_free(state);
}
