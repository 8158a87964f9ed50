/* The orange cards that hurt, and their answers. */
#include "games/bang/language/table.h"

Test(bang, costs_an_unanswering_target_one_life)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=missed:2S");
    play("play bang:2C 1");
    expect("asks 1 shot other=0 cause=bang count=1", "legal answer missed:2S,pass", "seat 1 life=4",
           "turn 0");
    play("pass");
    expect("seat 1 life=3 hand=missed:2S", "asks 0 play");
}

Test(bang, is_discarded_before_its_effect)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=missed:2S");
    play("play bang:2C 1");
    expect("seat 0 hand=", "discard bang:2C");
}

Test(bang, reaches_only_the_two_neighbours_without_a_weapon)
{
    given("seat 0 hand=bang:2C");
    expect("legal play bang:2C 1,play bang:2C 3,end");
    refuse("play bang:2C 2", GAMES_ERR_TARGET_TOO_FAR);
}

Test(bang, ours_cannot_be_played_with_nobody_in_range)
{
    given("seat 0 hand=bang:2C", "seat 1 in_play=mustang:8H", "seat 3 in_play=mustang:9H");
    expect("legal end");
    refuse("play bang:2C", GAMES_ERR_NEEDS_TARGET);
}

Test(bang, counts_for_the_turn_even_when_missed)
{
    given("seat 0 hand=bang:2C,bang:3C", "seat 1 hand=missed:2S");
    play("play bang:2C 1", "answer missed:2S");
    expect("bangs 1", "legal end");
    refuse("play bang:3C 3", GAMES_ERR_SECOND_BANG);
}

Test(missed, stops_a_shot)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=missed:2S,missed:3S");
    play("play bang:2C 1", "answer missed:3S");
    expect("seat 1 life=4 hand=missed:2S", "discard bang:2C,missed:3S", "asks 0 play");
}

Test(missed, is_only_an_answer)
{
    given("seat 0 hand=missed:2S");
    expect("legal end");
    refuse("play missed:2S", GAMES_ERR_ONLY_AN_ANSWER);
    refuse("play missed:2S 1", GAMES_ERR_ONLY_AN_ANSWER);
}

Test(missed, is_the_only_answer_to_a_shot)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=bang:3C,beer:6H");
    play("play bang:2C 1");
    refuse("answer bang:3C", GAMES_ERR_WRONG_ANSWER);
    refuse("answer beer:6H", GAMES_ERR_WRONG_ANSWER);
}

Test(gatling, shoots_every_other_player_at_any_distance)
{
    given("seat 0 hand=gatling:10H", "seat 3 in_play=mustang:8H", "players 7");
    play("play gatling:10H");
    expect("seat 0 life=5", "seat 1 life=3", "seat 2 life=3", "seat 3 life=3", "seat 4 life=3",
           "seat 5 life=3", "seat 6 life=3", "asks 0 play");
}

Test(gatling, goes_in_turn_order_starting_after_the_shooter)
{
    given("seat 0 hand=missed:2S", "seat 1 hand=missed:3S", "seat 2 hand=gatling:10H",
          "seat 3 hand=missed:4S", "turn 2 play");
    play("play gatling:10H");
    expect("asks 3 shot other=2 cause=gatling count=1");
    play("pass");
    expect("seat 3 life=3", "asks 0 shot");
    play("answer missed:2S");
    expect("asks 1 shot");
    play("pass");
    expect("seat 0 life=5", "seat 1 life=3", "seat 2 life=4", "asks 2 play");
}

Test(gatling, skips_the_dead)
{
    given("seat 0 hand=gatling:10H", "seat 1 life=0", "seat 2 hand=missed:2S");
    play("play gatling:10H");
    expect("asks 2 shot", "seat 1 dead life=0");
}

Test(gatling, meets_each_barrel_in_its_turn)
{
    given("seat 0 hand=gatling:10H", "seat 1 hand=missed:2S", "seat 2 in_play=barrel:QS",
          "seat 3 in_play=barrel:KS", "draw beer:6H,duel:8C");
    play("play gatling:10H");
    expect("draw beer:6H,duel:8C");
    play("pass");
    expect("seat 2 life=4", "seat 3 life=3", "discard gatling:10H,beer:6H,duel:8C");
}

Test(gatling, q3_does_not_use_up_the_bang_of_the_turn)
{
    given("seat 0 hand=gatling:10H,bang:2C");
    play("play gatling:10H");
    expect("bangs 0");
    play("play bang:2C 1");
    expect("seat 1 life=2");
}

Test(gatling, q3_may_follow_a_bang)
{
    given("seat 0 hand=gatling:10H,gatling:9H,bang:2C");
    play("play bang:2C 1", "play gatling:10H", "play gatling:9H");
    expect("seat 1 life=1", "seat 2 life=2");
}

