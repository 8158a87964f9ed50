/* Views, keys and snapshots, as they are derived from a game's items. */
#include "race.h"

#include <string.h>

static games_record *record;
static const games_state *state;
static int shown;

static void play_two_moves(void)
{
    record = record_of("race", "b1\nbet high 2\n");
    state = games_record_state(record);
}

static void finish(void)
{
    games_record_free(record);
}

TestSuite(views, .init = play_two_moves, .fini = finish);

Test(views, have_a_field_for_each_item_and_null_for_what_is_hidden)
{
    assert_contains(view_json(state, 1), "\"track\":[\".A.\",\"...\"],\"coins_left\":[-300,0],"
                                         "\"hand\":[null,[2,0]],\"bet\":null}");
    assert_contains(view_json(state, GAMES_NOBODY), "\"hand\":[null,null]");
    assert_contains(view_json(state, GAMES_EVERYTHING), "\"hand\":[[2,0],[2,0]],\"bet\":1}");
}

Test(views, read_back_to_what_a_resampling_gives)
{
    for (int viewer = GAMES_NOBODY; viewer < 2; viewer++) {
        games_state *read = read_view(view_json(state, viewer), NULL);
        games_state *resampled = games_state_clone(state, NULL);
        assert_ok(games_state_resample(resampled, viewer, 77));
        cr_assert(games_state_equal(read, resampled));
        cr_assert_eq(games_state_key(read, viewer), games_state_key(state, viewer));
        games_state_free(resampled);
        games_state_free(read);
    }
}

static void expect_refused(const char *json, const char *old, const char *by, const char *cause)
{
    games_error error;
    cr_assert_null(read_view(replaced(json, old, by), &error), "%s", by);
    assert_contains(error.message, cause);
}

Test(views, with_a_faulty_item_are_refused_by_its_name)
{
    const char *json = view_json(state, 1);
    expect_refused(json, "-300", "-1801", "'coins_left[0]' cannot have that value");
    expect_refused(json, "-300", "1", "'coins_left[0]' cannot have that value");
    expect_refused(json, "-300", "null", "'coins_left[0]' does not agree");
    expect_refused(json, "[-300,0]", "[0]", "'coins_left' cannot have that value");
    expect_refused(json, ".A.", ".Z.", "'track[0]' cannot have that value");
    expect_refused(json, ".A.", ".A", "'track[0]' cannot have that value");
    expect_refused(json, "[2,0]", "[2]", "'hand[1]' cannot have that value");
    expect_refused(json, "\"bet\":null", "\"bet\":1", "'bet' does not agree");
    expect_refused(json, "\"to_move\":0", "\"to_move\":2", "'to_move' cannot have that value");
    expect_refused(json, "\"viewer\":1", "\"viewer\":2", "'viewer' does not agree");
    expect_refused(json, "race(", "rice(", "'spec'");
}

Test(views, of_a_position_with_no_move_left_are_refused)
{
    games_state *nim = start_own("nim(heaps=1)", 0);
    expect_refused(view_json(nim, 1), "\"heaps\":[1]", "\"heaps\":[0]", "'to_move' does not agree");
    games_state_free(nim);
}

/* The coins are shown through a copy, as those of a game that packs its state would be. */
static void view_of_a_copy(const games_state *of, int viewer, games_view *out)
{
    (void)viewer;
    int coins[2] = {((const race *)of)->coins[0], ((const race *)of)->coins[1]};
    games_show(out, (games_item){"coins", coins, .count = 2, .min = -1800});
}

static const char *item_to_read = "coins";
static size_t room_to_read = 2;

static games_status read_coins(games_state *into, int viewer, games_reader *in)
{
    (void)viewer;
    int *coins = ((race *)into)->coins;
    games_read(in, item_to_read, coins, room_to_read);
    return coins[0] % 300 == 0 ? GAMES_OK : GAMES_ERR_BAD_VIEW;
}

Test(views, that_show_a_copy_need_the_games_own_reader)
{
    race_rules.view = view_of_a_copy;
    const char *json = view_json(state, 1);
    expect_refused(json, "", "", "'coins[0]' does not agree");
    race_rules.read = read_coins;
    games_state *read = read_view(json, NULL);
    cr_assert_str_eq(view_json(read, 1), json);
    games_state_free(read);
    expect_refused(json, "-300", "-301", "The field 'coins': That is not a view");
    room_to_read = 1;
    expect_refused(json, "", "", "table of rules is faulty");
    item_to_read = "other";
    expect_refused(json, "", "", "table of rules is faulty");
}

