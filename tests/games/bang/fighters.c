/* The characters who shoot or dodge in their own way. */
#include "games/bang/language/table.h"

Test(calamity_janet, shoots_with_a_missed_within_range)
{
    given("seat 0 calamity_janet hand=missed:2S", "seat 1 hand=missed:3S");
    expect("legal play missed:2S 1,play missed:2S 3,end");
    refuse("play missed:2S 2", GAMES_ERR_TARGET_TOO_FAR);
    refuse("play missed:2S", GAMES_ERR_NEEDS_TARGET);
    play("play missed:2S 1");
    expect("asks 1 shot other=0 count=1");
    play("pass");
    expect("seat 1 life=3", "discard missed:2S");
}

Test(calamity_janet, has_one_shot_a_turn_with_either_card)
{
    given("seat 0 calamity_janet hand=missed:2S,missed:3S,bang:2C");
    play("play missed:2S 1");
    expect("bangs 1");
    refuse("play bang:2C 1", GAMES_ERR_SECOND_BANG);
    refuse("play missed:3S 1", GAMES_ERR_SECOND_BANG);
    given("seat 0 calamity_janet hand=missed:2S,bang:2C");
    play("play bang:2C 1");
    refuse("play missed:2S 1", GAMES_ERR_SECOND_BANG);
}

Test(calamity_janet, fires_every_missed_through_a_volcanic)
{
    given("seat 0 calamity_janet hand=missed:2S,missed:3S in_play=volcanic:10C");
    play("play missed:2S 1", "play missed:3S 1");
    expect("seat 1 life=2");
}

Test(calamity_janet, her_missed_meets_a_barrel_like_any_shot)
{
    given("seat 0 calamity_janet hand=missed:2S", "seat 1 in_play=barrel:QS", "draw beer:6H");
    play("play missed:2S 1");
    expect("seat 1 life=4");
}

Test(calamity_janet, q20_answers_a_shot_and_a_gatling_with_a_bang)
{
    given("seat 0 hand=bang:2C,gatling:10H",
          "seat 1 calamity_janet hand=bang:3C,bang:4C,missed:2S,beer:6H");
    play("play bang:2C 1");
    expect("legal answer bang:3C,answer bang:4C,answer missed:2S,pass");
    play("answer bang:3C", "play gatling:10H", "answer bang:4C");
    expect("seat 1 life=4");
}

Test(calamity_janet, q20_answers_indians_and_a_duel_with_a_missed)
{
    given("seat 0 hand=indians:KD,duel:8C", "seat 1 calamity_janet hand=missed:2S,missed:3S");
    play("play indians:KD", "answer missed:2S", "play duel:8C 1", "answer missed:3S");
    expect("seat 1 life=4", "seat 0 life=4");
}

Test(calamity_janet, q20_mixes_both_cards_against_slab)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 calamity_janet hand=bang:3C,missed:2S");
    play("play bang:2C 1", "answer bang:3C", "answer missed:2S");
    expect("seat 1 life=4");
}

Test(calamity_janet, lends_her_ability_to_no_opponent)
{
    given("seat 0 calamity_janet hand=missed:2S,duel:8C", "seat 1 hand=bang:2C,missed:3S");
    play("play missed:2S 1");
    refuse("answer bang:2C", GAMES_ERR_WRONG_ANSWER);
    play("pass", "play duel:8C 1");
    refuse("answer missed:3S", GAMES_ERR_WRONG_ANSWER);
}

Test(jourdonnais, has_a_built_in_barrel)
{
    given("seat 0 hand=bang:2C,gatling:10H", "seat 1 jourdonnais", "draw beer:6H,duel:8C,beer:7H");
    play("play bang:2C 1");
    expect("seat 1 life=4");
    play("play gatling:10H");
    expect("seat 1 life=3", "draw beer:7H");
}

Test(jourdonnais, gets_a_second_try_from_a_real_one)
{
    given("seat 0 hand=bang:2C", "seat 1 jourdonnais in_play=barrel:QS", "draw duel:8C,beer:6H");
    play("play bang:2C 1");
    expect("seat 1 life=4", "discard bang:2C,duel:8C,beer:6H");
}

Test(jourdonnais, stops_when_he_has_enough)
{
    given("seat 0 hand=bang:2C", "seat 1 jourdonnais in_play=barrel:QS", "draw beer:6H,beer:7H");
    play("play bang:2C 1");
    expect("seat 1 life=4", "draw beer:7H");
}

