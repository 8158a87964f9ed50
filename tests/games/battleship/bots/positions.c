/* What battleship's bots shoot in set positions. */
#include "support/play.h"

#include <criterion/criterion.h>

#include <stdio.h>
#include <string.h>

/* Enough that every one of a few tied moves comes up. */
enum { SEEDS = 64 };

/* A solo game with the given options and `ship` lines, after shots such as "A0 B1". */
static games_record *position(const char *options, const char *ships, const char *shots)
{
    char text[512];
    int start = snprintf(text, sizeof text,
                         "libgames 2\ngame battleship(players=1,%s)\n%s\nmoves\n", options, ships);
    snprintf(text + start, sizeof text - (size_t)start, "%s\n", shots);
    for (char *space = strchr(text + start, ' '); space != NULL; space = strchr(space, ' '))
        *space = '\n';
    return record_from_text(text);
}

/* Every shot that a bot may choose, in reading order. It frees the record. */
static const char *choices(const char *spec, games_record *record)
{
    static char names[4 * SEEDS + 1];
    const games_state *state = games_record_state(record);
    games_bot *bot = games_bot_new(spec, NULL);
    bool chosen[BS_MAX_SIDE][BS_MAX_SIDE] = {{false}};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        games_action action = 0;
        bs_move move;
        assert_status(games_bot_choose(bot, state, seed, &action), GAMES_OK);
        assert_status(bs_move_from_action(action, &move), GAMES_OK);
        chosen[move.cell.y][move.cell.x] = true;
    }
    int used = 0;
    for (int y = 0; y < BS_MAX_SIDE; y++)
        for (int x = 0; x < BS_MAX_SIDE; x++)
            if (chosen[y][x])
                used += snprintf(names + used, sizeof names - (size_t)used, " %c%d", 'A' + x, y);
    games_bot_free(bot);
    games_record_free(record);
    return names + 1;
}

#define assert_choices(spec, record, expected)                                                     \
    do {                                                                                           \
        const char *actual = choices(spec, record);                                                \
        cr_assert_str_eq(actual, expected, "%s chose %s", spec, actual);                           \
    } while (0)

Test(bs_normal, hunts_on_one_colour_of_the_chequerboard)
{
    assert_choices("normal", position("width=3,height=3,fleet=2", "ship A0 h", ""), "B0 A1 C1 B2");
}

Test(bs_normal, shoots_round_a_hit)
{
    assert_choices("normal", position("fleet=4", "ship D4 h", "E4"), "E3 D4 F4 E5");
}

Test(bs_bots, follow_a_line_of_hits)
{
    assert_choices("normal", position("fleet=4", "ship D4 h", "E4 F4"), "D4 G4");
    assert_choices("hard", position("fleet=4", "ship D4 h", "E4 F4"), "D4 G4");
}

Test(bs_bots, skip_a_gap_that_no_ship_fits)
{
    const char *options = "width=7,height=1,fleet=3";
    assert_choices("normal", position(options, "ship E0 h", "C0 G0"), "F0");
    assert_choices("normal", position(options, "ship E0 h", "C0"), "D0 F0");
    assert_choices("hard", position(options, "ship E0 h", "C0"), "E0 F0");
}

Test(bs_bots, go_back_to_a_hit_that_the_wreck_does_not_explain)
{
    const char *ships = "ship A0 v\nship B0 h";
    assert_choices("normal", position("fleet=3;2", ships, "A0 B0 C0"), "A1");
    assert_choices("hard", position("fleet=3;2", ships, "A0 B0 C0"), "A1 A2");
}

Test(bs_hard, shoots_across_a_line_of_hits_that_no_single_ship_explains)
{
    assert_choices("hard", position("width=2,height=4,fleet=3;3", "ship A0 v\nship B0 v", "A0 B0"),
                   "A1 B1 A2 B2");
}

/* C0 sank a ship of two before D0 was hit, so that ship lay on B0, and the other goes on to E0. */
Test(bs_hard, knows_that_a_wreck_has_no_cell_that_was_hit_after_it_sank)
{
    assert_choices("hard", position("fleet=2;2", "ship B0 h\nship D0 h", "B0 C0 D1 D0"), "E0");
}

Test(bs_hard, knows_that_a_ship_hit_all_over_would_have_sunk)
{
    assert_choices("hard", position("width=6,height=1,fleet=2;2", "ship B0 h\nship D0 h", "C0 D0"),
                   "B0 E0");
}

/* B0, C0 and D0 are equally likely, but a miss at C0 leaves two shots to make, and not one. */
Test(bs_hard, prefers_the_cells_that_finish_the_hunt_soonest)
{
    assert_choices("hard", position("width=5,height=1,fleet=2", "ship A0 h", ""), "B0 D0");
}

Test(bs_hard, still_shoots_round_a_hit_with_the_smallest_budget)
{
    assert_choices("hard(simulations=1)",
                   position("fleet=3;3", "ship A0 h\nship D4 h", "A0 B0 C0 E4"), "E3 D4 F4 E5");
}

Test(bs_hard, tells_no_story_in_which_ships_touch)
{
    const char *ships = "ship A0 h\nship D0 h";
    assert_choices("hard", position("width=5,height=1,fleet=2;2", ships, "B0 D0"), "A0 C0 E0");
    assert_choices("hard", position("width=5,height=1,fleet=2;2,touching=false", ships, "B0 D0"),
                   "A0 E0");
}
