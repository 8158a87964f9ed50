/* What each part of an observation says, and what an index stands for. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>
#include <jansson.h>

#include <stdio.h>
#include <string.h>

static games_record *record;

static void free_record(void)
{
    games_record_free(record);
}

TestSuite(parts, .fini = free_record);

static const games_state *after(const char *lines)
{
    games_record_free(record);
    record = record_from_text(formatted("libgames 2\n%s", lines));
    return games_record_state(record);
}

/* The bytes of a part that are not 0, as "place=value", the place counted within the part. */
static const char *part(int seat, const char *name)
{
    char layout[4096];
    uint8_t bytes[8192];
    size_t end = games_state_observe(games_record_state(record), seat, bytes, sizeof bytes);
    games_observation_layout(games_record_state(record), layout, sizeof layout);
    json_t *parts = json_loads(layout, 0, NULL);
    const char *text = NULL;
    for (size_t i = json_array_size(parts); i > 0 && text == NULL; i--) {
        json_t *entry = json_array_get(parts, i - 1);
        size_t offset = (size_t)json_integer_value(json_object_get(entry, "offset"));
        text = strcmp(json_string_value(json_object_get(entry, "name")), name) == 0 ? "" : NULL;
        for (size_t at = offset; text != NULL && at < end; at++)
            if (bytes[at] != 0)
                text = formatted("%s%s%zu=%d", text, *text ? " " : "", at - offset, bytes[at]);
        end = offset;
    }
    json_decref(parts);
    cr_assert_not_null(text, "no part %s", name);
    return text;
}

#define assert_part(seat, name, bytes) cr_assert_str_eq(part(seat, name), bytes)

static int32_t index_of(const char *move)
{
    games_action action = GAMES_NO_ACTION;
    int32_t index = -1;
    games_action_parse(games_record_state(record), move, &action);
    assert_ok(games_action_to_index(games_record_state(record), action, &index));
    return index;
}

static const char *move_for(const char *alike)
{
    games_action action = GAMES_NO_ACTION;
    assert_ok(games_index_to_action(games_record_state(record), index_of(alike), &action));
    return move_name(games_record_state(record), action);
}

Test(parts, of_tic_tac_toe_put_the_seat_first)
{
    after("game ttt\nboard X##/#O#/##X\nmoves");
    assert_part(1, "mine", "4=1");
    assert_part(1, "theirs", "0=1 8=1");
    assert_part(1, "my_turn", "0=1");
    assert_part(0, "my_turn", "");
}

Test(parts, of_hangman)
{
    after("game hangman(word=abba,tries=3)\nmoves\nB\nZ");
    assert_part(0, "pattern", "27=1 53=1");
    assert_part(0, "hidden", "0=1 3=1");
    assert_part(0, "tried", "1=1 25=1");
    assert_part(0, "wrong", "25=1");
    assert_part(0, "tries_left", "0=2");
}

Test(parts, of_battleship)
{
    static const char *const fleets =
        "game battleship(width=4,height=2,fleet=2;1)\nmoves\nplace A0 h\nplace D1 h\nplace B0 v\n";
    after(fleets);
    assert_part(1, "to_place", "1=1");
    cr_assert_eq(index_of("place C1 v"), 2 * 8 + 6);
    after(formatted("%splace D0 h\nB0\nC0\nB1\nD1\nA1", fleets));
    assert_part(0, "hits", "1=1 5=1");
    assert_part(0, "misses", "4=1");
    assert_part(0, "sinkings", "5=2");
    assert_part(0, "own_fleet", "0=1 1=1 7=1");
    assert_part(0, "shots_received", "2=1 7=1");
    assert_part(0, "afloat", "1=1");
    assert_part(0, "own_afloat", "0=1");
    cr_assert_eq(index_of("C1"), 6);
}

Test(parts, of_battleship_say_which_hits_came_before_a_sinking)
{
    static const char *const fleet =
        "game battleship(players=1,width=6,height=3,fleet=2;3)\nship B1 h\nship D0 v\nmoves\n%s";
    after(formatted(fleet, "B1\nC1\nA0\nD1"));
    assert_part(0, "hit_stages", "7=1 8=1 9=2");
    after(formatted(fleet, "D1\nB1\nC1"));
    assert_part(0, "hit_stages", "7=1 8=1 9=1");
}

Test(parts, of_bang_count_seats_from_the_viewer_and_hold_what_it_remembers)
{
    after("game bang\nseat 0 role=sheriff in_play=scope:2C\nseat 1 role=outlaw "
          "hand=panic:2C,bang:3C,bang:4C\n"
          "seat 2 role=outlaw life=2 hand=beer:2C in_play=mustang:2C\nseat 3 role=renegade "
          "character=black_jack\n"
          "draw duel:2C\nturn 1 play\nmoves\nplay panic:2C 0 scope:2C\nplay bang:3C 0");
    assert_part(2, "hands", formatted("%d=1 %d=1", BANG_BEER - 1, 3 * 22 + BANG_SCOPE - 1));
    assert_part(2, "in_play", formatted("%d=1", BANG_MUSTANG - 1));
    assert_part(2, "character", formatted("%d=1", 16 + BANG_BLACK_JACK - 1));
    assert_part(2, "role", "2=1 8=1");
    assert_part(2, "hidden_roles", "2=1 3=1");
    assert_part(2, "life", "0=2 1=4 2=4 3=4");
    assert_part(2, "hand_count", "0=1 3=2");
    assert_part(2, "distance_to", "1=1 2=2 3=1");
    assert_part(2, "distance_from", "1=2 2=3 3=2");
    assert_part(2, "attacks", formatted("%d=2", 3 * 4 + 2));
    assert_part(2, "asked", "3=1");
    assert_part(2, "discards", formatted("0=1 %d=1", BANG_PANIC - 1));
    assert_part(2, "top_discard", "0=1");
    assert_part(2, "bangs_played", "0=1");
}

