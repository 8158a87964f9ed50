/* Which cells a viewer can tell to be those of a sunk ship. */
#include "harbour.h"

#include <string.h>

enum { CELLS = BS_MAX_SIDE * BS_MAX_SIDE };

/* Their names, each followed by a space. */
static const char *sunk_cells(const bs_game *game, int viewer, int seat)
{
    static char text[4 * CELLS + 1];
    bs_coord cells[CELLS];
    size_t count = bs_game_sunk_cells(game, viewer, seat, cells, CELLS);
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        length += bs_coord_name(cells[i], text + length, sizeof text - length);
        text[length++] = ' ';
    }
    text[length] = '\0';
    return text;
}

/* Ships at A0-B0, C0-D0 and E2. */
static games_state *end_to_end(const char *shots)
{
    bs_grid *grid = empty_grid(5, 3, true);
    assert_ok(bs_grid_put(grid, NULL, across("A0", 2)));
    assert_ok(bs_grid_put(grid, NULL, across("C0", 2)));
    assert_ok(bs_grid_put(grid, NULL, across("E2", 1)));
    games_state *state = bs_game_as_state(bs_game_new_solo(grid, false, NULL));
    bs_grid_free(grid);
    play_moves(state, shots);
    return state;
}

Test(sunk_cells, a_cell_in_doubt_is_shown_only_to_a_viewer_who_sees_the_fleet)
{
    games_state *state = end_to_end("A0,C0,B0");
    cr_assert_str_eq(sunk_cells(bs_game_from_state(state), 0, 0), "B0 ");
    cr_assert_str_eq(sunk_cells(bs_game_from_state(state), GAMES_EVERYTHING, 0), "A0 B0 ");
    games_state_free(state);
}

Test(sunk_cells, a_later_wreck_settles_an_earlier_one)
{
    games_state *state = end_to_end("A0,C0,B0,D0");
    cr_assert_str_eq(sunk_cells(bs_game_from_state(state), 0, 0), "A0 B0 C0 D0 ");
    games_state_free(state);
}

Test(sunk_cells, a_hit_after_the_sinking_is_no_part_of_the_wreck)
{
    games_state *state = end_to_end("A0,B0,C0");
    const bs_game *game = bs_game_from_state(state);
    cr_assert_str_eq(sunk_cells(game, 0, 0), "A0 B0 ");
    bs_coord first[1];
    cr_assert_eq(bs_game_sunk_cells(game, 0, 0, NULL, 0), 2);
    cr_assert_eq(bs_game_sunk_cells(game, 0, 0, first, 1), 2);
    cr_assert(bs_coord_equal(first[0], at("A0")));
    cr_assert_str_eq(sunk_cells(game, 0, 1), "");
    games_state_free(state);
}

Test(sunk_cells, they_are_truly_sunk_and_the_same_for_any_fleet_that_fits_the_view)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        games_state *state =
            games_state_new("battleship(players=1,width=5,height=4,fleet=4;3;3;2;2;1)", seed, NULL);
        const bs_game *game = bs_game_from_state(state);
        games_state_playout(state, seed, 14);
        bs_coord before[CELLS], after[CELLS];
        size_t count = bs_game_sunk_cells(game, 0, 0, before, CELLS);
        assert_ok(games_state_resample(state, 0, seed));
        cr_assert_eq(bs_game_sunk_cells(game, 0, 0, after, CELLS), count);
        cr_assert_eq(memcmp(before, after, count * sizeof *before), 0);
        const bs_grid *grid = bs_game_grid(game, GAMES_EVERYTHING, 0);
        for (size_t i = 0; i < count; i++) {
            bs_ship ship;
            assert_ok(bs_grid_ship(grid, bs_grid_ship_at(grid, after[i]), &ship, NULL));
            cr_assert(bs_ship_is_sunk(&ship));
        }
        games_state_free(state);
    }
}
