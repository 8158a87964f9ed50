/* The characters who draw in their own way. */
#include "games/bang/language/table.h"

Test(black_jack, draws_a_third_card_if_the_second_is_red)
{
    given("seat 0 black_jack", "draw bang:2C,beer:6H,duel:QD,scope:AS", "turn 0 start");
    expect("seat 0 hand=bang:2C,beer:6H,duel:QD", "draw scope:AS");
    given("seat 0 black_jack", "draw bang:2C,bang:2D,beer:6H,scope:AS", "turn 0 start");
    expect("seat 0 hand=bang:2C,bang:2D,beer:6H");
}

Test(black_jack, draws_no_more_if_the_second_is_black)
{
    given("seat 0 black_jack", "draw beer:6H,bang:2C,beer:7H", "turn 0 start");
    expect("seat 0 hand=beer:6H,bang:2C");
    given("seat 0 black_jack", "draw beer:6H,missed:2S,beer:7H", "turn 0 start");
    expect("seat 0 hand=beer:6H,missed:2S");
}

Test(black_jack, shows_only_the_second_whatever_its_colour)
{
    given("seat 0 black_jack", "draw bang:2C,beer:6H,duel:QD", "turn 0 start");
    expect_seen_by(2, "seat 0 hand=beer:6H");
    given("seat 0 black_jack", "draw bang:2C,missed:2S,duel:QD", "turn 0 start");
    expect_seen_by(GAMES_NOBODY, "seat 0 hand=missed:2S");
}

Test(black_jack, draws_like_anybody_outside_step_two)
{
    given("seat 0 black_jack hand=stagecoach:9S", "draw beer:6H,beer:7H,beer:8H");
    play("play stagecoach:9S");
    expect_seen_by(1, "seat 0 holds=2 hand=");
}

Test(jesse_jones, may_take_his_first_card_from_a_hand_at_any_distance)
{
    given("seat 0 jesse_jones hand=duel:8C", "seat 2 hand=beer:6H", "seat 3 in_play=barrel:QS",
          "draw bang:2C,bang:3C", "turn 0 start");
    expect("asks 0 draw_hand", "legal draw deck,draw 2");
    play("draw 2");
    expect("seat 0 hand=duel:8C,beer:6H,bang:2C", "seat 2 hand=", "draw bang:3C", "asks 0 play");
}

Test(jesse_jones, may_draw_both_from_the_deck)
{
    given("seat 0 jesse_jones", "seat 2 hand=beer:6H", "draw bang:2C,bang:3C", "turn 0 start");
    play("draw deck");
    expect("seat 0 hand=bang:2C,bang:3C", "seat 2 hand=beer:6H");
}

Test(jesse_jones, is_not_asked_with_nothing_to_take)
{
    given("seat 0 jesse_jones hand=beer:6H", "seat 1 in_play=barrel:QS", "draw bang:2C,bang:3C",
          "turn 0 start");
    expect("seat 0 holds=3", "asks 0 play");
}

Test(jesse_jones, takes_nothing_from_jail)
{
    given("seat 1 jesse_jones in_play=jail:4H", "seat 0 hand=beer:6H",
          "draw missed:2S,bang:2C,bang:3C", "turn 1 start");
    expect("asks 2 play", "seat 1 hand=");
}

Test(kit_carlson, keeps_two_of_three_and_puts_one_back_on_top)
{
    given("seat 0 kit_carlson hand=scope:AS", "draw bang:2C,beer:6H,duel:8C,jail:4H",
          "turn 0 start");
    expect("asks 0 return", "legal return bang:2C,return beer:6H,return duel:8C", "draw jail:4H");
    play("return beer:6H");
    expect("seat 0 hand=scope:AS,bang:2C,duel:8C", "draw beer:6H,jail:4H", "offered",
           "asks 0 play");
}

Test(kit_carlson, alone_sees_his_three_cards)
{
    given("seat 0 kit_carlson", "draw bang:2C,beer:6H,duel:8C,jail:4H", "turn 0 start");
    expect_seen_by(0, "offered bang:2C,beer:6H,duel:8C");
    expect_seen_by(1, "offered", "legal");
    expect_seen_by(GAMES_NOBODY, "offered", "legal");
    play("return beer:6H");
    expect_seen_by(0, "draw beer:6H");
    expect_seen_by(1, "draw", "seat 0 hand=");
}

Test(kit_carlson, is_asked_even_about_three_identical_cards)
{
    given("seat 0 kit_carlson", "draw bang:2C,bang:2C,bang:2C", "turn 0 start");
    expect("asks 0 return", "legal return bang:2C");
    play("return bang:2C");
    expect("seat 0 hand=bang:2C,bang:2C", "draw bang:2C");
}

Test(kit_carlson, draws_like_anybody_outside_step_two)
{
    given("seat 0 kit_carlson hand=stagecoach:9S", "draw bang:2C,beer:6H,duel:8C");
    play("play stagecoach:9S");
    expect("seat 0 hand=bang:2C,beer:6H", "asks 0 play");
}

Test(pedro_ramirez, may_take_his_first_card_from_the_top_of_the_discards)
{
    given("seat 0 pedro_ramirez", "draw bang:2C,bang:3C", "discard duel:8C,beer:6H",
          "turn 0 start");
    expect("asks 0 draw_discard", "legal draw deck,draw discard");
    play("draw discard");
    expect("seat 0 hand=beer:6H,bang:2C", "discard duel:8C", "draw bang:3C", "asks 0 play");
}

