/* Each reason to refuse a move. refuse() also checks that nothing changes. */
#include "games/bang/language/table.h"

Test(refusal, a_card_that_is_not_in_hand)
{
    given("seat 0 life=1 hand=bang:2C,duel:8C,duel:JS in_play=barrel:QS", "seat 1 hand=missed:2S",
          "seat 2 hand=beer:6H", "draw missed:3S");
    refuse("play bang:3C 1", GAMES_ERR_NOT_IN_HAND);
    refuse("play bang:2D 1", GAMES_ERR_NOT_IN_HAND);
    refuse("play beer:6H", GAMES_ERR_NOT_IN_HAND);
    refuse("play barrel:QS", GAMES_ERR_NOT_IN_HAND);
    play("play bang:2C 1");
    refuse("answer missed:3S", GAMES_ERR_NOT_IN_HAND);
    play("pass", "end");
    refuse("discard barrel:QS", GAMES_ERR_NOT_IN_HAND);
    refuse("discard bang:2C", GAMES_ERR_NOT_IN_HAND);
}

Test(refusal, a_card_that_needs_a_target)
{
    given("seat 0 hand=bang:2C,duel:8C,jail:4H,panic:8D,cat_balou:9D", "seat 1 hand=beer:6H");
    refuse("play bang:2C", GAMES_ERR_NEEDS_TARGET);
    refuse("play duel:8C", GAMES_ERR_NEEDS_TARGET);
    refuse("play jail:4H", GAMES_ERR_NEEDS_TARGET);
    refuse("play panic:8D", GAMES_ERR_NEEDS_TARGET);
    refuse("play cat_balou:9D", GAMES_ERR_NEEDS_TARGET);
}

Test(refusal, a_card_that_takes_no_target)
{
    given("seat 0 hand=beer:6H,gatling:10H,barrel:KS,schofield:JC",
          "seat 1 hand=beer:7H in_play=scope:AS");
    refuse("play beer:6H 1", GAMES_ERR_TAKES_NO_TARGET);
    refuse("play beer:6H 0", GAMES_ERR_TAKES_NO_TARGET);
    refuse("play gatling:10H 1 hand", GAMES_ERR_TAKES_NO_TARGET);
    refuse("play barrel:KS 1", GAMES_ERR_TAKES_NO_TARGET);
    refuse("play schofield:JC 1 scope:AS", GAMES_ERR_TAKES_NO_TARGET);
}

Test(refusal, a_card_aimed_at_a_card_instead_of_a_player)
{
    given("seat 0 hand=bang:2C,duel:8C,jail:4H", "seat 1 hand=beer:7H in_play=scope:AS");
    refuse("play bang:2C 1 hand", GAMES_ERR_TAKES_NO_TARGET);
    refuse("play duel:8C 1 scope:AS", GAMES_ERR_TAKES_NO_TARGET);
    refuse("play jail:4H 1 hand", GAMES_ERR_TAKES_NO_TARGET);
}

Test(refusal, a_theft_that_does_not_say_what_to_take)
{
    given("seat 0 hand=panic:8D,cat_balou:9D", "seat 1 hand=beer:6H");
    refuse("play panic:8D 1", GAMES_ERR_NEEDS_TARGET_CARD);
    refuse("play cat_balou:9D 1", GAMES_ERR_NEEDS_TARGET_CARD);
}

Test(refusal, a_seat_that_is_not_at_the_table)
{
    given("seat 0 hand=bang:2C,duel:8C,cat_balou:9D");
    refuse("play bang:2C 4", GAMES_ERR_NO_SUCH_SEAT);
    refuse("play duel:8C 6", GAMES_ERR_NO_SUCH_SEAT);
    refuse("play cat_balou:9D 5 hand", GAMES_ERR_NO_SUCH_SEAT);
}

Test(refusal, a_dead_target)
{
    given("seat 0 hand=bang:2C,duel:8C,jail:4H,panic:8D,cat_balou:9D", "seat 1 life=0");
    refuse("play bang:2C 1", GAMES_ERR_TARGET_DEAD);
    refuse("play duel:8C 1", GAMES_ERR_TARGET_DEAD);
    refuse("play jail:4H 1", GAMES_ERR_TARGET_DEAD);
    refuse("play panic:8D 1 hand", GAMES_ERR_TARGET_DEAD);
    refuse("play cat_balou:9D 1 hand", GAMES_ERR_TARGET_DEAD);
}

Test(refusal, an_attack_on_yourself)
{
    given("seat 0 hand=bang:2C,duel:8C");
    refuse("play bang:2C 0", GAMES_ERR_TARGET_SELF);
    refuse("play duel:8C 0", GAMES_ERR_TARGET_SELF);
}

Test(refusal, a_card_that_the_target_does_not_have_in_play)
{
    given("seat 0 hand=cat_balou:9D", "seat 1 hand=scope:AS in_play=barrel:QS",
          "seat 2 in_play=mustang:8H");
    refuse("play cat_balou:9D 1 barrel:KS", GAMES_ERR_NOT_IN_PLAY);
    refuse("play cat_balou:9D 1 scope:AS", GAMES_ERR_NOT_IN_PLAY);
    refuse("play cat_balou:9D 1 mustang:8H", GAMES_ERR_NOT_IN_PLAY);
    refuse("play cat_balou:9D 1 beer:6H", GAMES_ERR_NOT_IN_PLAY);
}