Test(jourdonnais, is_asked_after_two_failures)
{
    given("seat 0 hand=bang:2C", "seat 1 jourdonnais hand=missed:2S in_play=barrel:QS",
          "draw duel:8C,duel:JS,beer:6H");
    play("play bang:2C 1");
    expect("asks 1 shot count=1", "draw beer:6H");
}

Test(jourdonnais, q2_stops_slab_with_two_hearts)
{
    given("seat 0 slab_the_killer hand=bang:2C",
          "seat 1 jourdonnais hand=missed:2S in_play=barrel:QS", "draw beer:6H,beer:7H");
    play("play bang:2C 1");
    expect("seat 1 life=4 hand=missed:2S", "draw", "asks 0 play");
}

Test(jourdonnais, q2_owes_slab_one_missed_after_one_heart)
{
    given("seat 0 slab_the_killer hand=bang:2C",
          "seat 1 jourdonnais hand=missed:2S in_play=barrel:QS", "draw beer:6H,duel:8C");
    play("play bang:2C 1");
    expect("asks 1 shot count=1", "draw");
}

Test(slab_the_killer, his_bang_needs_two_missed)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 hand=missed:2S,missed:3S,missed:4S");
    play("play bang:2C 1");
    expect("asks 1 shot other=0 count=2");
    play("answer missed:2S");
    expect("asks 1 shot other=0 count=1");
    play("answer missed:3S");
    expect("seat 1 life=4 hand=missed:4S", "asks 0 play");
}

Test(slab_the_killer, a_single_missed_may_be_spent_in_vain)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 hand=missed:2S");
    play("play bang:2C 1", "answer missed:2S");
    expect("seat 1 life=3 hand=", "asks 0 play");
}

Test(slab_the_killer, his_target_is_asked_again_while_it_holds_any_card)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 hand=missed:2S,duel:8C");
    play("play bang:2C 1", "answer missed:2S");
    expect("asks 1 shot", "legal pass");
}

Test(slab_the_killer, his_shot_costs_one_life_only)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 hand=missed:2S");
    play("play bang:2C 1", "pass");
    expect("seat 1 life=3", "asks 0 play");
}

Test(slab_the_killer, q2_a_barrels_heart_counts_as_one_missed)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 hand=missed:2S in_play=barrel:QS",
          "draw beer:6H,beer:7H");
    play("play bang:2C 1");
    expect("asks 1 shot count=1");
    play("answer missed:2S");
    expect("seat 1 life=4", "draw beer:7H");
}

Test(slab_the_killer, q2_a_barrel_alone_is_not_enough)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 in_play=barrel:QS",
          "draw beer:6H,beer:7H");
    play("play bang:2C 1");
    expect("seat 1 life=3", "draw beer:7H");
}

Test(slab_the_killer, q19_his_gatling_needs_one_missed)
{
    given("seat 0 slab_the_killer hand=gatling:10H", "seat 1 hand=missed:2S",
          "seat 2 in_play=barrel:QS", "draw beer:6H");
    play("play gatling:10H", "answer missed:2S");
    expect("seat 1 life=4", "seat 2 life=4");
}

Test(slab_the_killer, his_indians_and_duels_need_one_bang)
{
    given("seat 0 slab_the_killer hand=indians:KD,duel:8C", "seat 1 hand=bang:2C,bang:3C");
    play("play indians:KD", "answer bang:2C", "play duel:8C 1", "answer bang:3C");
    expect("seat 1 life=4", "seat 0 life=4");
}

Test(slab_the_killer, needs_one_missed_himself)
{
    given("seat 0 hand=bang:2C", "seat 1 slab_the_killer hand=missed:2S");
    play("play bang:2C 1", "answer missed:2S");
    expect("seat 1 life=4");
}

Test(willy_the_kid, has_no_limit_on_bang)
{
    given("seat 0 willy_the_kid hand=bang:2C,bang:3C,bang:4C in_play=schofield:JC");
    play("play bang:2C 1", "play bang:3C 1", "play bang:4C 2");
    expect("seat 1 life=2", "seat 2 life=3", "bangs 3");
}

Test(willy_the_kid, keeps_to_his_range)
{
    given("seat 0 willy_the_kid hand=bang:2C");
    refuse("play bang:2C 2", GAMES_ERR_TARGET_TOO_FAR);
}
