/* A table that the library cannot use is refused, with the entry at fault. */
#include "race.h"

static void expect_fault(const char *cause)
{
    games_error error = refusal_to_start("race");
    assert_status(error.status, GAMES_ERR_BAD_RULES);
    assert_contains(error.message, cause);
}

/* Breaks the table, and mends it again. */
#define FAULT(change, cause)                                                                       \
    do {                                                                                           \
        games_rules sound = race_rules;                                                            \
        race_rules.change;                                                                         \
        expect_fault(cause);                                                                       \
        race_rules = sound;                                                                        \
    } while (0)

Test(tables, of_another_size_are_refused)
{
    FAULT(table_size += 8, "from a later libgames");
    FAULT(table_size = 0, "must be sizeof(games_rules)");
}

Test(tables, name_the_entry_that_they_lack)
{
    FAULT(help = NULL, "The game 'race' lacks its 'help'");
    FAULT(start = NULL, "lacks its 'start'");
    FAULT(legal = NULL, "lacks its 'legal'");
    FAULT(apply = NULL, "lacks its 'apply'");
    FAULT(score = NULL, "lacks its 'score'");
    FAULT(move_name = NULL, "lacks its 'move_name'");
    FAULT(view = NULL, "lacks its 'view'");
    FAULT(options = NULL, "lacks its 'options'");
    FAULT(event_names = NULL, "lacks its 'event_names'");
    FAULT(words = ((const games_phrases[]){{"en", NULL}, {NULL, NULL}}), "'words.phrases'");
    FAULT(resample = NULL, "hides 'hand', and so needs a 'resample'");
}

Test(tables, keep_to_the_stated_limits)
{
    FAULT(state_size = GAMES_MAX_STATE + 1, "'state_size' must be from 24 to 12288");
    FAULT(state_size = 8, "'state_size'");
    FAULT(version = 0, "'version' must be from 1");
    FAULT(sharpness = -1, "'sharpness' must be from 0 to 10");
    FAULT(sharpness = 10.5, "'sharpness' must be from 0 to 10");
    FAULT(action_count = GAMES_MAX_ACTIONS + 1, "'action_count' must be from 1 to 4096");
    FAULT(option_count = 0, "'option_count' must be from 1 to 16");
    FAULT(option_count = 17, "'option_count'");
    FAULT(event_count = 0, "'event_count'");
    FAULT(event_names = ((const char *[]){"deal", "pay", "end", "move"}), "must be 'move'");
    FAULT(event_names = ((const char *[]){"move", "pay", "end", NULL}), "'event_names[3]'");
    FAULT(shortcuts = (const void *)own_games, "'shortcuts' cannot have that value");
}

Test(tables, need_a_name_that_is_plain_and_free)
{
    const char *bad[] = {
        NULL, "", "Race", "2race", "a race", "ra\033ce", "abcdefghijklmnopqrstuvwxy"};
    for (int i = 0; i < 7; i++)
        FAULT(name = bad[i], "'name' must be a small letter");
    const char *taken[] = {"ttt", "nim", "hard", "error"};
    for (int i = 0; i < 4; i++)
        FAULT(name = taken[i], formatted("the name '%s' is taken", taken[i]));
}

Test(tables, are_listed_when_a_name_is_unknown_and_are_limited_in_number)
{
    assert_contains(refusal_to_start("go").message, "mnk, race, nim, liars_dice");
    games_rules tables[GAMES_MAX_OWN_GAMES + 1];
    const games_rules *list[GAMES_MAX_OWN_GAMES + 2] = {NULL};
    for (int i = 0; i <= GAMES_MAX_OWN_GAMES; i++) {
        assert_ok(games_rules_validate(list, NULL));
        tables[i] = nim_rules;
        tables[i].name = formatted("nim%d", i);
        list[i] = &tables[i];
    }
    assert_status(games_rules_validate(list, NULL), GAMES_ERR_TOO_LARGE);
}

static void expect_bad_option(games_option_rule option, const char *cause)
{
    race_rules.options =
        (const games_option_rule[]){{"first", GAMES_OPTION_INT, "1", .max = 1}, option};
    race_rules.option_count = 2;
    expect_fault(cause);
}

#define BAD_OPTION(cause, ...) expect_bad_option((games_option_rule){__VA_ARGS__}, cause)

