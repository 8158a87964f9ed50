/* The characters who gain cards from wounds and deaths. */
#include "games/bang/language/table.h"

Test(bart_cassidy, draws_a_card_for_a_life_point_lost)
{
    given("seat 0 hand=bang:2C", "seat 1 bart_cassidy", "draw beer:6H,beer:7H");
    play("play bang:2C 1");
    expect("seat 1 life=3 hand=beer:6H");
}

Test(bart_cassidy, draws_nothing_for_a_shot_that_misses)
{
    given("seat 0 hand=bang:2C", "seat 1 bart_cassidy hand=missed:2S", "draw beer:6H");
    play("play bang:2C 1", "answer missed:2S");
    expect("seat 1 hand=");
}

Test(bart_cassidy, draws_three_for_a_dynamite)
{
    given("seat 1 bart_cassidy in_play=dynamite:2H",
          "draw missed:2S,bang:2C,bang:3C,bang:4C,bang:5C,bang:6C,bang:7C", "turn 1 start");
    expect("seat 1 life=1 holds=5", "draw bang:7C");
}

Test(bart_cassidy, draws_for_a_dynamite_before_his_jail_is_tried)
{
    given("seat 1 bart_cassidy in_play=dynamite:2H,jail:4H",
          "draw missed:2S,beer:6H,beer:7H,beer:8H,duel:8C,bang:2C,bang:3C", "turn 1 start");
    expect("seat 1 hand=beer:6H,beer:7H,beer:8H", "asks 2 play");
}

Test(bart_cassidy, draws_for_his_own_duel)
{
    given("seat 0 bart_cassidy hand=duel:8C", "seat 1 hand=bang:2C", "draw beer:6H");
    play("play duel:8C 1", "answer bang:2C");
    expect("seat 0 life=4 hand=beer:6H");
}

Test(bart_cassidy, draws_before_the_gatling_moves_on)
{
    given("seat 0 hand=gatling:10H", "seat 1 bart_cassidy", "seat 2 in_play=barrel:QS",
          "draw duel:8C,beer:6H");
    play("play gatling:10H");
    expect("seat 1 hand=duel:8C", "seat 2 life=4");
}

Test(bart_cassidy, q17_q24_cannot_draw_the_beer_that_would_save_him)
{
    given("seat 0 hand=bang:2C", "seat 3 bart_cassidy life=1", "draw beer:6H");
    play("play bang:2C 3");
    expect("seat 3 dead hand=", "draw beer:6H");
}

Test(bart_cassidy, q17_q24_draws_once_a_beer_has_saved_him)
{
    given("seat 0 hand=bang:2C", "seat 1 bart_cassidy life=1 hand=beer:6H", "draw duel:8C,duel:JS");
    play("play bang:2C 1", "pass");
    expect("seat 1 life=1 hand=duel:8C");
}

Test(bart_cassidy, q17_q24_draws_all_three_once_beers_have_undone_a_dynamite)
{
    given("seat 1 bart_cassidy life=2 hand=beer:6H,beer:7H in_play=dynamite:2H",
          "draw missed:2S,bang:2C,bang:3C,bang:4C,bang:5C,bang:6C,bang:7C", "turn 1 start");
    expect("seat 1 life=1 holds=5", "draw bang:7C");
}

Test(el_gringo, takes_a_card_from_the_hand_of_whoever_hurts_him)
{
    given("seat 0 hand=bang:2C,beer:6H in_play=barrel:QS", "seat 1 el_gringo");
    play("play bang:2C 1");
    expect("seat 1 life=2 hand=beer:6H", "seat 0 hand= in_play=barrel:QS");
}

Test(el_gringo, takes_nothing_from_an_empty_hand)
{
    given("seat 0 hand=bang:2C in_play=barrel:QS", "seat 1 el_gringo", "draw beer:6H");
    play("play bang:2C 1");
    expect("seat 1 life=2 hand=", "seat 0 in_play=barrel:QS");
}

Test(el_gringo, takes_nothing_for_a_shot_that_misses)
{
    given("seat 0 hand=bang:2C,beer:6H", "seat 1 el_gringo hand=missed:2S");
    play("play bang:2C 1", "answer missed:2S");
    expect("seat 0 hand=beer:6H");
}

Test(el_gringo, takes_for_indians_at_any_distance_before_they_move_on)
{
    given("seat 0 hand=indians:KD,beer:6H", "seat 2 el_gringo", "seat 3 hand=bang:2C");
    play("play indians:KD");
    expect("seat 2 hand=beer:6H", "asks 3 indians");
}

Test(el_gringo, takes_for_another_players_duel)
{
    given("seat 0 hand=duel:8C,beer:6H", "seat 2 el_gringo");
    play("play duel:8C 2");
    expect("seat 2 life=2 hand=beer:6H");
}

Test(el_gringo, q21_takes_nothing_for_his_own_duel)
{
    given("seat 1 el_gringo hand=duel:8C", "seat 2 hand=bang:2C,beer:6H", "turn 1 play");
    play("play duel:8C 2", "answer bang:2C");
    expect("seat 1 life=2 hand=", "seat 2 hand=beer:6H");
}

