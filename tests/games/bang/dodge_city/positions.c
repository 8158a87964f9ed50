/* Set positions and custom decks with the new cards and characters. */
#include "games/bang/language/lists.h"
#include "games/bang/language/table.h"

Test(positions, a_whole_record_plays_and_is_written_back)
{
    given_record("libgames 2\ngame bang(players=4,dodge_city=true)\n"
                 "seat 0 role=sheriff hand=springfield:KS,beer:6S in_play=knife:8H\n"
                 "seat 1 role=outlaw character=vera_custer copies=elena_fuente hand=panic:JH\n"
                 "seat 2 role=outlaw character=elena_fuente in_play=bible:10H\n"
                 "seat 3 role=renegade\ndraw bang:5C\nturn 0 play\nmoves\n"
                 "use knife:8H 1\nanswer panic:JH\nplay springfield:KS 2\ndiscard beer:6S\n"
                 "answer bible:10H\n");
    expect("seat 1 life=3 hand=", "seat 2 life=3 hand=bang:5C in_play=", "asks 0 play");
    games_record *again = record_from_text(record_text(table_record()));
    cr_assert(games_state_equal(games_record_state(again), table_state()));
    games_record_free(again);
}

Test(positions, copies_is_for_a_living_vera_and_names_another_seats_character)
{
    refuse_dodge_city(GAMES_ERR_CANNOT_COPY, "seat 1 pixie_pete copies=lucky_duke",
                      "seat 2 lucky_duke");
    refuse_dodge_city(GAMES_ERR_CANNOT_COPY, "seat 1 vera_custer copies=lucky_duke");
    refuse_dodge_city(GAMES_ERR_CANNOT_COPY, "seat 1 vera_custer copies=vera_custer");
    refuse_dodge_city(GAMES_ERR_CANNOT_COPY, "seat 1 vera_custer life=0 copies=lucky_duke",
                      "seat 2 lucky_duke");
    given_dodge_city("seat 1 vera_custer copies=lucky_duke", "seat 2 lucky_duke life=0");
    expect("seat 1 copies=lucky_duke");
}

Test(positions, what_play_cannot_reach_is_refused)
{
    refuse_dodge_city(GAMES_ERR_ALREADY_IN_PLAY, "seat 1 in_play=iron_plate:AD,iron_plate:QS");
    refuse_dodge_city(GAMES_ERR_ORANGE_IN_PLAY, "seat 1 in_play=dodge:7D");
    refuse_dodge_city(GAMES_ERR_DEAD_WITH_CARDS, "seat 1 life=0 in_play=knife:8H");
    refuse_dodge_city(GAMES_ERR_CHARACTER_TWICE, "seat 1 vera_custer", "seat 2 vera_custer");
    refuse_dodge_city(GAMES_ERR_TOO_MUCH_LIFE, "seat 1 vera_custer life=4 copies=lucky_duke",
                      "seat 2 lucky_duke");
}

Test(positions, one_seat_may_have_every_blue_and_green_card_in_play)
{
    const char *cards = "barrel:2C,mustang:2C,scope:2C,jail:2C,dynamite:2C,winchester:2C";
    for (bang_kind kind = BANG_BINOCULAR; kind <= BANG_PONY_EXPRESS; kind++)
        cards = appended(cards, formatted("%s:2C", bang_kind_name(kind)));
    given_dodge_city(formatted("seat 1 in_play=%s", cards), "turn 1 play");
    expect(formatted("seat 1 in_play=%s fresh=", cards));
    play("use conestoga:2C 1 pony_express:2C");
}

static void check_needs_the_option(const char *lines)
{
    games_error error = record_error(formatted("libgames 2\ngame bang\n%s\nmoves\n", lines));
    cr_assert_neq(error.status, GAMES_OK);
    assert_contains(error.message, "dodge_city");
    given_record(formatted("libgames 2\ngame bang(dodge_city=true)\n%s\nmoves\n", lines));
}

#define SEATS "seat 0 role=sheriff\nseat 1 role=outlaw\nseat 2 role=outlaw\nseat 3 role=renegade"

Test(positions, a_new_kind_or_character_needs_the_option_wherever_it_stands)
{
    check_needs_the_option(SEATS " character=apache_kid");
    check_needs_the_option(SEATS " hand=brawl:JS");
    check_needs_the_option(SEATS " in_play=hideout:KD");
    check_needs_the_option(SEATS "\ndraw pony_express:QD");
    check_needs_the_option(SEATS "\ndiscard dodge:7D");
    check_needs_the_option("deck shuffled bang:2C,punch:10S");
    check_needs_the_option("deal 1 character=vera_custer");
}

Test(custom_decks, replace_all_120_cards)
{
    given_record(
        "libgames 2\ngame bang(dodge_city=true)\ndeck ordered knife:8H,bang:2C,whisky:2D\nmoves\n");
    cr_assert_str_eq(all_cards(table()), "bang:2C,knife:8H,whisky:2D");
}

Test(builder, refuses_values_out_of_range)
{
    bang_setup *setup = bang_setup_new(4, NULL);
    assert_status(bang_setup_dodge_city(NULL, true), GAMES_ERR_ARGUMENT);
    assert_status(bang_setup_copies(NULL, 0, BANG_LUCKY_DUKE), GAMES_ERR_ARGUMENT);
    cr_assert_neq(bang_setup_copies(setup, 4, BANG_LUCKY_DUKE), GAMES_OK);
    cr_assert_neq(bang_setup_copies(setup, 0, BANG_VERA_CUSTER + 1), GAMES_OK);
    bang_setup_free(setup);
}

Test(builder, refuses_a_new_kind_or_character_without_the_option)
{
    static const char *const lines[] = {"seat 3 apache_kid", "seat 3 hand=brawl:JS",
                                        "seat 3 in_play=hideout:KD", "draw pony_express:QD",
                                        "discard dodge:7D"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        refuse_position(GAMES_ERR_UNKNOWN_NAME, lines[i]);

    bang_setup *setup = bang_setup_new(4, NULL);
    assert_ok(bang_setup_fix_character(setup, 1, BANG_VERA_CUSTER));
    games_error error;
    cr_assert_null(bang_game_new_from_setup(setup, 0, &error));
    assert_contains(error.message, "dodge_city");
    bang_setup_free(setup);
}

Test(builder, refuses_a_bad_spec_and_a_fixed_character_in_a_position)
{
    games_error error;
    cr_assert_null(bang_setup_new_from_spec("bang(", &error));
    assert_status(error.status, GAMES_ERR_SYNTAX);
    cr_assert_null(bang_setup_new_from_spec("bang(dodge_city=maybe)", &error));
    assert_status(error.status, GAMES_ERR_OPTION_VALUE);
    assert_status(
        record_error("libgames 2\ngame bang\ndeal 0 character=el_gringo\n" SEATS "\nmoves\n")
            .status,
        GAMES_ERR_DECK_WITH_POSITION);
}
