/* Set positions: what is taken, and what is refused. */
#include "games/bang/language/lists.h"
#include "games/bang/language/table.h"

#define HEAD "libgames 2\ngame bang(players=4)\n"
#define SEAT_0 "seat 0 role=sheriff character=none"
#define OTHER_SEATS                                                                                \
    "\nseat 1 role=outlaw character=none\nseat 2 role=outlaw character=none\nseat 3 "              \
    "role=renegade character=none\n"

Test(position, life_defaults_to_the_maximum)
{
    given("seat 0 paul_regret", "seat 1 el_gringo", "seat 2 willy_the_kid");
    expect("seat 0 life=4", "seat 1 life=3", "seat 2 life=4", "seat 3 life=4");
}

Test(position, may_hold_the_same_card_many_times)
{
    given("seat 0 hand=bang:2H,bang:2H in_play=scope:2H", "seat 1 in_play=scope:2H",
          "draw bang:2H");
    expect("legal play bang:2H 1,play bang:2H 2,play bang:2H 3,end");
}

Test(position, may_have_any_mix_of_roles)
{
    given("seat 0 renegade", "seat 1 renegade", "seat 2 sheriff", "seat 3 deputy", "turn 3 play");
    cr_assert_eq(bang_game_role_count(table(), BANG_RENEGADE), 2);
    cr_assert_eq(bang_game_role_count(table(), BANG_OUTLAW), 0);
    expect("seat 2 life=5", "seat 0 life=4", "asks 3 play");
}

Test(position, at_step_three_skips_dynamite_jail_and_drawing)
{
    given("seat 1 in_play=dynamite:2H,jail:4H", "draw missed:2S", "turn 1 play");
    expect("seat 1 life=4 hand= in_play=dynamite:2H,jail:4H", "asks 1 play", "bangs 0");
}

Test(position, shows_the_role_of_a_dead_seat)
{
    given("seat 2 life=0");
    expect_seen_by(0, "seat 2 dead role=outlaw");
}

Test(position, needs_exactly_one_sheriff)
{
    refuse_position(GAMES_ERR_SHERIFF_COUNT, "seat 0 deputy");
    refuse_position(GAMES_ERR_SHERIFF_COUNT, "seat 1 sheriff");
}

Test(position, must_be_undecided)
{
    refuse_position(GAMES_ERR_ALREADY_DECIDED, "seat 0 life=0", "turn 1 play");
    refuse_position(GAMES_ERR_ALREADY_DECIDED, "seat 1 life=0", "seat 2 life=0", "seat 3 life=0",
                    "players 5");
    refuse_position(GAMES_ERR_ALREADY_DECIDED, "seat 1 deputy", "seat 2 deputy", "seat 3 deputy");
}

Test(position, has_no_character_twice)
{
    refuse_position(GAMES_ERR_CHARACTER_TWICE, "seat 0 kit_carlson", "seat 3 kit_carlson");
    refuse_position(GAMES_ERR_CHARACTER_TWICE, "seat 1 vulture_sam life=0", "seat 2 vulture_sam");
}

Test(position, gives_the_dead_no_card_and_no_turn)
{
    refuse_position(GAMES_ERR_DEAD_WITH_CARDS, "seat 1 life=0 hand=beer:6H");
    refuse_position(GAMES_ERR_DEAD_WITH_CARDS, "seat 1 life=0 in_play=scope:AS");
    refuse_position(GAMES_ERR_DEAD_WITH_TURN, "seat 1 life=0", "turn 1 start");
}

Test(position, gives_nobody_too_much_life)
{
    refuse_position(GAMES_ERR_TOO_MUCH_LIFE, "seat 0 life=6");
    refuse_position(GAMES_ERR_TOO_MUCH_LIFE, "seat 1 life=5");
    refuse_position(GAMES_ERR_TOO_MUCH_LIFE, "seat 1 el_gringo life=4");
    refuse_position(GAMES_ERR_TOO_MUCH_LIFE, "seat 0 paul_regret life=5");
}

Test(position, does_not_wrap_a_huge_life_round)
{
    refuse_position(GAMES_ERR_TOO_MUCH_LIFE, "seat 1 life=257");
}

Test(position, has_in_play_only_what_play_could_put_there)
{
    refuse_position(GAMES_ERR_TWO_WEAPONS, "seat 1 in_play=volcanic:10C,winchester:8S");
    refuse_position(GAMES_ERR_ORANGE_IN_PLAY, "seat 1 in_play=beer:6H");
    refuse_position(GAMES_ERR_ALREADY_IN_PLAY, "seat 1 in_play=barrel:QS,barrel:KS");
    refuse_position(GAMES_ERR_ALREADY_IN_PLAY, "seat 1 in_play=dynamite:2H,dynamite:2H");
    refuse_position(GAMES_ERR_SHERIFF_IN_JAIL, "seat 0 in_play=jail:4H");
}