Test(pedro_ramirez, may_draw_both_from_the_deck)
{
    given("seat 0 pedro_ramirez", "draw bang:2C,bang:3C", "discard beer:6H", "turn 0 start");
    play("draw deck");
    expect("seat 0 hand=bang:2C,bang:3C", "discard beer:6H");
}

Test(pedro_ramirez, is_not_asked_with_nothing_to_take)
{
    given("seat 0 pedro_ramirez", "draw bang:2C,bang:3C", "turn 0 start");
    expect("seat 0 hand=bang:2C,bang:3C", "asks 0 play");
}

Test(pedro_ramirez, ours_can_take_the_jail_that_he_has_just_left)
{
    given("seat 1 pedro_ramirez in_play=jail:10S", "draw beer:6H,bang:2C", "turn 1 start");
    play("draw discard");
    expect("seat 1 hand=jail:10S,bang:2C");
}

Test(pedro_ramirez, ours_can_take_the_dynamite_that_has_just_hurt_him)
{
    given("seat 1 pedro_ramirez in_play=dynamite:2H", "draw missed:2S,bang:2C", "turn 1 start");
    play("draw discard");
    expect("seat 1 life=1 hand=dynamite:2H,bang:2C");
}

Test(lucky_duke, picks_one_of_two_flips_for_a_barrel)
{
    given("seat 0 hand=bang:2C", "seat 1 lucky_duke in_play=barrel:QS",
          "draw missed:2S,beer:6H,duel:8C");
    play("play bang:2C 1");
    expect("asks 1 flip cause=barrel", "legal pick missed:2S,pick beer:6H", "turn 0");
    expect_seen_by(2, "offered missed:2S,beer:6H");
    play("pick beer:6H");
    expect("seat 1 life=4 hand=", "draw duel:8C", "asks 0 play");
}

Test(lucky_duke, ours_his_pick_lands_on_top_of_the_other_card)
{
    given("seat 0 hand=bang:2C", "seat 1 lucky_duke in_play=barrel:QS", "draw missed:2S,beer:6H");
    play("play bang:2C 1", "pick missed:2S");
    expect("seat 1 life=3", "discard bang:2C,beer:6H,missed:2S");
    given("seat 0 hand=bang:2C", "seat 1 lucky_duke in_play=barrel:QS", "draw missed:2S,beer:6H");
    play("play bang:2C 1", "pick beer:6H");
    expect("seat 1 life=4", "discard bang:2C,missed:2S,beer:6H");
}

Test(lucky_duke, may_still_answer_after_a_bad_pick)
{
    given("seat 0 hand=bang:2C", "seat 1 lucky_duke hand=missed:4S in_play=barrel:QS",
          "draw missed:2S,missed:3S");
    play("play bang:2C 1", "pick missed:2S", "answer missed:4S");
    expect("seat 1 life=4");
}

Test(lucky_duke, picks_for_a_dynamite_and_then_for_a_jail)
{
    given("seat 1 lucky_duke in_play=jail:4H,dynamite:2H",
          "draw missed:2S,duel:8C,beer:6H,duel:JS,bang:2C,bang:3C", "turn 1 start");
    expect("asks 1 flip cause=dynamite");
    play("pick duel:8C");
    expect("asks 1 flip cause=jail", "seat 2 in_play=dynamite:2H");
    play("pick beer:6H");
    expect("seat 1 life=4 hand=bang:2C,bang:3C",
           "discard missed:2S,duel:8C,duel:JS,beer:6H,jail:4H");
}

Test(lucky_duke, may_pick_the_explosion)
{
    given("seat 1 lucky_duke in_play=dynamite:2H", "draw missed:2S,beer:6H,bang:2C,bang:3C",
          "turn 1 start");
    play("pick missed:2S");
    expect("seat 1 life=1", "discard beer:6H,missed:2S,dynamite:2H");
}

Test(lucky_duke, may_pick_to_stay_in_jail)
{
    given("seat 1 lucky_duke in_play=jail:4H", "draw missed:2S,beer:6H,bang:2C,bang:3C",
          "turn 1 start");
    play("pick missed:2S");
    expect("asks 2 play");
}

Test(lucky_duke, is_not_asked_about_identical_flips)
{
    given("seat 0 hand=bang:2C", "seat 1 lucky_duke in_play=barrel:QS", "draw beer:6H,beer:6H");
    play("play bang:2C 1");
    expect("seat 1 life=4", "discard bang:2C,beer:6H,beer:6H", "asks 0 play");
}

Test(lucky_duke, picks_in_the_middle_of_a_gatling_which_then_goes_on)
{
    given("seat 0 hand=gatling:10H", "seat 1 lucky_duke in_play=barrel:QS",
          "seat 2 in_play=barrel:KS", "draw missed:2S,beer:6H,duel:8C,beer:7H");
    play("play gatling:10H", "pick beer:6H");
    expect("seat 1 life=4", "seat 2 life=3", "seat 3 life=3", "draw beer:7H");
}

Test(lucky_duke, gets_one_success_at_most_against_slab)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 lucky_duke in_play=barrel:QS",
          "draw beer:6H,beer:7H");
    play("play bang:2C 1", "pick beer:6H");
    expect("seat 1 life=3");
}
