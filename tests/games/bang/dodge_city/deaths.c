/* What follows a death: the Vulture Sams, then Greg Digger and Herb Hunter, then the reward. */
#include "games/bang/language/table.h"

#define PILE "draw bang:2C,bang:3C,bang:4C,bang:5C,bang:6C,bang:7C"
#define TWO_SAMS "seat 0 vulture_sam hand=punch:10S", "seat 2 vera_custer copies=vulture_sam"

Test(greg_digger, regains_two_at_another_death_up_to_his_maximum)
{
    for (int life = 1; life <= 3; life += 2) {
        given_dodge_city("seat 0 hand=punch:10S", "seat 1 life=1",
                         formatted("seat 2 greg_digger life=%d", life));
        play("play punch:10S 1");
        expect(life == 1 ? "seat 2 life=3" : "seat 2 life=4");
    }
}

Test(greg_digger, heals_in_the_middle_of_a_gatling_but_not_at_his_own_death)
{
    given_dodge_city("seat 0 hand=gatling:10H", "seat 1 life=1", "seat 2 greg_digger life=1");
    play("play gatling:10H");
    expect("seat 2 life=2");
    given_dodge_city("seat 0 hand=gatling:10H", "seat 1 greg_digger life=1", "seat 2 life=1");
    play("play gatling:10H");
    expect("seat 1 dead life=0", "seat 2 dead");
}

Test(herb_hunter, draws_two_at_another_death_and_then_any_reward)
{
    given_dodge_city("seat 0 hand=punch:10S", "seat 1 life=1", "seat 2 herb_hunter", PILE);
    play("play punch:10S 1");
    expect("seat 2 hand=bang:2C,bang:3C", "seat 0 hand=bang:4C,bang:5C,bang:6C");
    given_dodge_city("seat 0 herb_hunter hand=punch:10S", "seat 1 life=1", PILE);
    play("play punch:10S 1");
    expect("seat 0 holds=5");
}

Test(herb_hunter, as_a_sheriff_who_kills_a_deputy_loses_his_two_new_cards_too)
{
    given_dodge_city("seat 0 herb_hunter hand=punch:10S in_play=knife:8H", "seat 4 life=1", PILE);
    play("play punch:10S 4");
    expect("seat 0 hand= in_play=", "discard punch:10S,bang:2C,bang:3C,knife:8H");
}

Test(herb_hunter, draws_nothing_at_his_own_death_and_two_for_a_dynamite)
{
    given_dodge_city("seat 0 hand=punch:10S", "seat 3 herb_hunter life=1", PILE);
    play("play punch:10S 3");
    expect(PILE);
    given_dodge_city("seat 0 herb_hunter", "seat 1 life=1 in_play=dynamite:2H",
                     "draw bang:2S,bang:2C,bang:3C", "turn 1 start");
    expect("seat 0 hand=bang:2C,bang:3C");
}

Test(deaths, nothing_follows_the_one_that_ends_the_game)
{
    given_dodge_city("players 5", "seat 0 life=1", "seat 1 herb_hunter hand=punch:10S",
                     "seat 2 greg_digger life=1", "turn 1 play", PILE);
    play("play punch:10S 0");
    expect("winners 1,2", "seat 1 hand=", "seat 2 life=1");
}

Test(deaths, greg_and_herb_act_before_the_reward_and_the_lower_seat_before_the_higher)
{
    given_dodge_city("players 5", "seat 3 hand=punch:10S", "seat 2 life=1", "seat 4 herb_hunter",
                     "seat 1 vera_custer copies=herb_hunter", "seat 0 greg_digger life=1",
                     "turn 3 play", PILE);
    play("play punch:10S 2");
    expect("seat 1 hand=bang:2C,bang:3C", "seat 4 hand=bang:4C,bang:5C");
    expect_told("death 2 other=3 outlaw", "heal 0 count=2", "reward 3 other=2");
}

Test(two_vulture_sams, take_in_turn_from_the_first_after_the_dead_seat_before_the_reward)
{
    given_dodge_city(TWO_SAMS, "seat 1 life=1 hand=duel:8C,duel:8C in_play=scope:AS,knife:8H",
                     PILE);
    play("play punch:10S 1", "pass");
    expect("asks 2 inherit other=1", "legal take 1 hand,take 1 scope:AS,take 1 knife:8H", PILE);
    expect_seen_by(3, "seat 1 dead role=outlaw holds=2 in_play=scope:AS,knife:8H");
    refuse("take 3 hand", GAMES_ERR_NOT_OFFERED);
    play("take 1 knife:8H");
    expect("asks 0 inherit");
    play("take 1 hand", "take 1 scope:AS");
    expect("asks 0 play", "seat 2 hand=knife:8H,scope:AS",
           "seat 1 hand= in_play=", "seat 0 hand=duel:8C,duel:8C,bang:2C,bang:3C,bang:4C");
}

Test(two_vulture_sams, share_a_hand_without_being_asked)
{
    given_dodge_city(TWO_SAMS, "seat 3 life=1 hand=duel:8C,duel:8C,duel:8C");
    play("play punch:10S 3", "pass");
    expect("asks 0 play", "seat 0 holds=2", "seat 2 holds=1");
}

Test(two_vulture_sams, share_in_the_middle_of_a_gatling)
{
    given_dodge_city(TWO_SAMS, "seat 0 hand=gatling:10H",
                     "seat 1 life=1 in_play=scope:AS,barrel:AC", PILE);
    play("play gatling:10H");
    expect("asks 2 inherit", "seat 3 life=4");
    play("take 1 scope:AS");
    expect("asks 2 shot");
}

Test(two_vulture_sams, share_the_cards_of_a_player_who_dies_on_their_own_turn)
{
    given_dodge_city(TWO_SAMS, "seat 1 life=1 in_play=dynamite:2H,scope:AS,jail:4H",
                     "draw bang:2S,bang:2C,bang:3C", "turn 1 start");
    expect("legal take 1 scope:AS,take 1 jail:4H");
    play("take 1 scope:AS");
    expect("seat 0 hand=punch:10S,jail:4H", "asks 2 copy");
}

Test(two_vulture_sams, the_survivor_takes_all_of_the_others_cards)
{
    given_dodge_city("seat 0 hand=punch:10S", "seat 3 vulture_sam life=1 in_play=scope:AS,knife:8H",
                     "seat 2 vera_custer copies=vulture_sam");
    play("play punch:10S 3");
    expect("asks 0 play", "seat 2 hand=scope:AS,knife:8H");
}

Test(two_vulture_sams, take_nothing_at_the_death_that_ends_the_game)
{
    given_dodge_city("seat 0 life=1 in_play=scope:AS,knife:8H", "seat 1 vulture_sam hand=punch:10S",
                     "seat 2 vera_custer copies=vulture_sam", "turn 1 play");
    play("play punch:10S 0");
    expect("winners 1,2", "discard punch:10S,scope:AS,knife:8H");
}