Test(views, as_snapshots_read_back_whole_unless_they_are_damaged)
{
    const char *json = TEXT(games_state_snapshot, state);
    games_state *read = read_view(json, NULL);
    cr_assert(games_state_equal(read, state));
    games_state_free(read);
    expect_refused(json, "\"bytes\":\"0", "\"bytes\":\"f", "'snapshot.bytes' does not agree");
    expect_refused(json, "\"bytes\":\"0", "\"bytes\":\"g", "'snapshot.bytes' does not agree");
    expect_refused(json, "\"bytes\":\"0", "\"bytes\":\"", "'snapshot.bytes' does not agree");
    expect_refused(json, "\"game_version\":3", "\"game_version\":2", "from version 2 of the game");
    expect_refused(json, "\"game_version\":3", "\"game_version\":0", "'snapshot.game_version'");
    expect_refused(json, "ground=dry", "ground=wet", "'spec' does not agree");
    games_state *nim = start_own("nim", 0);
    expect_refused(TEXT(games_state_snapshot, nim), "3;4;5", "3;4;6", "'spec' does not agree");
    games_state_free(nim);
}

static uint64_t key_of(const char *spec, const char *moves, int viewer)
{
    games_record *other = record_of(spec, moves);
    uint64_t key = games_state_key(games_record_state(other), viewer);
    games_record_free(other);
    return key;
}

Test(views, have_keys_that_follow_what_is_seen_and_not_the_order_of_moves)
{
    cr_assert_eq(key_of("race", "a1\nb1\nc1\n", 0), key_of("race", "c1\nb1\na1\n", 0));
    cr_assert_neq(key_of("race", "a1\nb1\n", 0), key_of("race", "b1\na1\n", 0));
    cr_assert_neq(key_of("race", "", 0), key_of("race(night=true)", "", 0));
    cr_assert_neq(key_of("race", "", 0), key_of("race", "bet low 2\n", 0));
    cr_assert_eq(key_of("race", "bet high 2\n", 1), key_of("race", "bet low 2\n", 1));
    cr_assert_neq(key_of("race", "bet high 2\n", GAMES_EVERYTHING),
                  key_of("race", "bet low 2\n", GAMES_EVERYTHING));
    cr_assert_neq(key_of("nim(heaps=2)", "take 2 from 1\n", 0),
                  key_of("nim(heaps=2)", "take 1 from 1\ntake 1 from 1\n", 0));
    cr_assert_neq(key_of("nim(heaps=2)", "take 1 from 1\n", 0),
                  key_of("nim(heaps=3)", "take 2 from 1\n", 0));
}

Test(views, with_a_secret_that_the_game_cannot_deal_again_are_never_resampled)
{
    games_state *copy = games_state_clone(state, NULL);
    race_rules.resample = NULL;
    assert_status(games_state_resample(copy, 0, 1), GAMES_ERR_BAD_RULES);
    cr_assert(games_state_equal(copy, state));
    games_state_free(copy);
}

static games_status give_up_halfway(games_state *of, int viewer, games_rng *rng)
{
    (void)viewer, (void)rng;
    ((race *)of)->hands[1][0] = 0;
    return GAMES_ERR_BAD_VIEW;
}

Test(views, stay_whole_when_the_game_fails_to_resample)
{
    games_state *copy = games_state_clone(state, NULL);
    race_rules.resample = give_up_halfway;
    assert_status(games_state_resample(copy, 0, 1), GAMES_ERR_BAD_VIEW);
    cr_assert(games_state_equal(copy, state));
    games_state_free(copy);
}

Test(views, once_resampled_keep_nothing_of_the_seed_or_the_generator)
{
    games_state *first = start_own("nim", 1), *second = start_own("nim", 2);
    cr_assert_not(games_state_equal(first, second));
    assert_ok(games_state_resample(first, 0, 9));
    assert_ok(games_state_resample(second, 0, 9));
    cr_assert(games_state_equal(first, second));
    assert_status(games_state_copy(first, state), GAMES_ERR_WRONG_GAME);
    games_state_free(first);
    games_state_free(second);
}

Test(views, stay_within_their_tables_when_a_value_passes_its_bound)
{
    race *game = (race *)games_state_clone(state, NULL);
    game->cells[0] = 99;
    game->cells[2] = game->hands[0][0] = -5;
    assert_contains(view_json(&game->base, 0), "\"HA.\"");
    assert_contains(view_text(&game->base, 0), "Hand:\n  You: none");
    games_state_free(&game->base);
}

static void count_item(games_view *out, const games_item *item)
{
    (void)out, (void)item;
    shown++;
}

static void count_grid(games_view *out, const games_grid *grid)
{
    (void)out, (void)grid;
    shown++;
}

Test(views, of_any_built_in_game_can_be_walked_by_a_program)
{
    for (size_t game = 0; games_default_spec(game) != NULL; game++) {
        games_state *built_in = games_state_new(games_default_spec(game), 1, NULL);
        built_in->rules->view(built_in, 0, &(games_view){count_item, count_grid, NULL});
        games_state_free(built_in);
    }
    cr_assert_eq(shown, 2, "the boards of tic-tac-toe and m,n,k");
}
