/* Plain good sense with the cards. */
#include "choices.h"

Test(cards, draws_before_it_shoots)
{
    given("turn 1 play", "seat 1 hand=bang:2C,stagecoach:9S", "draw beer:6H,beer:7H");
    both_choose("play stagecoach:9S");
}

Test(cards, takes_up_the_weapon_that_reaches_the_sheriff)
{
    given("turn 2 play", "seat 0 life=1", "seat 2 hand=bang:2C,schofield:JC");
    both_choose("play schofield:JC");
}

Test(cards, drinks_only_when_it_helps)
{
    given("seat 0 life=2 hand=beer:6H");
    expect_choice("normal", "play beer:6H");
    given("seat 0 hand=beer:6H");
    expect_choice("normal", "end");
    given("seat 0 life=2 hand=beer:6H", "seat 1 life=0", "seat 2 life=0");
    expect_choice("normal", "end");
}

Test(cards, answers_to_save_its_life)
{
    given("turn 1 play", "seat 0 life=1 hand=missed:2S", "seat 1 hand=bang:2C");
    play("play bang:2C 0");
    both_choose("answer missed:2S");
}

Test(cards, wastes_no_single_missed_on_slab)
{
    given("turn 1 play", "seat 0 hand=missed:2S", "seat 1 slab_the_killer hand=bang:2C");
    play("play bang:2C 0");
    expect_choice("normal", "pass");
}

Test(cards, discards_what_it_cannot_use)
{
    given("seat 0 life=1 hand=missed:2S,barrel:KS in_play=barrel:QS");
    play("end");
    expect_choice("normal", "discard barrel:KS");
}

Test(cards, lucky_duke_picks_the_flip_that_saves_him)
{
    given("turn 0 start", "seat 0 lucky_duke in_play=dynamite:2H", "draw missed:9S,missed:10S");
    both_choose("pick missed:10S");
    given("turn 1 start", "seat 1 lucky_duke in_play=jail:JS", "draw bang:2C,bang:QH");
    both_choose("pick bang:QH");
}

Test(cards, a_stagecoach_is_not_played_to_draw_itself)
{
    given("seat 0 hand=stagecoach:9S");
    expect_choice("normal", "end");
}

static void given_suzy_with_a_winchester(const char *seat)
{
    given(seat, "seat 1 outlaw", "seat 2 sheriff in_play=mustang:8H", "turn 0 play",
          "draw missed:2C,missed:2S,missed:3C,missed:3S,missed:4C,missed:4S,missed:5C,missed:5S");
}

Test(cards, suzy_takes_up_a_worse_weapon_only_to_draw_a_card)
{
    given_suzy_with_a_winchester(
        "seat 0 outlaw suzy_lafayette hand=schofield:JC,remington:KC in_play=winchester:8S");
    expect_choice("normal", "end");
    given_suzy_with_a_winchester(
        "seat 0 outlaw suzy_lafayette hand=missed:6S,remington:KC in_play=winchester:8S");
    expect_choice("normal", "end");
    given_suzy_with_a_winchester(
        "seat 0 outlaw suzy_lafayette hand=remington:KC in_play=winchester:8S");
    expect_choice("normal", "play remington:KC");
}
