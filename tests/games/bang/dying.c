/* Rescue by Beer, death, rewards and the penalty. */
#include "games/bang/language/table.h"

Test(rescue, ours_a_beer_is_drunk_without_asking_on_another_players_turn)
{
    given("seat 0 hand=bang:2C", "seat 1 life=1 hand=beer:6H");
    play("play bang:2C 1", "pass");
    expect("seat 1 alive life=1 hand=", "discard bang:2C,beer:6H", "seat 0 hand=", "asks 0 play");
    expect_seen_by(0, "seat 1 role=hidden");
}

Test(rescue, works_on_your_own_turn_which_then_goes_on)
{
    given("seat 1 life=1 hand=duel:8C,beer:6H", "seat 2 hand=bang:2C", "turn 1 play");
    play("play duel:8C 2", "answer bang:2C", "pass");
    expect("seat 1 life=1 hand=", "asks 1 play");
}

Test(rescue, no_beer_is_drunk_above_zero)
{
    given("seat 0 hand=bang:2C", "seat 1 life=2 hand=beer:6H");
    play("play bang:2C 1", "pass");
    expect("seat 1 life=1 hand=beer:6H");
}

Test(rescue, ours_just_enough_are_drunk_lowest_first)
{
    given("seat 1 life=2 hand=beer:JH,beer:10H,beer:6H,beer:9H in_play=dynamite:2H",
          "draw missed:2S,bang:2C,bang:3C", "turn 1 start");
    expect("seat 1 life=1 hand=beer:10H,beer:JH,bang:2C,bang:3C",
           "discard missed:2S,dynamite:2H,beer:6H,beer:9H");
}

Test(rescue, ours_the_lowest_beer_goes_by_rank_before_suit)
{
    given("seat 0 hand=bang:2C", "seat 1 life=1 hand=beer:9C,beer:6S,beer:AD");
    play("play bang:2C 1", "pass");
    expect("seat 1 hand=beer:9C,beer:AD");
}

Test(rescue, ours_none_is_drunk_if_they_are_not_enough)
{
    given("seat 1 life=1 hand=beer:6H,beer:7H in_play=dynamite:2H", "seat 3 vulture_sam",
          "draw missed:2S,bang:2C,bang:3C", "turn 1 start");
    expect("seat 1 dead life=0", "seat 3 hand=beer:6H,beer:7H");
}

Test(rescue, three_beers_undo_a_dynamite)
{
    given("seat 1 life=1 hand=beer:6H,beer:7H,beer:8H in_play=dynamite:2H",
          "draw missed:2S,bang:2C,bang:3C", "turn 1 start");
    expect("seat 1 life=1 hand=bang:2C,bang:3C", "asks 1 play");
}

Test(rescue, the_dying_player_counts_as_one_of_three)
{
    given("seat 0 hand=bang:2C", "seat 1 life=1 hand=beer:6H", "seat 2 life=0");
    play("play bang:2C 1", "pass");
    expect("seat 1 alive life=1");
}

Test(rescue, fails_with_two_players_left)
{
    given("seat 0 hand=bang:2C", "seat 1 life=1 hand=beer:6H", "seat 2 life=0", "seat 3 life=0");
    play("play bang:2C 1", "pass");
    expect("seat 1 dead", "winners 0");
}

Test(rescue, fails_when_the_same_gatling_has_just_left_two_players)
{
    given("seat 0 hand=gatling:10H", "seat 1 renegade life=1", "seat 2 life=1 hand=beer:6H",
          "seat 3 life=0");
    play("play gatling:10H", "pass");
    expect("seat 2 dead", "winners 0");
}

Test(death, shows_the_role_to_all)
{
    given("seat 0 hand=bang:2C", "seat 3 life=1");
    expect_seen_by(1, "seat 3 role=hidden");
    play("play bang:2C 3");
    expect_seen_by(1, "seat 3 dead life=0 role=renegade", "seat 2 role=hidden");
    expect_seen_by(GAMES_NOBODY, "seat 3 role=renegade");
}