Test(options, must_be_ones_that_a_spec_can_write_and_read)
{
    const char *twice[] = {"dry", "dry"}, *spaced[] = {"very dry"};
    BAD_OPTION("'options[1].name'", .name = NULL);
    BAD_OPTION("'first' is taken", "first", GAMES_OPTION_BOOL, .default_value = "true");
    BAD_OPTION("'x.type'", "x", GAMES_OPTION_WORD, .default_value = "a");
    BAD_OPTION("'x.quirks'", "x", GAMES_OPTION_BOOL, "true", .quirks = (const void *)own_games);
    BAD_OPTION("lacks its 'x.default_value'", "x", .type = GAMES_OPTION_BOOL);
    BAD_OPTION("lacks its 'x.default_value'", "x", GAMES_OPTION_BOOL, .default_value = "");
    BAD_OPTION("'x.default_value' cannot", "x", GAMES_OPTION_INT, "9", .max = 8);
    BAD_OPTION("'x.min'", "x", GAMES_OPTION_INT, "1", .min = -1, .max = 8);
    BAD_OPTION("'x.max' must be from 0 to 255", "x", GAMES_OPTION_LIST, "1", .max = 256);
    BAD_OPTION("lacks its 'x.values'", "x", GAMES_OPTION_CHOICE, .default_value = "dry");
    BAD_OPTION("'x.value_count'", "x", GAMES_OPTION_CHOICE, "dry", .values = twice);
    BAD_OPTION("'dry' is taken", "x", GAMES_OPTION_CHOICE, "dry", .values = twice,
               .value_count = 2);
    BAD_OPTION("'x.values[0]'", "x", GAMES_OPTION_CHOICE, "dry", .values = spaced,
               .value_count = 1);
    games_option_rule lists[8];
    for (int i = 0; i < 8; i++)
        lists[i] = (games_option_rule){formatted("list%d", i), GAMES_OPTION_LIST, "1", .max = 255};
    race_rules.options = lists;
    race_rules.option_count = 8;
    expect_fault("could pass 1024 bytes");
}

Test(options, that_are_lists_hold_from_one_to_thirty_two_numbers)
{
    assert_contains(refusal_to_start("nim(heaps=)").message, "'heaps' takes 1 to 32 numbers");
    assert_contains(refusal_to_start("nim(heaps=21)").message, "takes numbers from 1 to 20");
}

static int players, to_move;

static games_status start_as_told(games_state *state, const games_start *with)
{
    (void)with;
    state->players = players;
    state->to_move = to_move;
    return GAMES_OK;
}

Test(starts, need_from_one_to_eight_seats_and_one_of_them_to_move)
{
    race_rules.start = start_as_told;
    players = 9;
    expect_fault("'players' must be from 1 to 8");
    players = to_move = 2;
    expect_fault("'to_move' must be from -1 to 1");
}

static games_item items[GAMES_MAX_ITEMS + 1];
static games_grid grids[2];
static const int zeros[GAMES_MAX_OBSERVATION];

static void view_as_told(const games_state *state, int viewer, games_view *out)
{
    (void)state, (void)viewer;
    for (int i = 0; i <= GAMES_MAX_ITEMS && items[i].name != NULL; i++)
        games_show(out, items[i]);
    for (int i = 0; i < 2 && grids[i].name != NULL; i++)
        games_show_grid(out, grids[i]);
}

#define BAD_ITEM(cause, ...) (items[1] = (games_item){__VA_ARGS__}, expect_fault(cause))
#define BAD_GRID(cause, ...) (grids[1] = (games_grid){__VA_ARGS__}, expect_fault(cause))

Test(items, need_a_free_name_values_and_bounds)
{
    race_rules.view = view_as_told;
    items[0] = (games_item){"first", zeros, .max = 1};
    BAD_ITEM("'view[1].name'", "Big", zeros, .max = 1);
    BAD_ITEM("'first' is taken", "first", zeros, .max = 1);
    BAD_ITEM("'opening_moves' is taken", "opening_moves", zeros, .max = 1);
    BAD_ITEM("'moves' is taken", "moves", zeros, .max = 1);
    BAD_ITEM("lacks its 'x.values'", "x", .max = 1);
    BAD_ITEM("'x.count'", "x", zeros, .count = -1);
    BAD_ITEM("'x.max' must be from 1 to 65536", "x", zeros, .min = 1);
    BAD_ITEM("'x.max'", "x", zeros, .max = 65536);
    BAD_ITEM("more than 4608 bytes", "x", zeros, .count = 4606);
    for (int i = 0; i <= GAMES_MAX_ITEMS; i++)
        items[i] = (games_item){formatted("item%d", i), zeros, .max = 1};
    expect_fault("more than 32 items");
}

Test(grids, need_a_size_and_symbols_and_only_one_has_marks)
{
    race_rules.view = view_as_told;
    grids[0] = (games_grid){"first", zeros, 1, 1, ".XO", .marks = true, .winning = &(bool){false}};
    BAD_GRID("lacks its 'x.cells'", "x", NULL, 1, 1, .symbols = ".");
    BAD_GRID("'x.rows' must be from 1 to 64", "x", zeros, 65, 1, .symbols = ".");
    BAD_GRID("'x.columns'", "x", zeros, 1, 0, .symbols = ".");
    BAD_GRID("lacks its 'x.symbols'", "x", zeros, 1, .columns = 1);
    const char *bad[] = {"", "..", ". ", ".é", ".\177"};
    for (int i = 0; i < 5; i++)
        BAD_GRID("a different visible ASCII character", "x", zeros, 1, 1, .symbols = bad[i]);
    BAD_GRID("'x.symbols' needs", "x", zeros, 1, 1, ".X", .marks = true);
    BAD_GRID("'x.row_labels' needs one visible ASCII character for each row, 2 in all", "x", zeros,
             2, 1, ".", .row_labels = "1");
    BAD_GRID("'x.column_labels' needs one visible ASCII character for each column, 2 in all", "x",
             zeros, 1, 2, ".", .column_labels = "a");
    BAD_GRID("'x.marks' can be given for one grid only", "x", zeros, 1, 1, ".XO", .marks = true);
    BAD_GRID("'x.winning' can be given", "x", zeros, 1, 1, ".", .winning = &(bool){false});
}
