/* What each seat remembers of the others' hands, and what each event shows it. */
#include "games.h"

static games_record *record;

static void free_record(void)
{
    games_record_free(record);
}

TestSuite(memory, .fini = free_record);

static const bang_game *game(void)
{
    return bang_game_from_const_state(games_record_state(record));
}

static void then(const char *name)
{
    games_action action = GAMES_NO_ACTION;
    assert_ok(games_action_parse(games_record_state(record), name, &action));
    assert_status(games_record_apply(record, action), GAMES_OK);
}

static const char *known(int viewer, int seat)
{
    bang_card cards[BANG_MAX_CARDS];
    size_t count = bang_game_hand(game(), viewer, seat, cards, BANG_MAX_CARDS);
    const char *text = "";
    for (size_t i = 0; i < count; i++) {
        char name[32];
        bang_card_name(cards[i], name, sizeof name);
        text = formatted("%s%s%s", text, i > 0 ? " " : "", name);
    }
    return text;
}

static const char *told(int viewer)
{
    return events_json(games_record_events(record), 0, viewer);
}

Test(memory, a_card_taken_in_the_open_is_known_until_it_is_played)
{
    record = record_from_text(position("hand=panic:2C,beer:3C", "in_play=barrel:4C", "", "",
                                       "turn 0 play\nmoves\nplay panic:2C 1 barrel:4C"));
    cr_assert_str_eq(known(2, 0), "barrel:4C");
    cr_assert_str_eq(known(GAMES_NOBODY, 0), "barrel:4C");
    then("play barrel:4C");
    cr_assert_str_eq(known(2, 0), "");
}

Test(memory, playing_either_twin_spends_the_one_that_was_known)
{
    record = record_from_text(position("character=pedro_ramirez hand=beer:2C", "", "", "",
                                       "draw beer:2C\ndiscard beer:2C\nmoves\ndraw discard"));
    cr_assert_str_eq(known(1, 0), "beer:2C");
    then("play beer:2C");
    cr_assert_str_eq(known(1, 0), "");
    cr_assert_str_eq(known(0, 0), "beer:2C beer:2C");
}

Test(memory, a_stolen_card_is_seen_by_the_two_seats_alone)
{
    record = record_from_text(position("hand=panic:2C", "hand=duel:5S", "", "",
                                       "turn 0 play\nmoves\nplay panic:2C 1 hand"));
    for (int viewer = GAMES_EVERYTHING; viewer < 4; viewer++) {
        bool sees = viewer == 0 || viewer == 1 || viewer == GAMES_EVERYTHING;
        cr_assert_str_eq(known(viewer, 0), sees ? "duel:5S" : "");
        cr_assert_eq(occurrences(told(viewer), "duel:5S"), sees);
    }
}

Test(memory, bystanders_forget_a_hand_after_a_hidden_steal_and_the_thief_does_not)
{
    record = record_from_text(position("hand=general_store:2C,panic:2C", "hand=duel:5S", "", "",
                                       "draw duel:5S,duel:5S,duel:5S,duel:5S\nturn 0 play\n"
                                       "moves\nplay general_store:2C"));
    cr_assert_str_eq(known(2, 1), "duel:5S");
    then("play panic:2C 1 hand");
    cr_assert_str_eq(known(2, 1), "");
    cr_assert_str_eq(known(2, 0), "duel:5S");
    cr_assert_str_eq(known(1, 0), "duel:5S duel:5S");
    cr_assert_str_eq(known(0, 2), "duel:5S");
}

Test(memory, only_kit_sees_his_three_cards_and_follows_the_one_he_returns)
{
    record = record_from_text(position("character=kit_carlson", "", "", "",
                                       "draw bang:2C,beer:3C,duel:4C,jail:5C\nmoves"));
    cr_assert_eq(bang_game_offered(game(), 0, NULL, 0), 3);
    cr_assert_eq(bang_game_offered(game(), 1, NULL, 0), 0);
    then("return beer:3C");
    cr_assert_eq(bang_game_draw_pile(game(), 0, NULL, 0), 1);
    cr_assert_eq(bang_game_draw_pile(game(), 1, NULL, 0), 0);
    assert_contains(told(0), "\"move\":\"return beer:3C\"");
    assert_contains(told(1), "\"move\":null,\"verb\":\"return\",\"card\":null");
    assert_lacks(told(1), "C\"");
    then("end");
    cr_assert_str_eq(known(0, 1), "beer:3C");
    cr_assert_str_eq(known(2, 1), "");
}

Test(memory, black_jack_shows_his_second_card_only)
{
    record = record_from_text(
        position("character=black_jack", "", "", "", "draw bang:2C,beer:3H,duel:4C\nmoves"));
    cr_assert_str_eq(known(1, 0), "beer:3H");
    assert_contains(told(1), "beer:3H");
    assert_lacks(told(1), "bang:2C");
    assert_lacks(told(1), "duel:4C");
}

Test(memory, vulture_sam_inherits_the_hand_unseen_and_the_cards_in_play_in_the_open)
{
    record = record_from_text(position("hand=bang:2C", "life=1 hand=duel:5S in_play=scope:6S",
                                       "character=vulture_sam", "",
                                       "turn 0 play\nmoves\nplay bang:2C 1\npass"));
    cr_assert_str_eq(known(3, 2), "scope:6S");
    assert_lacks(told(3), "duel:5S");
    assert_contains(told(2), "duel:5S");
}

Test(memory, an_open_game_hides_no_event)
{
    record = record_from_text("libgames 2\ngame bang(open=true)\nmoves\n");
    cr_assert_str_eq(told(GAMES_NOBODY), told(GAMES_EVERYTHING));
    cr_assert_str_eq(known(GAMES_NOBODY, 1), known(1, 1));
}

Test(memory, aimed_cards_count_as_attacks_and_lifting_a_jail_as_a_favour)
{
    record = record_from_text(position(
        "hand=bang:2C,jail:2C,cat_balou:2C,cat_balou:2C,gatling:2C,panic:2C in_play=scope:2C", "",
        "in_play=barrel:2C", "",
        "turn 0 play\nmoves\nplay bang:2C 1\nplay jail:2C 1\nplay cat_balou:2C 1 jail:2C\n"
        "play cat_balou:2C 2 barrel:2C\nplay gatling:2C\nplay panic:2C 0 scope:2C"));
    static const int attacks[] = {0, 2, 1, 0};
    for (int target = 0; target < 4; target++) {
        cr_assert_eq(bang_game_attacks(game(), 0, target), attacks[target]);
        cr_assert_eq(bang_game_favours(game(), 0, target), target == 1);
    }
}
