/* The four steps of a turn, and the piles when they run dry. */
#include "games/bang/language/table.h"

Test(turn, begins_by_drawing_two)
{
    given("draw bang:2C,beer:6H,duel:8C", "turn 2 start");
    expect("seat 2 hand=bang:2C,beer:6H", "draw duel:8C", "asks 2 play other=-1 cause= count=0");
}

Test(turn, goes_to_the_next_higher_living_seat_and_wraps_round)
{
    given("seat 2 life=0", "players 5", "turn 1 play");
    play("end");
    expect("turn 3", "asks 3 play");
    play("end", "end");
    expect("turn 0", "asks 0 play");
}

Test(turn, allows_any_number_of_cards)
{
    given("seat 0 life=1 hand=beer:6H,beer:7H,barrel:QS,scope:AS,duel:8C,duel:JS,bang:2C");
    play("play beer:6H", "play beer:7H", "play barrel:QS", "play scope:AS", "play duel:8C 1",
         "play duel:JS 1", "play bang:2C 1");
    expect("seat 0 life=3 hand=", "seat 1 life=1");
}

Test(turn, waits_for_end_even_with_an_empty_hand)
{
    given("seat 0 hand=barrel:QS");
    play("play barrel:QS");
    expect("asks 0 play", "legal end");
}

Test(turn, brings_a_new_bang)
{
    given("seat 0 hand=bang:2C", "draw bang:3C,bang:4C");
    play("play bang:2C 3", "end");
    expect("bangs 0");
    play("play bang:3C 2");
    expect("seat 2 life=3");
}

Test(turn, never_puts_two_blue_cards_of_one_name_in_front_of_a_player)
{
    given("seat 0 hand=barrel:KS,mustang:9H,scope:KS,dynamite:3H "
          "in_play=barrel:QS,mustang:8H,scope:AS,dynamite:2H");
    expect("legal end");
    refuse("play barrel:KS", GAMES_ERR_ALREADY_IN_PLAY);
    refuse("play mustang:9H", GAMES_ERR_ALREADY_IN_PLAY);
    refuse("play scope:KS", GAMES_ERR_ALREADY_IN_PLAY);
    refuse("play dynamite:3H", GAMES_ERR_ALREADY_IN_PLAY);
}

Test(turn, lets_two_players_have_the_same_blue_card)
{
    given("seat 0 hand=barrel:KS", "seat 1 in_play=barrel:QS");
    play("play barrel:KS");
    expect("seat 0 in_play=barrel:KS");
}

Test(turn, q12_discards_down_to_the_life_points_and_no_further)
{
    given("seat 0 life=2 hand=bang:2C,bang:3C,beer:6H,duel:8C in_play=barrel:QS",
          "draw missed:2S,missed:3S");
    play("end");
    expect("asks 0 discard count=2",
           "legal discard bang:2C,discard bang:3C,discard beer:6H,discard duel:8C");
    play("discard duel:8C");
    expect("asks 0 discard count=1");
    play("discard bang:2C");
    expect("seat 0 hand=bang:3C,beer:6H", "discard duel:8C,bang:2C", "asks 1 play");
}

Test(turn, q12_discards_nothing_by_choice)
{
    given("seat 0 life=2 hand=bang:2C,beer:6H");
    refuse("discard bang:2C", GAMES_ERR_NOT_NOW);
    play("end");
    expect("seat 0 holds=2", "asks 1 play");
}

Test(turn, allows_no_play_once_discarding_has_begun)
{
    given("seat 0 life=1 hand=beer:6H,beer:7H");
    play("end");
    refuse("play beer:6H", GAMES_ERR_NOT_NOW);
    refuse("end", GAMES_ERR_NOT_NOW);
}

Test(turn, asks_for_a_discard_even_with_one_option)
{
    given("seat 0 life=1 hand=bang:2C,bang:2C");
    play("end");
    expect("asks 0 discard count=1", "legal discard bang:2C");
}

Test(turn, leaves_the_hands_of_other_players_over_their_limit)
{
    given("seat 0 hand=bang:2C", "seat 3 life=2 hand=duel:8C,duel:JS");
    play("play bang:2C 3", "pass", "end");
    expect("seat 3 life=1 holds=2", "asks 1 play");
}

Test(piles, the_discards_replace_an_empty_draw_pile)
{
    given("draw bang:2C", "discard beer:6H,beer:6H,beer:6H", "turn 0 start");
    expect("seat 0 hand=bang:2C,beer:6H", "draw beer:6H,beer:6H", "discard");
}

Test(piles, nothing_is_shuffled_until_a_card_is_needed)
{
    given("draw bang:2C,bang:3C", "discard beer:6H", "turn 0 start");
    expect("draw", "discard beer:6H");
}

Test(piles, ours_you_get_the_cards_there_are)
{
    given("discard beer:6H", "turn 0 start");
    expect("seat 0 hand=beer:6H", "draw", "discard", "asks 0 play");
}

Test(piles, a_game_without_a_card_goes_round)
{
    given("turn 0 start");
    play("end", "end", "end", "end");
    expect("asks 0 play", "legal end");
}

Test(piles, a_stagecoach_can_draw_itself)
{
    given("seat 0 hand=stagecoach:9S");
    play("play stagecoach:9S", "play stagecoach:9S");
    expect("seat 0 hand=stagecoach:9S", "discard");
}

