/* The moments at which Suzy Lafayette draws, and those at which she does not. */
#include "games/bang/language/table.h"

Test(suzy_lafayette, ours_draws_when_a_position_is_loaded)
{
    given("seat 2 suzy_lafayette", "draw beer:6H,beer:7H");
    expect("seat 2 hand=beer:6H");
}

Test(suzy_lafayette, ours_draws_on_loading_before_the_turn_starts)
{
    given("seat 2 suzy_lafayette", "draw beer:6H,bang:2C,bang:3C", "turn 0 start");
    expect("seat 2 hand=beer:6H", "seat 0 hand=bang:2C,bang:3C");
}

Test(suzy_lafayette, draws_nothing_while_she_holds_a_card)
{
    given("seat 0 suzy_lafayette hand=barrel:QS,scope:AS", "draw beer:6H");
    play("play barrel:QS");
    expect("seat 0 hand=scope:AS");
}

Test(suzy_lafayette, draws_each_time_that_she_plays_her_last_card)
{
    given("seat 0 suzy_lafayette hand=barrel:QS", "draw beer:6H,beer:7H");
    play("play barrel:QS", "play beer:6H");
    expect("seat 0 hand=beer:7H");
}

Test(suzy_lafayette, ours_waits_until_her_shot_is_answered)
{
    given("seat 0 suzy_lafayette hand=bang:2C", "seat 1 hand=missed:2S in_play=barrel:QS",
          "draw duel:8C,beer:6H");
    play("play bang:2C 1");
    expect("seat 0 hand=");
    play("answer missed:2S");
    expect("seat 0 hand=beer:6H");
}

Test(suzy_lafayette, draws_after_answering_with_her_last_card)
{
    given("seat 0 hand=bang:2C", "seat 1 suzy_lafayette hand=missed:2S", "draw beer:6H,beer:7H");
    play("play bang:2C 1", "answer missed:2S");
    expect("seat 1 life=4 hand=beer:6H");
}

Test(suzy_lafayette, ours_waits_for_every_target_of_a_gatling)
{
    given("seat 0 hand=gatling:10H", "seat 1 suzy_lafayette hand=missed:2S",
          "seat 3 hand=missed:3S", "draw beer:6H");
    play("play gatling:10H", "answer missed:2S");
    expect("seat 1 hand=", "asks 3 shot");
    play("pass");
    expect("seat 1 hand=beer:6H");
}

Test(suzy_lafayette, ours_waits_for_the_indians_after_her_last_beer_saves_her)
{
    given("seat 0 hand=indians:KD", "seat 1 suzy_lafayette life=1 hand=beer:6H",
          "seat 2 hand=bang:2C", "draw duel:8C");
    play("play indians:KD", "pass");
    expect("seat 1 life=1 hand=");
    play("pass");
    expect("seat 1 hand=duel:8C");
}

Test(suzy_lafayette, q22_draws_nothing_during_a_duel)
{
    given("seat 0 hand=duel:8C,bang:2C", "seat 1 suzy_lafayette hand=bang:3C", "draw bang:4C");
    play("play duel:8C 1", "answer bang:3C");
    expect("seat 1 hand=");
    play("answer bang:2C");
    expect("seat 1 life=3 hand=bang:4C", "asks 0 play");
}

Test(suzy_lafayette, q22_loses_a_duel_that_was_her_last_card)
{
    given("seat 0 suzy_lafayette hand=duel:8C", "seat 1 hand=bang:2C", "draw bang:3C");
    play("play duel:8C 1", "answer bang:2C");
    expect("seat 0 life=4 hand=bang:3C");
}

Test(suzy_lafayette, draws_nothing_once_dead)
{
    given("seat 0 hand=duel:8C,bang:2C", "seat 3 suzy_lafayette life=1 hand=bang:3C",
          "draw beer:6H");
    play("play duel:8C 3", "answer bang:3C", "answer bang:2C");
    expect("seat 3 dead hand=", "draw beer:6H");
    given("seat 3 suzy_lafayette life=0", "draw beer:6H");
    expect("seat 3 hand=");
}

Test(suzy_lafayette, ours_gets_no_extra_card_when_her_last_one_brings_her_some)
{
    given("seat 0 suzy_lafayette hand=stagecoach:9S", "draw bang:2C,bang:3C,bang:4C");
    play("play stagecoach:9S");
    expect("seat 0 holds=2");
    given("seat 0 suzy_lafayette hand=panic:8D", "seat 1 hand=beer:6H", "draw bang:2C");
    play("play panic:8D 1 hand");
    expect("seat 0 hand=beer:6H");
    given("seat 0 suzy_lafayette hand=general_store:9C",
          "draw beer:6H,bang:2C,bang:2C,bang:2C,bang:3C");
    play("play general_store:9C", "pick beer:6H");
    expect("seat 0 hand=beer:6H");
}

Test(suzy_lafayette, ours_gets_no_extra_card_before_a_reward)
{
    given("seat 0 suzy_lafayette hand=bang:2C", "seat 1 life=1",
          "draw beer:6H,beer:7H,beer:8H,beer:9H");
    play("play bang:2C 1");
    expect("seat 0 holds=3");
}

Test(suzy_lafayette, ours_draws_after_the_sheriffs_penalty)
{
    given("seat 0 suzy_lafayette hand=bang:2C,duel:8C", "seat 4 life=1", "draw beer:6H,beer:7H");
    play("play bang:2C 4");
    expect("seat 0 hand=beer:6H");
}