Test(gatling, q3_answers_neither_indians_nor_a_duel)
{
    given("seat 0 hand=indians:KD,duel:8C", "seat 1 hand=gatling:10H");
    play("play indians:KD");
    refuse("answer gatling:10H", GAMES_ERR_WRONG_ANSWER);
    play("pass", "play duel:8C 1");
    refuse("answer gatling:10H", GAMES_ERR_WRONG_ANSWER);
}

Test(indians, a_player_who_answers_is_not_hurt)
{
    given("seat 0 hand=indians:KD", "seat 1 hand=bang:2C,bang:3C", "seat 3 hand=bang:4C");
    play("play indians:KD");
    expect("asks 1 indians other=0 cause=indians", "legal answer bang:2C,answer bang:3C,pass");
    play("answer bang:2C", "answer bang:4C");
    expect("seat 0 life=5", "seat 1 life=4 hand=bang:3C", "seat 2 life=3", "seat 3 life=4",
           "asks 0 play");
    expect("discard indians:KD,bang:2C,bang:4C");
}

Test(indians, go_in_turn_order_starting_after_the_player)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=bang:3C", "seat 2 hand=indians:KD,bang:5C",
          "seat 3 hand=bang:4C", "turn 2 play");
    play("play indians:KD");
    expect("asks 3 indians other=2");
    play("pass");
    expect("asks 0 indians", "seat 3 life=3 hand=bang:4C");
    play("pass");
    expect("asks 1 indians");
    play("pass");
    expect("asks 2 play", "seat 2 life=4");
}

Test(indians, are_not_stopped_by_a_missed)
{
    given("seat 0 hand=indians:KD", "seat 1 hand=missed:2S");
    play("play indians:KD");
    expect("legal pass");
    refuse("answer missed:2S", GAMES_ERR_WRONG_ANSWER);
}

Test(indians, are_not_stopped_by_a_barrel)
{
    given("seat 0 hand=indians:KD", "seat 1 in_play=barrel:QS", "seat 2 jourdonnais",
          "draw beer:6H");
    play("play indians:KD");
    expect("seat 1 life=3", "seat 2 life=3", "draw beer:6H");
}

Test(indians, and_their_answers_are_not_the_bang_of_the_turn)
{
    given("seat 0 hand=indians:KD,bang:2C", "seat 1 hand=bang:3C");
    play("play indians:KD", "answer bang:3C", "play bang:2C 1");
    expect("seat 1 life=3", "bangs 1");
}

Test(duel, reaches_any_other_player)
{
    given("seat 0 hand=duel:8C", "seat 2 in_play=mustang:8H");
    expect("legal play duel:8C 1,play duel:8C 2,play duel:8C 3,end");
    play("play duel:8C 2");
    expect("seat 2 life=3", "seat 0 life=5");
}

Test(duel, alternates_starting_with_the_target)
{
    given("seat 0 hand=duel:8C,bang:2C", "seat 2 hand=bang:3C,bang:4C");
    play("play duel:8C 2");
    expect("asks 2 duel other=0 cause=duel");
    play("answer bang:3C");
    expect("asks 0 duel other=2 cause=duel");
    play("answer bang:2C");
    expect("asks 2 duel other=0");
    play("pass");
    expect("seat 2 life=3 hand=bang:4C", "seat 0 life=5", "discard duel:8C,bang:3C,bang:2C",
           "asks 0 play");
}

Test(duel, can_be_lost_by_the_one_who_played_it)
{
    given("seat 0 hand=duel:8C", "seat 1 hand=bang:2C");
    play("play duel:8C 1", "answer bang:2C");
    expect("seat 0 life=4", "seat 1 life=4", "asks 0 play");
}

Test(duel, is_stopped_by_neither_a_barrel_nor_a_missed)
{
    given("seat 0 hand=duel:8C", "seat 1 jourdonnais hand=missed:2S in_play=barrel:QS",
          "draw beer:6H");
    play("play duel:8C 1");
    refuse("answer missed:2S", GAMES_ERR_WRONG_ANSWER);
    play("pass");
    expect("seat 1 life=3", "draw beer:6H");
}

Test(duel, q6_its_answers_leave_the_bang_of_the_turn)
{
    given("seat 0 hand=duel:8C,bang:2C,bang:3C", "seat 1 hand=bang:4C");
    play("play duel:8C 1", "answer bang:4C", "answer bang:2C");
    expect("bangs 0");
    play("play bang:3C 1");
    expect("seat 1 life=2");
}

Test(duel, q6_can_be_answered_after_the_bang_of_the_turn)
{
    given("seat 0 hand=duel:8C,bang:2C,bang:3C", "seat 1 hand=bang:4C");
    play("play bang:2C 3", "play duel:8C 1", "answer bang:4C", "answer bang:3C");
    expect("seat 0 life=5", "seat 1 life=3", "bangs 1");
}