Test(death, ours_discards_the_hand_and_then_the_cards_in_play)
{
    given("seat 0 hand=bang:2C", "seat 3 life=1 hand=winchester:8S in_play=scope:AS");
    play("play bang:2C 3", "pass");
    expect("seat 3 hand= in_play=", "discard bang:2C,winchester:8S,scope:AS");
}

Test(death, ours_discards_each_group_by_kind_then_rank_then_suit)
{
    given("seat 0 hand=duel:8C", "seat 3 life=1 hand=scope:AS,missed:10C,missed:2S,missed:2D "
                                 "in_play=volcanic:10C,dynamite:2H,barrel:QS");
    play("play duel:8C 3", "pass");
    expect("discard duel:8C,missed:2D,missed:2S,missed:10C,scope:AS,"
           "barrel:QS,dynamite:2H,volcanic:10C");
}

Test(death, of_an_outlaw_earns_three_cards_once)
{
    given("seat 0 hand=bang:2C,gatling:10H", "seat 1 life=1",
          "draw beer:6H,beer:7H,beer:8H,beer:9H,beer:10H,beer:JH");
    play("play bang:2C 1", "play gatling:10H");
    expect("seat 0 hand=beer:6H,beer:7H,beer:8H", "draw beer:9H,beer:10H,beer:JH");
}

Test(death, of_an_outlaw_rewards_even_another_outlaw)
{
    given("seat 1 hand=bang:2C", "seat 2 life=1", "draw beer:6H,beer:7H,beer:8H", "turn 1 play");
    play("play bang:2C 2");
    expect("seat 1 hand=beer:6H,beer:7H,beer:8H");
}

Test(death, of_a_renegade_earns_nothing_and_costs_nothing)
{
    given("seat 0 hand=bang:2C,beer:6H", "seat 3 life=1", "draw beer:7H");
    play("play bang:2C 3");
    expect("seat 0 hand=beer:6H");
}

Test(death, q18_of_a_deputy_costs_the_sheriff_his_hand_and_then_his_cards_in_play)
{
    given("seat 0 hand=bang:2C,winchester:8S in_play=barrel:QS", "seat 4 life=1 in_play=scope:AS");
    play("play bang:2C 4");
    expect("seat 0 life=5 hand= in_play=", "discard bang:2C,scope:AS,winchester:8S,barrel:QS",
           "asks 0 play");
}

Test(death, of_a_deputy_costs_another_killer_nothing)
{
    given("seat 4 life=1", "seat 5 deputy hand=bang:2C,beer:6H in_play=barrel:QS",
          "seat 0 hand=beer:7H", "turn 5 play");
    play("play bang:2C 4");
    expect("seat 5 hand=beer:6H in_play=barrel:QS", "seat 0 hand=beer:7H");
}

Test(death, q5_by_indians_is_the_work_of_whoever_played_them)
{
    given("seat 3 hand=indians:KD", "seat 1 life=1", "draw beer:6H,beer:7H,beer:8H", "turn 3 play");
    play("play indians:KD");
    expect("seat 3 holds=3");
}

Test(death, q5_by_a_duel_is_the_work_of_whoever_played_it)
{
    given("seat 0 hand=duel:8C,bang:2C", "seat 2 life=1 hand=bang:3C",
          "draw beer:6H,beer:7H,beer:8H");
    play("play duel:8C 2", "answer bang:3C", "answer bang:2C");
    expect("seat 0 hand=beer:6H,beer:7H,beer:8H");
}

Test(death, q23_of_an_outlaw_in_his_own_duel_rewards_nobody)
{
    given("seat 0 hand=bang:2C", "seat 1 life=1 hand=duel:8C", "draw beer:6H,beer:7H,beer:8H",
          "turn 1 play");
    play("play duel:8C 0", "answer bang:2C");
    expect("seat 0 hand=", "seat 1 dead hand=", "seat 2 hand=beer:6H,beer:7H");
}

