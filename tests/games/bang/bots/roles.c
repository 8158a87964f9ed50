/* The bots play for their side, and guess who else is on it. */
#include "choices.h"

Test(deputy, aims_nothing_at_the_sheriff)
{
    given("players 5", "turn 4 play", "seat 0 hand=beer:6H in_play=barrel:QS", "seat 1 life=0",
          "seat 2 life=0", "seat 3 in_play=mustang:8H",
          "seat 4 life=1 hand=bang:2C,bang:3C,panic:JH");
    expect(
        "legal play bang:2C 0,play bang:3C 0,play panic:JH 0 hand,play panic:JH 0 barrel:QS,end");
    both_choose("end");
}

Test(deputy, holds_a_gatling_or_indians_that_could_kill_the_sheriff)
{
    given("players 5", "turn 4 play", "seat 0 life=1", "seat 1 life=1", "seat 2 life=1",
          "seat 3 life=1", "seat 4 hand=gatling:10H,indians:KD");
    both_choose("end");
}

Test(deputy, fires_a_gatling_that_the_sheriff_can_bear)
{
    given("players 5", "turn 4 play", "seat 1 life=1", "seat 2 life=1", "seat 3 life=1",
          "seat 4 hand=gatling:10H");
    both_choose("play gatling:10H");
}

Test(deputy, loses_a_duel_rather_than_kill_the_sheriff)
{
    given("players 5", "seat 0 life=1 hand=duel:8C", "seat 4 life=1 hand=bang:2C");
    play("play duel:8C 4");
    both_choose("pass");
}

Test(deputy, takes_the_dynamite_off_the_sheriff)
{
    given("players 5", "turn 4 play", "seat 0 life=2 in_play=dynamite:2H",
          "seat 4 hand=cat_balou:KH", "draw missed:2S,missed:3S,missed:4S");
    both_choose("play cat_balou:KH 0 dynamite:2H");
}

Test(outlaw, shoots_the_sheriff)
{
    given("players 5", "turn 1 play", "seat 0 life=1", "seat 1 hand=bang:2C");
    both_choose("play bang:2C 0");
}

Test(outlaw, does_not_kill_a_partner_for_the_reward)
{
    given("open", "turn 2 play", "seat 1 life=1", "seat 2 life=1 hand=bang:2C,bang:3C",
          "seat 3 in_play=mustang:8H");
    expect_choice("normal", "end");
}

Test(renegade, spares_the_sheriff_while_anyone_else_lives)
{
    given("turn 3 play", "seat 0 life=1", "seat 1 life=0", "seat 2 in_play=mustang:8H",
          "seat 3 life=1 hand=bang:2C,gatling:10H,indians:KD");
    both_choose("end");
    given("players 5", "turn 3 play", "seat 0 life=1", "seat 1 life=0", "seat 2 life=0",
          "seat 3 hand=bang:2C", "seat 4 life=1");
    cr_assert_str_neq(choice_of(QUICK_HARD, 1), "play bang:2C 0");
    expect_choice("normal", "play bang:2C 4");
}

Test(renegade, shoots_the_sheriff_last)
{
    given("turn 3 play", "seat 0 life=1", "seat 1 life=0", "seat 2 life=0", "seat 3 hand=bang:2C");
    both_choose("play bang:2C 0");
}

/* The Sheriff's neighbours look alike, but for what they do. */
static void given_neighbours(const char *turn)
{
    given("players 5", turn, "seat 0 life=3 hand=bang:2C", "seat 1 life=1 hand=bang:3C",
          "seat 4 life=1 hand=bang:4C");
}

Test(sheriff, shoots_whoever_shot_him_whatever_the_true_role)
{
    given_neighbours("turn 4 play");
    play("play bang:4C 0", "pass", "end");
    expect_choice("normal", "play bang:2C 4");
    given_neighbours("turn 1 play");
    play("play bang:3C 0", "pass", "end", "end", "end", "end");
    expect_choice("normal", "play bang:2C 1");
}

Test(sheriff, shoots_his_attacker_rather_than_kill_a_stranger_who_may_be_his_deputy)
{
    static const char *const sheriffs[] = {"seat 0 hand=bang:2C in_play=barrel:QS",
                                           "seat 0 hand=bang:2C",
                                           "seat 0 hand=bang:2C,bang:3C,bang:5C"};
    for (size_t i = 0; i < sizeof sheriffs / sizeof *sheriffs; i++) {
        given("players 5", "turn 4 play", sheriffs[i], "seat 1 deputy life=1", "seat 2 renegade",
              "seat 3 outlaw", "seat 4 outlaw hand=bang:4C",
              "draw missed:2C,missed:2S,missed:3C,missed:3S,missed:4C,missed:4S,missed:5C");
        play("play bang:4C 0", "pass", "end");
        expect_choice("normal", "play bang:2C 4");
    }
}

Test(sheriff, trusts_whoever_fought_his_attacker)
{
    given("players 5", "turn 2 play", "seat 0 hand=bang:2C", "seat 1 life=1", "seat 2 hand=duel:8C",
          "seat 4 life=1 hand=jail:JS");
    play("play duel:8C 0", "pass", "end", "end", "play jail:JS 2", "end");
    expect_choice("normal", "play bang:2C 1");
}

Test(sheriff, trusts_whoever_did_him_a_favour)
{
    given("players 5", "turn 4 play", "seat 0 hand=bang:2C in_play=dynamite:2H", "seat 1 life=1",
          "seat 4 life=1 hand=cat_balou:KH");
    play("play cat_balou:KH 0 dynamite:2H", "end");
    expect_choice("normal", "play bang:2C 1");
}

Test(sheriff, shoots_a_stranger_more_readily_once_the_deputy_is_dead)
{
    given("players 5", "seat 0 hand=bang:2C", "seat 1 life=0", "seat 2 life=0", "seat 3 life=1",
          "seat 4 in_play=mustang:8H");
    expect_choice("normal", "end");
    given("players 5", "seat 0 hand=bang:2C", "seat 1 life=0", "seat 2 in_play=mustang:8H",
          "seat 3 life=1", "seat 4 life=0");
    expect_choice("normal", "play bang:2C 3");
}

Test(open_game, the_roles_on_show_are_used)
{
    given("players 5", "open", "seat 0 life=1 hand=bang:2C", "seat 1 life=1 hand=duel:8C",
          "seat 4 life=1");
    both_choose("play bang:2C 1");
    given("players 5", "open", "seat 0 life=1 hand=bang:2C", "seat 1 deputy life=1",
          "seat 4 outlaw life=1 hand=duel:8C");
    both_choose("play bang:2C 4");
}

Test(open_game, the_hands_on_show_are_used)
{
    given("open", "seat 0 hand=bang:2C", "seat 1 life=1 hand=missed:2S", "seat 2 renegade",
          "seat 3 outlaw life=1 hand=scope:AS");
    expect_choice("normal", "play bang:2C 3");
    given("open", "seat 0 hand=bang:2C", "seat 1 life=1 hand=scope:AS", "seat 2 renegade",
          "seat 3 outlaw life=1 hand=missed:2S");
    expect_choice("normal", "play bang:2C 1");
}