Test(refusal, a_card_that_is_not_offered)
{
    given("seat 0 kit_carlson hand=general_store:9C",
          "draw bang:2C,bang:3C,bang:4C,bang:5C,bang:6C,bang:7C,bang:8C", "turn 0 start");
    refuse("return bang:5C", GAMES_ERR_NOT_OFFERED);
    refuse("return general_store:9C", GAMES_ERR_NOT_OFFERED);
    play("return bang:2C", "play general_store:9C");
    refuse("pick bang:8C", GAMES_ERR_NOT_OFFERED);
    play("pick bang:2C");
    refuse("pick bang:2C", GAMES_ERR_NOT_OFFERED);
    given("seat 0 lucky_duke in_play=dynamite:2H", "draw bang:2C,bang:3C,bang:4C", "turn 0 start");
    refuse("pick bang:4C", GAMES_ERR_NOT_OFFERED);
}

Test(refusal, a_heal_by_anybody_but_sid)
{
    given("seat 0 life=2 hand=bang:2C,bang:3C", "seat 1 sid_ketchum life=2");
    refuse("heal", GAMES_ERR_NO_SUCH_ABILITY);
}

Test(refusal, a_draw_from_a_hand_that_jesse_cannot_rob)
{
    given("seat 0 jesse_jones hand=bang:2C", "seat 1 hand=beer:6H", "seat 2 life=0",
          "turn 0 start");
    refuse("draw 0", GAMES_ERR_TARGET_SELF);
    refuse("draw 2", GAMES_ERR_TARGET_DEAD);
    refuse("draw 3", GAMES_ERR_NOTHING_TO_TAKE);
    refuse("draw 4", GAMES_ERR_NO_SUCH_SEAT);
}

/* Of one move with each verb, all but those that answer the question get "not now". */
static void refuse_verbs_but(const char *asked)
{
    static const char *const moves[][2] = {{"play", "play beer:6H"},
                                           {"play", "play bang:2C 2"},
                                           {"play", "play panic:8D 2 hand"},
                                           {"play", "play panic:8D 2 scope:AS"},
                                           {"play", "end"},
                                           {"answer", "answer missed:2S"},
                                           {"answer", "pass"},
                                           {"discard", "discard beer:6H"},
                                           {"pick", "pick beer:6H"},
                                           {"return", "return beer:6H"},
                                           {"draw", "draw deck"}};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++)
        if (occurrences(asked, moves[i][0]) == 0)
            refuse(moves[i][1], GAMES_ERR_NOT_NOW);
}

Test(refusal, a_kind_of_move_that_is_not_asked_for)
{
    given("seat 0 kit_carlson life=1 hand=beer:6H,bang:2C,general_store:9C",
          "seat 1 jesse_jones hand=missed:2S",
          "draw beer:6H,beer:6H,beer:6H,bang:3C,bang:3C,bang:3C", "turn 0 start");
    refuse_verbs_but("return");
    play("return beer:6H");
    refuse_verbs_but("play");
    play("play bang:2C 1");
    refuse_verbs_but("answer");
    play("pass", "play general_store:9C");
    refuse_verbs_but("pick");
    play("pick beer:6H", "end");
    refuse_verbs_but("discard");
    play("discard beer:6H", "discard beer:6H", "discard beer:6H");
    refuse_verbs_but("draw");
}

Test(refusal, the_draw_of_another_character)
{
    given("seat 0 jesse_jones", "seat 1 hand=beer:6H", "discard bang:2C", "turn 0 start");
    refuse("draw discard", GAMES_ERR_NOT_NOW);
    given("seat 0 pedro_ramirez", "seat 1 hand=beer:6H", "discard bang:2C", "turn 0 start");
    refuse("draw 1", GAMES_ERR_NOT_NOW);
}

Test(refusal, a_name_that_is_no_move)
{
    static const char *const names[] = {"",
                                        "play",
                                        "shoot 1",
                                        "play bang",
                                        "play bang:1C 1",
                                        "play bang:2X 1",
                                        "play rifle:2C",
                                        "play bang:2C -1",
                                        "play bang:2C 99999999999",
                                        "play bang:2C 1 hand 2",
                                        "end now",
                                        "answer",
                                        "draw",
                                        "draw hand"};
    given("seat 0 hand=bang:2C");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        games_action action;
        cr_assert_neq(games_action_parse(table_state(), names[i], &action), GAMES_OK, "%s",
                      names[i]);
    }
}

Test(refusal, a_typed_move_with_a_field_out_of_range)
{
    given("seat 0 hand=bang:2C");
    const bang_card bang = {BANG_BANG, 2, BANG_CLUBS};
    const bang_move moves[] = {
        {.verb = (bang_verb)14},
        {.verb = BANG_VERB_PLAY},
        {.verb = BANG_VERB_PLAY_AT_SEAT, .card = bang, .target = GAMES_NOBODY},
        {.verb = BANG_VERB_PLAY_AT_SEAT, .card = {BANG_BANG, 18, BANG_CLUBS}, .target = 1},
        {.verb = BANG_VERB_PLAY_AT_CARD, .card = bang, .target = 1},
    };
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++)
        assert_status(bang_game_check(table(), moves[i]), GAMES_ERR_NOT_A_MOVE);
}