static const char *copies(int count)
{
    const char *list = "";
    while (count-- > 0)
        list = appended(list, "bang:2C");
    return list;
}

Test(position, holds_at_most_240_cards)
{
    given(formatted("seat 0 hand=%s", copies(240)));
    expect("seat 0 holds=240");
    refuse_position(GAMES_ERR_TOO_LARGE, formatted("seat 0 hand=%s", copies(240)), "draw beer:6H");
}

Test(position, does_not_keep_the_order_of_a_hand)
{
    given("seat 1 hand=scope:AS,bang:3C,beer:6H,bang:2C");
    games_state *first = games_state_clone(table_state(), NULL);
    given("seat 1 hand=bang:2C,beer:6H,bang:3C,scope:AS");
    cr_assert(games_state_equal(first, table_state()));
    games_state_free(first);
}

Test(position_text, a_record_with_moves_is_read_and_written_back)
{
    given_record(HEAD
                 "seat 0 role=sheriff character=none hand=bang:2C,beer:6H in_play=schofield:JC\n"
                 "seat 1 role=outlaw character=lucky_duke life=2 in_play=barrel:QS\n"
                 "seat 2 role=outlaw character=none life=0\n"
                 "seat 3 role=renegade character=none\n"
                 "draw beer:7H,missed:2S\n"
                 "discard duel:8C\n"
                 "turn 0 play\n"
                 "moves\n"
                 "play bang:2C 1\n"
                 "pick beer:7H\n");
    expect("seat 0 life=5 hand=beer:6H in_play=schofield:JC", "seat 1 life=2", "seat 2 dead",
           "draw", "discard duel:8C,bang:2C,missed:2S,beer:7H", "asks 0 play",
           "legal play beer:6H,end");
    games_record *again = record_from_text(record_text(table_record()));
    cr_assert(games_state_equal(games_record_state(again), table_state()));
    games_record_free(again);
}

Test(position_text, a_position_that_plays_itself_on_loading_is_written_as_it_was_set)
{
    given("seat 1 life=1 in_play=dynamite:2H", "seat 3 suzy_lafayette", "draw beer:6H,missed:2S",
          "discard bang:2C,bang:3C,bang:4C", "turn 1 start", "seed 9");
    expect("seat 1 dead");
    games_record *again = record_from_text(record_text(table_record()));
    cr_assert(games_state_equal(games_record_state(again), table_state()));
    games_record_free(again);
}

Test(position_text, takes_any_letter_case_and_extra_spaces)
{
    given_record(HEAD "SEAT  0  Role=Sheriff  CHARACTER=Willy_The_Kid  Hand=BANG:10d" OTHER_SEATS
                      "Turn 0  PLAY\r\nmoves\nPLAY  Bang:10D   1\n");
    expect("seat 1 life=3");
}

Test(position_text, starts_the_sheriffs_turn_by_default)
{
    given_record(HEAD SEAT_0 OTHER_SEATS "draw bang:2C,bang:3C\nmoves\n");
    expect("seat 0 hand=bang:2C,bang:3C", "asks 0 play");
}

Test(position_text, needs_every_seat)
{
    assert_status(record_error(HEAD SEAT_0 "\nmoves\n").status, GAMES_ERR_POSITION_INCOMPLETE);
    assert_status(record_error(HEAD "draw bang:2C\nmoves\n").status, GAMES_ERR_POSITION_INCOMPLETE);
}

Test(position_text, a_bad_line_is_refused_by_its_number)
{
    static const char *const lines[] = {"seat 0 role=mayor character=none",
                                        "seat 0 role=sheriff character=zorro",
                                        "seat 4 role=sheriff character=none",
                                        "seat x role=sheriff character=none",
                                        SEAT_0 " hand=rifle:2C",
                                        SEAT_0 " hand=bang:1C",
                                        SEAT_0 " hand=bang:2X",
                                        SEAT_0 " hand=bang",
                                        SEAT_0 " life=-1",
                                        SEAT_0 " life=many",
                                        SEAT_0 " life=256",
                                        SEAT_0 " life=4294967297",
                                        SEAT_0 " hat=white",
                                        "turn 4 play",
                                        "turn 0 later",
                                        "turn",
                                        "draw bang:2C bang:3C",
                                        "saddle 0"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        games_error error = record_error(formatted(HEAD "%s" OTHER_SEATS "moves\n", lines[i]));
        cr_assert_eq(error.line, 3, "'%s': line %d: %s", lines[i], error.line, error.message);
    }
}

