/* Why a move is good. A reason is given only when it is true. */
#include "choices.h"

static const char *reason_in(const char *lang, const char *name)
{
    static char text[128];
    games_evaluation move = {0};
    assert_ok(games_action_parse(table_state(), name, &move.action));
    games_bot *bot = games_bot_new("hard", NULL);
    games_voice *voice = games_voice_new(lang, NULL);
    assert_ok(games_voice_set_name(voice, 0, "Sam"));
    assert_ok(games_voice_set_name(voice, 1, "Ann"));
    games_bot_reason(bot, table_state(), &move, 0, voice, text, sizeof text);
    games_voice_free(voice);
    games_bot_free(bot);
    return text;
}

#define expect_reason(move, text) cr_assert_str_eq(reason_in("en", move), text)

Test(reason, a_shot_wins_only_if_nothing_can_stop_it)
{
    given("turn 1 play", "seat 0 life=1", "seat 1 hand=bang:2C");
    expect_reason("play bang:2C 0", "It wins.");
    given("turn 1 play", "seat 0 life=1 hand=duel:8C", "seat 1 hand=bang:2C");
    expect_reason("play bang:2C 0", "Sam is the Sheriff.");
    expect_reason("end", "");
}

Test(reason, an_answer_saves_a_life_only_if_nothing_else_would)
{
    given("seat 0 hand=bang:2C", "seat 1 life=1 hand=missed:2S");
    play("play bang:2C 1");
    expect_reason("answer missed:2S", "It saves your life.");
    cr_assert_str_eq(reason_in("fr", "answer missed:2S"), "Ce coup vous sauve la vie.");
    expect_reason("pass", "");
    const char *others[] = {"seat 1 life=2 hand=missed:2S", "seat 1 life=1 hand=missed:2S,beer:6H"};
    for (int i = 0; i < 2; i++) {
        given("seat 0 hand=bang:2C", others[i]);
        play("play bang:2C 1");
        expect_reason("answer missed:2S", "");
    }
}

Test(reason, one_answer_does_not_end_a_duel_or_stop_slab)
{
    given("seat 0 hand=duel:8C", "seat 1 life=1 hand=bang:2C");
    play("play duel:8C 1");
    expect_reason("answer bang:2C", "You would die if you passed.");
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 life=1 hand=missed:2S");
    play("play bang:2C 1");
    expect_reason("answer missed:2S", "");
}

Test(reason, a_role_is_named_once_it_is_probable)
{
    given("players 7", "seat 0 hand=bang:2C");
    expect_reason("play bang:2C 1", "");
    given("turn 1 play", "seat 1 hand=bang:2C,bang:3C in_play=volcanic:10C", "seat 2 life=1",
          "seat 0 hand=duel:8C in_play=winchester:8S", "seat 3 life=1",
          "draw beer:6H,beer:7H,beer:8H,beer:9H,beer:10H,beer:JH");
    play("play bang:2C 0", "pass", "play bang:3C 0", "pass", "end", "end", "discard beer:6H", "end",
         "discard beer:8H");
    expect_reason("play duel:8C 1", "Ann is probably an Outlaw.");
    cr_assert_str_eq(reason_in("fr", "play duel:8C 1"), "Ann est probablement un Hors-la-loi.");
}

Test(reason, a_role_is_no_reason_to_harm_an_ally_or_to_help_an_enemy)
{
    const char *sheriff = "seat 0 life=2 in_play=dynamite:2H,barrel:QS";
    given("players 5", "turn 4 play", sheriff, "seat 4 hand=cat_balou:KH in_play=scope:AS");
    expect_reason("play cat_balou:KH 0 dynamite:2H", "Sam is the Sheriff.");
    expect_reason("play cat_balou:KH 0 barrel:QS", "");
    given("open", "turn 2 play", sheriff, "seat 2 hand=cat_balou:KH,bang:2C");
    expect_reason("play cat_balou:KH 0 dynamite:2H", "");
    expect_reason("play bang:2C 1", "");
    given("open", "seat 0 hand=bang:2C,cat_balou:KH in_play=dynamite:2H");
    expect_reason("play bang:2C 3", "Player 4 is a Renegade.");
    expect_reason("play cat_balou:KH 0 dynamite:2H", "");
    given("turn 3 play", "seat 0 life=1", "seat 3 hand=bang:2C");
    expect_reason("play bang:2C 0", "");
}

Test(reason, at_a_table_of_three_it_is_the_hunt)
{
    given("players 3", "turn 2 play", "seat 2 hand=bang:2C,panic:JH", "seat 1 in_play=dynamite:2H");
    expect_reason("play panic:JH 1 dynamite:2H", "");
    expect_reason("play bang:2C 1", "You win if you kill Ann.");
    expect_reason("play bang:2C 0", "");
}