Test(suzy_lafayette, draws_after_a_panic_or_a_cat_balou)
{
    given("seat 0 hand=panic:8D,cat_balou:9D", "seat 1 suzy_lafayette hand=duel:8C",
          "draw beer:6H,beer:7H");
    play("play panic:8D 1 hand", "play cat_balou:9D 1 hand");
    expect("seat 0 hand=duel:8C", "seat 1 hand=beer:7H");
}

Test(suzy_lafayette, ours_draws_after_a_dynamite)
{
    given("seat 1 suzy_lafayette life=3 hand=beer:6H in_play=dynamite:2H",
          "draw missed:2S,bang:2C,bang:3C,bang:4C,bang:5C", "turn 1 start");
    expect("seat 1 life=1 hand=bang:2C,bang:3C,bang:4C");
}

Test(suzy_lafayette, ours_draws_after_a_dynamite_and_before_her_jail)
{
    given("seat 1 suzy_lafayette life=3 hand=beer:6H in_play=dynamite:2H,jail:4H",
          "draw missed:2S,beer:7H,duel:8C,bang:2C,bang:3C", "turn 1 start");
    expect("seat 1 hand=beer:7H", "asks 2 play");
}

Test(suzy_lafayette, ours_draws_after_jesses_steal_and_before_his_second_card)
{
    given("seat 0 jesse_jones", "seat 1 suzy_lafayette hand=beer:6H", "draw bang:2C,bang:3C",
          "turn 0 start");
    play("draw 1");
    expect("seat 1 hand=bang:2C", "seat 0 hand=beer:6H,bang:3C");
}

Test(suzy_lafayette, ours_draws_between_two_missed_against_slab)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 suzy_lafayette hand=missed:2S",
          "draw missed:3S,beer:6H");
    play("play bang:2C 1", "answer missed:2S");
    expect("seat 1 hand=missed:3S", "asks 1 shot count=1");
    play("answer missed:3S");
    expect("seat 1 life=4 hand=beer:6H");
}

Test(suzy_lafayette, ours_can_be_saved_by_a_beer_drawn_against_slab)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 suzy_lafayette life=1 hand=missed:2S",
          "draw beer:6H,duel:8C");
    play("play bang:2C 1", "answer missed:2S", "pass");
    expect("seat 1 life=1 hand=duel:8C");
}

Test(suzy_lafayette, ours_draws_before_el_gringo_takes_and_again_after)
{
    given("seat 0 suzy_lafayette hand=bang:2C", "seat 1 el_gringo", "draw beer:6H,beer:7H,beer:8H");
    play("play bang:2C 1");
    expect("seat 1 hand=beer:6H", "seat 0 hand=beer:7H");
}

Test(suzy_lafayette, ours_draws_for_el_gringo_in_a_gatling_and_then_waits_for_its_end)
{
    given("seat 0 suzy_lafayette hand=gatling:10H", "seat 1 el_gringo", "seat 2 hand=missed:2S",
          "draw beer:6H,beer:7H");
    play("play gatling:10H");
    expect("seat 1 hand=beer:6H", "seat 0 hand=");
    play("pass");
    expect("seat 0 hand=beer:7H");
}

Test(suzy_lafayette, ours_draws_nothing_for_an_el_gringo_who_dies)
{
    given("seat 0 suzy_lafayette hand=bang:2C", "seat 1 el_gringo life=1",
          "draw beer:6H,beer:7H,beer:8H,beer:9H");
    play("play bang:2C 1");
    expect("seat 0 holds=3", "draw beer:9H");
}

Test(suzy_lafayette, ours_draws_after_bart_whom_she_has_hurt)
{
    given("seat 0 suzy_lafayette hand=bang:2C", "seat 1 bart_cassidy", "draw beer:6H,beer:7H");
    play("play bang:2C 1");
    expect("seat 1 hand=beer:6H", "seat 0 hand=beer:7H");
}

Test(suzy_lafayette, ours_waits_for_the_next_moment_if_no_card_comes)
{
    given("seat 0 hand=beer:6H", "seat 2 suzy_lafayette");
    expect("seat 2 hand=");
    play("play beer:6H");
    expect("seat 2 hand=beer:6H");
}

Test(suzy_lafayette, ours_a_discard_or_a_new_turn_is_not_a_moment)
{
    given("seat 0 life=1 hand=beer:6H,beer:6H,beer:6H,beer:6H", "seat 2 suzy_lafayette");
    play("end", "discard beer:6H", "discard beer:6H", "discard beer:6H");
    expect("seat 2 hand=", "draw beer:6H");
    play("play beer:6H");
    expect("seat 2 hand=beer:6H");
}

Test(suzy_lafayette, ours_being_shot_is_not_a_moment)
{
    given("seat 0 hand=bang:2C", "seat 1 suzy_lafayette");
    play("play bang:2C 1");
    expect("seat 1 life=3 hand=bang:2C", "asks 0 play");
}

Test(suzy_lafayette, ours_a_barrels_success_against_slab_is_not_a_moment_without_a_hand)
{
    given("seat 0 slab_the_killer hand=bang:QH", "seat 1 suzy_lafayette in_play=barrel:QS");
    play("play bang:QH 1");
    expect("seat 1 life=3 hand=bang:QH", "asks 0 play");
}