Test(position_text, nothing_is_said_twice)
{
    static const char *const setups[] = {
        SEAT_0 "\n" SEAT_0, SEAT_0 " life=1 life=2", SEAT_0 " hand=bang:2C hand=bang:3C",
        SEAT_0 "\ndraw bang:2C\ndraw bang:3C", SEAT_0 "\nturn 0 play\nturn 1 play"};
    for (size_t i = 0; i < sizeof setups / sizeof *setups; i++)
        assert_status(record_error(formatted(HEAD "%s" OTHER_SEATS "moves\n", setups[i])).status,
                      GAMES_ERR_SYNTAX);
}

Test(position_text, an_illegal_move_is_refused_with_its_line_and_its_reason)
{
    games_error error =
        record_error(HEAD SEAT_0 " hand=bang:2C" OTHER_SEATS "moves\nplay bang:2C 2\n");
    assert_status(error.status, GAMES_ERR_TARGET_TOO_FAR);
    cr_assert_eq(error.line, 8);
}

static games_status refusal_of_setup(bang_setup *setup)
{
    games_error error;
    cr_assert_null(bang_game_new_from_setup(setup, 0, &error));
    bang_setup_free(setup);
    return error.status;
}

static bang_setup *position_of_seats(int seats)
{
    bang_setup *setup = bang_setup_new(4, NULL);
    for (int seat = 0; seat < seats; seat++)
        assert_status(
            bang_setup_seat(setup, seat, seat == 2 ? BANG_SHERIFF : BANG_OUTLAW, BANG_NO_CHARACTER),
            GAMES_OK);
    return setup;
}

Test(builder, needs_every_seat)
{
    assert_status(refusal_of_setup(position_of_seats(3)), GAMES_ERR_POSITION_INCOMPLETE);
}

Test(builder, takes_a_deck_or_a_position_but_not_both)
{
    bang_setup *setup = position_of_seats(4);
    assert_status(bang_setup_deck(setup, pile_of("bang:2C")->cards, 1, false), GAMES_OK);
    assert_status(refusal_of_setup(setup), GAMES_ERR_DECK_WITH_POSITION);
}

Test(builder, refuses_a_bad_value_at_once_and_keeps_what_it_had)
{
    bang_setup *setup = position_of_seats(4);
    bang_game *before = bang_game_new_from_setup(setup, 0, NULL);
    cr_assert_eq(bang_game_turn(before), 2);
    const bang_card cards[] = {{BANG_BEER, 6, BANG_HEARTS}, {BANG_BANG, 15, BANG_CLUBS}};
    const games_status refusals[] = {
        bang_setup_seat(setup, 4, BANG_OUTLAW, BANG_NO_CHARACTER),
        bang_setup_seat(setup, 0, BANG_NO_ROLE, BANG_KIT_CARLSON),
        bang_setup_seat(setup, 0, BANG_DEPUTY, (bang_character)32),
        bang_setup_life(setup, 0, -1),
        bang_setup_life(setup, -1, 1),
        bang_setup_hand(setup, 0, cards, 2),
        bang_setup_hand(setup, 0, NULL, 1),
        bang_setup_in_play(setup, 4, cards, 1),
        bang_setup_draw_pile(setup, cards, 2),
        bang_setup_discard_pile(setup, cards, 2),
        bang_setup_deck(setup, cards, 2, true),
        bang_setup_turn(setup, 4, BANG_STEP_PLAY),
        bang_setup_turn(setup, 0, (bang_step)2),
        bang_setup_name(setup, 0, NULL),
        bang_setup_name(setup, 0, "\xff"),
        bang_setup_name(setup, 0, formatted("%065d", 0)),
    };
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++)
        cr_assert_neq(refusals[i], GAMES_OK, "call %zu was accepted", i);
    bang_game *after = bang_game_new_from_setup(setup, 0, NULL);
    cr_assert(games_state_equal(bang_game_as_state(before), bang_game_as_state(after)));
    bang_game_free(before);
    bang_game_free(after);
    bang_setup_free(setup);
}

Test(builder, a_second_call_replaces_a_list)
{
    bang_setup *setup = position_of_seats(4);
    assert_status(bang_setup_hand(setup, 1, pile_of(copies(240))->cards, 240), GAMES_OK);
    assert_status(bang_setup_hand(setup, 1, pile_of("beer:6H")->cards, 1), GAMES_OK);
    bang_game *game = bang_game_new_from_setup(setup, 0, NULL);
    cr_assert_str_eq(all_cards(game), "beer:6H");
    bang_game_free(game);
    bang_setup_free(setup);
}