Test(death, q23_of_a_deputy_in_his_own_duel_costs_the_sheriff_nothing)
{
    given("seat 0 hand=bang:2C in_play=barrel:QS", "seat 4 life=1 hand=duel:8C", "turn 4 play");
    play("play duel:8C 0", "answer bang:2C");
    expect("seat 4 dead", "seat 0 in_play=barrel:QS");
}

Test(death, by_dynamite_does_not_reward_whoever_lit_it)
{
    given("seat 0 hand=dynamite:2H", "seat 1 life=0", "seat 2 life=3",
          "draw bang:2C,bang:2C,bang:2C,bang:2C,beer:6H,bang:3C,bang:3C,missed:2S,bang:4C,bang:4C");
    play("play dynamite:2H", "end", "end", "end", "end");
    expect("seat 2 dead", "seat 0 hand=bang:3C,bang:3C",
           "seat 3 hand=bang:2C,bang:2C,bang:4C,bang:4C");
}

Test(death, of_a_deputy_by_dynamite_costs_the_sheriff_nothing)
{
    given("seat 0 in_play=barrel:QS", "seat 4 life=1 in_play=dynamite:2H",
          "draw missed:2S,bang:2C,bang:3C", "turn 4 start");
    expect("seat 4 dead", "seat 0 in_play=barrel:QS hand=bang:2C,bang:3C");
}

Test(death, on_your_own_turn_ends_it)
{
    given("seat 1 life=1 hand=bang:2C,duel:8C,beer:6H,duel:JS", "seat 2 hand=bang:3C,bang:4C",
          "draw missed:2S,missed:3S", "turn 1 play");
    play("play beer:6H", "play bang:2C 0", "play duel:8C 2", "answer bang:3C", "pass",
         "play duel:JS 2", "answer bang:4C");
    expect("seat 1 dead", "asks 2 play", "turn 2", "bangs 0", "seat 2 hand=missed:2S,missed:3S");
}

Test(death, takes_an_unexploded_dynamite_out_of_play)
{
    given("seat 0 hand=bang:2C", "seat 3 life=1 in_play=dynamite:2H");
    play("play bang:2C 3");
    expect("discard bang:2C,dynamite:2H", "seat 0 in_play=");
}

Test(death, in_a_gatling_is_settled_before_the_next_target)
{
    given("seat 0 hand=gatling:10H", "seat 1 life=1", "seat 2 hand=missed:2S",
          "draw beer:6H,beer:7H,beer:8H");
    play("play gatling:10H");
    expect("seat 1 dead", "seat 0 holds=3", "asks 2 shot");
    play("answer missed:2S");
    expect("seat 0 holds=3", "seat 3 life=3", "asks 0 play");
}

Test(death, of_two_outlaws_in_one_gatling_earns_six_cards)
{
    given("seat 0 hand=gatling:10H", "seat 1 life=1", "seat 2 life=1",
          "draw bang:2C,bang:3C,bang:4C,bang:5C,bang:6C,bang:7C,bang:8C");
    play("play gatling:10H");
    expect("seat 0 holds=6", "draw bang:8C");
}

Test(death, of_an_outlaw_and_then_a_deputy_loses_the_reward)
{
    given("seat 0 hand=gatling:10H", "seat 1 life=1", "seat 4 life=1",
          "draw beer:6H,beer:7H,beer:8H");
    play("play gatling:10H");
    expect("seat 0 hand=", "draw");
}

Test(death, of_a_deputy_and_then_an_outlaw_keeps_the_reward)
{
    given("seat 0 hand=indians:KD,duel:8C", "seat 4 life=1", "seat 5 life=1",
          "draw beer:6H,beer:7H,beer:8H");
    play("play indians:KD");
    expect("seat 0 hand=beer:6H,beer:7H,beer:8H");
}

Test(death, of_a_deputy_takes_the_sheriffs_volcanic_and_leaves_his_bang_spent)
{
    given("seat 0 hand=bang:2C,gatling:10H in_play=volcanic:10C", "seat 4 life=1", "seat 5 life=1",
          "draw bang:3C,bang:4C,bang:5C");
    play("play bang:2C 1", "play gatling:10H");
    refuse("play bang:3C 1", GAMES_ERR_SECOND_BANG);
}
