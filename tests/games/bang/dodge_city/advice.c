/* What a front end is told about a seat's cards. */
#include "games/bang/language/table.h"

static bang_card card(const char *name)
{
    bang_card parsed;
    assert_ok(bang_card_parse(name, &parsed));
    return parsed;
}

#define HELD(viewer, name, target) bang_game_check_card(table(), viewer, card(name), false, target)
#define LAID(viewer, name, target) bang_game_check_card(table(), viewer, card(name), true, target)
#define ALIKE(a, b) bang_game_cards_alike(table(), card(a), card(b))

Test(advice, a_card_in_hand_has_one_reason_or_one_for_each_seat)
{
    given("seat 0 hand=bang:2C,missed:2S,panic:JH,beer:6H,cat_balou:KH", "seat 2 in_play=scope:AS");
    cr_assert_eq(HELD(0, "beer:6H", GAMES_NOBODY), GAMES_OK);
    cr_assert_eq(HELD(0, "beer:7H", GAMES_NOBODY), GAMES_ERR_NOT_IN_HAND);
    cr_assert_eq(HELD(0, "missed:2S", GAMES_NOBODY), GAMES_ERR_ONLY_AN_ANSWER);
    cr_assert_eq(HELD(0, "bang:2C", GAMES_NOBODY), GAMES_OK);
    cr_assert_eq(HELD(0, "bang:2C", 2), GAMES_ERR_TARGET_TOO_FAR);
    cr_assert_eq(HELD(0, "bang:2C", 4), GAMES_ERR_NO_SUCH_SEAT);
    cr_assert_eq(HELD(0, "panic:JH", GAMES_NOBODY), GAMES_ERR_NEEDS_TARGET);
    cr_assert_eq(HELD(0, "panic:JH", 1), GAMES_ERR_NOTHING_TO_TAKE);
    cr_assert_eq(HELD(0, "panic:JH", 2), GAMES_ERR_TARGET_TOO_FAR);
    cr_assert_eq(HELD(GAMES_EVERYTHING, "cat_balou:KH", 2), GAMES_OK);
}

Test(advice, only_the_seat_that_is_asked_learns_anything)
{
    given("seat 0 hand=beer:6H");
    for (int viewer = GAMES_NOBODY; viewer < 4; viewer += viewer == GAMES_NOBODY ? 2 : 1) {
        cr_assert_eq(HELD(viewer, "beer:6H", GAMES_NOBODY), GAMES_ERR_NOT_NOW);
        cr_assert_eq(HELD(viewer, "beer:7H", GAMES_NOBODY), GAMES_ERR_NOT_NOW);
    }
}

Test(advice, the_question_says_what_a_card_is_for)
{
    given_dodge_city("seat 0 life=1 hand=duel:8C,beer:6H,beer:7H in_play=knife:8H,bible:10H",
                     "seat 1 hand=bang:2C,missed:2S in_play=sombrero:7C,knife:9H");
    cr_assert_eq(LAID(0, "knife:8H", 1), GAMES_OK);
    cr_assert_eq(LAID(0, "knife:8H", 2), GAMES_ERR_TARGET_TOO_FAR);
    cr_assert_eq(LAID(0, "bible:10H", GAMES_NOBODY), GAMES_ERR_ONLY_AN_ANSWER);
    cr_assert_eq(LAID(0, "beer:6H", GAMES_NOBODY), GAMES_ERR_NOT_IN_PLAY);
    play("use knife:8H 1");
    cr_assert_eq(LAID(1, "sombrero:7C", GAMES_NOBODY), GAMES_OK);
    cr_assert_eq(LAID(1, "knife:9H", GAMES_NOBODY), GAMES_ERR_WRONG_ANSWER);
    cr_assert_eq(HELD(1, "missed:2S", GAMES_NOBODY), GAMES_OK);
    cr_assert_eq(HELD(1, "bang:2C", GAMES_NOBODY), GAMES_ERR_WRONG_ANSWER);
    play("pass", "end");
    cr_assert_eq(HELD(0, "duel:8C", GAMES_NOBODY), GAMES_OK);
    cr_assert_eq(LAID(0, "bible:10H", GAMES_NOBODY), GAMES_ERR_NOT_NOW);
}

Test(advice, cards_of_a_kind_are_alike_unless_the_suit_the_face_or_the_place_counts)
{
    given_dodge_city("seat 0 apache_kid hand=bang:2C",
                     "seat 1 elena_fuente hand=iron_plate:QS in_play=iron_plate:AS");
    cr_assert(ALIKE("bang:2C", "bang:3D"));
    cr_assert_not(ALIKE("bang:2C", "beer:2C"));
    play("play bang:2C 1");
    cr_assert(ALIKE("bang:2C", "bang:3H"));
    cr_assert_not(ALIKE("bang:2C", "bang:3D"));
    cr_assert_not(ALIKE("iron_plate:QS", "iron_plate:AS"));

    given("seat 0 kit_carlson", "draw beer:6H,beer:7H,beer:6H", "turn 0 start");
    cr_assert(ALIKE("beer:6H", "beer:6H"));
    cr_assert_not(ALIKE("beer:6H", "beer:7H"));
    given("seat 0 lucky_duke in_play=dynamite:2H", "draw beer:6H,beer:7H", "turn 0 start");
    cr_assert_not(ALIKE("beer:6H", "beer:7H"));
}

Test(advice, a_game_has_the_kinds_and_characters_of_its_sets)
{
    given("seat 0");
    cr_assert(bang_game_has_kind(table(), BANG_WINCHESTER));
    cr_assert_not(bang_game_has_kind(table(), BANG_BRAWL));
    cr_assert_not(bang_game_has_kind(table(), BANG_NO_CARD));
    cr_assert(bang_game_has_character(table(), BANG_WILLY_THE_KID));
    cr_assert_not(bang_game_has_character(table(), BANG_APACHE_KID));
    given_dodge_city("seat 0");
    cr_assert(bang_game_has_kind(table(), BANG_PONY_EXPRESS));
    cr_assert(bang_game_has_character(table(), BANG_VERA_CUSTER));
}