Test(piles, a_barrel_can_flip_the_very_bang_that_it_stops)
{
    given("seat 0 hand=bang:QH", "seat 1 in_play=barrel:QS");
    play("play bang:QH 1");
    expect("seat 1 life=4", "discard bang:QH");
}

Test(piles, jourdonnais_can_flip_one_card_twice)
{
    given("seat 0 slab_the_killer hand=bang:QH", "seat 1 jourdonnais in_play=barrel:QS");
    play("play bang:QH 1");
    expect("seat 1 life=4", "discard bang:QH");
}

Test(piles, ours_no_flip_is_no_heart_for_a_barrel)
{
    given("seat 0 hand=gatling:10H", "seat 1 bart_cassidy", "seat 2 in_play=barrel:QS");
    play("play gatling:10H");
    expect("seat 1 hand=gatling:10H", "seat 2 life=3");
}

Test(piles, ours_no_flip_is_no_heart_for_a_jail)
{
    given("seat 1 in_play=jail:4H", "turn 1 start");
    expect("asks 2 play", "seat 1 in_play=", "seat 2 hand=jail:4H");
}

Test(piles, ours_no_flip_is_no_spade_for_a_dynamite)
{
    given("seat 0 in_play=dynamite:2S", "turn 0 start");
    expect("seat 0 life=5", "seat 1 in_play=dynamite:2S", "asks 0 play");
}

Test(piles, a_reward_is_the_cards_there_are)
{
    given("seat 0 hand=bang:2C", "seat 1 life=1 in_play=scope:AS");
    play("play bang:2C 1");
    expect("seat 0 hand=bang:2C,scope:AS");
}

Test(piles, the_store_ends_when_it_is_empty)
{
    given("seat 0 hand=general_store:9C", "draw beer:6H");
    play("play general_store:9C");
    expect("asks 0 store", "offered beer:6H,general_store:9C", "draw", "discard");
    play("pick beer:6H");
    expect("seat 1 hand=general_store:9C", "seat 2 hand=", "seat 3 hand=", "asks 0 play");
}

Test(piles, a_store_of_one_card_asks_nobody)
{
    given("seat 0 hand=general_store:9C");
    play("play general_store:9C");
    expect("seat 0 hand=general_store:9C", "asks 0 play");
}

Test(piles, kit_lifts_his_cards_outside_the_reshuffle)
{
    given("seat 0 kit_carlson", "draw bang:2C,bang:3C", "discard beer:6H", "turn 0 start");
    expect("offered bang:2C,bang:3C,beer:6H", "draw", "discard");
    play("return bang:2C");
    expect("draw bang:2C");
}

Test(piles, kit_keeps_two_cards_or_fewer_without_being_asked)
{
    given("seat 0 kit_carlson", "draw bang:2C", "discard beer:6H", "turn 0 start");
    expect("seat 0 hand=bang:2C,beer:6H", "asks 0 play");
    given("seat 0 kit_carlson", "draw bang:2C", "turn 0 start");
    expect("seat 0 hand=bang:2C", "asks 0 play");
    given("seat 0 kit_carlson", "turn 0 start");
    expect("seat 0 hand=", "asks 0 play");
}

Test(piles, lucky_duke_lifts_his_flips_outside_the_reshuffle)
{
    given("seat 0 hand=bang:2C", "seat 1 lucky_duke in_play=barrel:QS", "draw beer:6H");
    play("play bang:2C 1");
    expect("asks 1 flip", "offered beer:6H,bang:2C", "draw", "discard");
}

Test(piles, lucky_duke_takes_a_single_flip_without_being_asked)
{
    given("seat 0 hand=bang:QH", "seat 1 lucky_duke in_play=barrel:QS");
    play("play bang:QH 1");
    expect("seat 1 life=4", "discard bang:QH", "asks 0 play");
}

Test(piles, lucky_duke_is_not_asked_about_no_flip)
{
    given("seat 1 lucky_duke in_play=dynamite:2S,jail:4H", "seat 2 life=0", "turn 1 start");
    expect("seat 1 life=4 in_play=", "seat 3 life=4", "asks 3 play");
}

Test(piles, black_jack_has_no_second_card_to_show)
{
    given("seat 0 black_jack", "draw beer:6H", "turn 0 start");
    expect_seen_by(1, "seat 0 holds=1 hand=", "asks 0 play");
}

Test(piles, black_jack_does_without_a_third_card)
{
    given("seat 0 black_jack", "draw bang:2C,beer:6H", "turn 0 start");
    expect("seat 0 hand=bang:2C,beer:6H", "asks 0 play");
}

Test(piles, pedro_takes_his_card_before_the_reshuffle)
{
    given("seat 0 pedro_ramirez", "discard bang:2C,bang:2C,beer:6H", "turn 0 start");
    play("draw discard");
    expect("seat 0 hand=beer:6H,bang:2C", "draw bang:2C", "discard");
}

Test(piles, jesse_is_still_asked_when_only_a_hand_has_cards)
{
    given("seat 0 jesse_jones", "seat 1 hand=beer:6H", "turn 0 start");
    expect("legal draw deck,draw 1");
    play("draw deck");
    expect("seat 0 hand=", "asks 0 play");
}