Test(parts, an_index_of_bang_takes_the_documented_card_of_its_kind)
{
    static const char *const table =
        "game bang(dodge_city=%s)\nseat 0 role=sheriff hand=bang:2D,bang:3D,bang:9S\n"
        "seat 1 role=outlaw character=lucky_duke in_play=barrel:2C\nseat 2 role=outlaw\nseat 3 "
        "role=renegade\n"
        "draw beer:2C,beer:9H\nturn 0 play\nmoves\n%s";
    after(formatted(table, "false", ""));
    cr_assert_str_eq(move_for("play bang:9S 3"), "play bang:2D 3");
    cr_assert_eq(index_of("play bang:9S 3"), 2);
    after(formatted(table, "false", "play bang:2D 1"));
    cr_assert_str_eq(move_for("pick beer:2C"), "pick beer:9H");
    assert_part(1, "offered", formatted("%d=2", BANG_BEER - 1));
    assert_part(1, "offered_saves", formatted("%d=1", BANG_BEER - 1));
}

/* Seat 0 is to move, between Apache Kid at seat 1 and a plain player at seat 3. */
static void beside_apache_kid(const char *seat_0, const char *rest)
{
    after(formatted("game bang(dodge_city=true)\nseat 0 role=sheriff %s\n"
                    "seat 1 role=outlaw character=apache_kid\nseat 2 role=outlaw\n"
                    "seat 3 role=renegade\n%s",
                    seat_0, rest));
}

Test(parts, an_index_of_dodge_city_spends_a_diamond_first_unless_apache_kid_would_ignore_it)
{
    static const char *const hand = "life=1 hand=bang:2C,bang:9D,indians:2D,indians:9C,whisky:2C";
    beside_apache_kid(hand, "turn 0 play\nmoves");
    cr_assert_str_eq(move_for("play bang:2C 3"), "play bang:9D 3");
    cr_assert_str_eq(move_for("play bang:9D 1"), "play bang:2C 1");
    cr_assert_str_eq(move_for("play indians:2D"), "play indians:9C");
    beside_apache_kid(hand, "turn 0 play\nmoves\nend");
    cr_assert_str_eq(move_for("discard bang:2C"), "discard bang:9D");
    beside_apache_kid(hand, "turn 0 play\nmoves\nplay whisky:2C");
    cr_assert_str_eq(move_for("discard bang:2C"), "discard bang:9D");
}

Test(parts, doc_holyday_sees_the_suit_that_he_has_paid_and_keeps_diamonds_from_apache_kid)
{
    static const char *const doc = "character=doc_holyday hand=bang:2D,bang:9C,beer:2D";
    beside_apache_kid(doc, "turn 0 play\nmoves\nability 3\ndiscard bang:9C");
    assert_part(0, "only_diamonds", "");
    beside_apache_kid(doc, "turn 0 play\nmoves\nability 3");
    cr_assert_str_eq(move_for("discard bang:9C"), "discard bang:2D");
    beside_apache_kid(doc, "turn 0 play\nmoves\nability 1\ndiscard beer:2D");
    assert_part(0, "only_diamonds", "0=1");
    cr_assert_str_eq(move_for("discard bang:2D"), "discard bang:9C");
}

Test(parts, a_diamond_is_picked_last_and_returned_first)
{
    beside_apache_kid(
        "hand=general_store:2C",
        "draw bang:2D,bang:9C,beer:2C,beer:3C\nturn 0 play\nmoves\nplay general_store:2C");
    assert_part(0, "offered_diamonds", "0=1");
    cr_assert_str_eq(move_for("pick bang:2D"), "pick bang:9C");
    beside_apache_kid("character=kit_carlson", "draw bang:2C,bang:9D,beer:2C\nmoves");
    cr_assert_str_eq(move_for("return bang:2C"), "return bang:9D");
}

Test(parts, kit_carlson_sees_what_each_card_would_do_in_a_draw)
{
    static const char *const pile = "draw bang:AH,missed:2S,beer:10S\nmoves\n";
    beside_apache_kid("character=kit_carlson", pile);
    assert_part(0, "offered_hearts", "0=1");
    assert_part(0, "offered_explodes", formatted("%d=1", BANG_MISSED - 1));
    assert_part(1, "offered_hearts", "");
    beside_apache_kid("character=kit_carlson", formatted("%sreturn missed:2S", pile));
    assert_part(0, "next_explodes", "0=1");
    assert_part(1, "next_explodes", "");
    beside_apache_kid("character=kit_carlson", formatted("%sreturn beer:10S", pile));
    assert_part(0, "next_explodes", "");
}

Test(parts, an_index_of_battleship_is_its_cell_on_a_grid_of_any_width)
{
    for (int width = 1; width <= BS_MAX_SIDE; width++) {
        char spec[64];
        snprintf(spec, sizeof spec, "battleship(players=1,width=%d,height=26)", width);
        games_state *state = games_state_new(spec, 0, NULL);
        for (int index = 0; index < width * BS_MAX_SIDE; index++) {
            games_action action = GAMES_NO_ACTION;
            games_index_to_action(state, index, &action);
            bs_move shot = {.verb = BS_SHOOT, .cell = {index % width, index / width}};
            if (action != bs_move_to_action(shot))
                cr_assert_fail("%s: %d", spec, index);
        }
        games_state_free(state);
    }
}