Test(el_gringo, takes_nothing_for_a_dynamite)
{
    given("seat 0 el_gringo in_play=dynamite:2H", "seat 3 hand=beer:6H",
          "draw missed:2S,bang:2C,bang:3C", "turn 0 start");
    expect("seat 0 life=1 hand=bang:2C,bang:3C", "seat 3 hand=beer:6H");
}

Test(el_gringo, ours_takes_once_a_beer_has_saved_him)
{
    given("seat 0 hand=bang:2C,duel:8C", "seat 1 el_gringo life=1 hand=beer:6H");
    play("play bang:2C 1", "pass");
    expect("seat 1 life=1 hand=duel:8C");
}

Test(el_gringo, cannot_take_the_beer_that_would_save_him)
{
    given("seat 0 hand=bang:2C,beer:6H", "seat 3 el_gringo life=1");
    play("play bang:2C 3");
    expect("seat 3 dead hand=", "seat 0 hand=beer:6H");
}

Test(el_gringo, can_take_from_a_reward_earned_earlier_in_the_gatling)
{
    given("seat 0 hand=gatling:10H", "seat 1 life=1", "seat 2 el_gringo",
          "draw beer:6H,beer:6H,beer:6H");
    play("play gatling:10H");
    expect("seat 0 holds=2", "seat 2 hand=beer:6H");
}

Test(vulture_sam, takes_all_the_cards_of_the_dead_into_his_hand)
{
    given("seat 0 hand=bang:2C", "seat 2 vulture_sam",
          "seat 3 life=1 hand=duel:8C in_play=scope:AS,jail:4H");
    play("play bang:2C 3", "pass");
    expect("seat 2 hand=duel:8C,scope:AS,jail:4H in_play=", "seat 3 hand= in_play=",
           "discard bang:2C");
}

Test(vulture_sam, q14_does_not_take_a_dynamite_that_exploded)
{
    given("seat 1 life=1 in_play=dynamite:2H,scope:AS", "seat 3 vulture_sam",
          "draw missed:2S,bang:2C,bang:3C", "turn 1 start");
    expect("seat 3 hand=scope:AS", "discard missed:2S,dynamite:2H");
}

Test(vulture_sam, takes_a_dynamite_that_did_not_explode)
{
    given("seat 0 hand=bang:2C", "seat 2 vulture_sam", "seat 3 life=1 in_play=dynamite:2H");
    play("play bang:2C 3");
    expect("seat 2 hand=dynamite:2H");
}

Test(vulture_sam, gets_the_reward_as_well)
{
    given("seat 0 vulture_sam hand=bang:2C", "seat 1 life=1 in_play=scope:AS",
          "draw beer:6H,beer:7H,beer:8H");
    play("play bang:2C 1");
    expect("seat 0 hand=scope:AS,beer:6H,beer:7H,beer:8H");
}

Test(vulture_sam, q18_as_sheriff_loses_the_cards_of_the_deputy_he_killed)
{
    given("seat 0 vulture_sam hand=bang:2C in_play=barrel:QS", "seat 4 life=1 in_play=scope:AS");
    play("play bang:2C 4");
    expect("seat 0 hand= in_play=", "discard bang:2C,scope:AS,barrel:QS");
}

Test(vulture_sam, does_not_take_the_sheriffs_penalty)
{
    given("seat 0 hand=bang:2C,beer:6H", "seat 2 vulture_sam", "seat 4 life=1 in_play=scope:AS");
    play("play bang:2C 4");
    expect("seat 2 hand=scope:AS", "discard bang:2C,beer:6H");
}

Test(vulture_sam, collects_nothing_when_dead)
{
    given("seat 0 hand=bang:2C", "seat 2 vulture_sam life=0", "seat 3 life=1 in_play=scope:AS");
    play("play bang:2C 3");
    expect("seat 2 hand=", "discard bang:2C,scope:AS");
}

Test(vulture_sam, does_not_collect_his_own_cards)
{
    given("seat 0 hand=bang:2C", "seat 3 vulture_sam life=1 in_play=scope:AS");
    play("play bang:2C 3");
    expect("seat 3 hand= in_play=", "discard bang:2C,scope:AS");
}

Test(vulture_sam, collects_nothing_after_dying_in_the_same_gatling)
{
    given("seat 0 hand=gatling:10H", "seat 1 renegade vulture_sam life=1",
          "seat 3 life=1 in_play=scope:AS");
    play("play gatling:10H");
    expect("seat 1 hand=", "discard gatling:10H,scope:AS");
}

Test(vulture_sam, answers_a_gatling_with_a_card_that_it_has_just_brought_him)
{
    given("seat 0 hand=gatling:10H", "seat 1 renegade life=1 hand=missed:2S", "seat 2 vulture_sam");
    play("play gatling:10H", "pass", "answer missed:2S");
    expect("seat 2 life=4");
}
