/* Good sense with the cards and characters of Dodge City, and at a table of three. */
#include "choices.h"

#define given_with_dodge_city(...) given("dodge_city", "draw beer:6H,beer:7H,beer:8H", __VA_ARGS__)

Test(dodge_city, lays_a_green_card_and_uses_one_that_is_ready)
{
    given_with_dodge_city("seat 0 hand=sombrero:7C");
    both_choose("play sombrero:7C");
    given_with_dodge_city("seat 0 in_play=pony_express:QD");
    both_choose("use pony_express:QD");
    given_with_dodge_city("turn 2 play", "seat 0 life=1", "seat 2 in_play=buffalo_rifle:QC");
    both_choose("use buffalo_rifle:QC 0");
}

Test(dodge_city, keeps_a_canteen_until_it_is_hurt)
{
    given_with_dodge_city("seat 0 in_play=canteen:7H");
    expect_choice("normal", "end");
    given_with_dodge_city("seat 0 life=2 in_play=canteen:7H");
    expect_choice("normal", "use canteen:7H");
}

Test(dodge_city, pays_with_the_card_that_it_needs_least)
{
    given_with_dodge_city("seat 0 life=2 hand=whisky:QH,missed:2S,barrel:KS in_play=barrel:QS");
    expect_choice("normal", "play whisky:QH");
    play("play whisky:QH");
    expect_choice("normal", "discard barrel:KS");
}

Test(dodge_city, a_deputy_stands_the_sheriff_a_tequila)
{
    given_with_dodge_city("players 5", "turn 4 play", "seat 0 life=1",
                          "seat 4 hand=tequila:9C,dynamite:2H");
    expect_choice("normal", "play tequila:9C 0");
}

Test(dodge_city, a_deputy_holds_a_howitzer_that_could_kill_the_sheriff)
{
    given_with_dodge_city("players 5", "turn 4 play", "seat 0 life=1", "seat 1 life=1",
                          "seat 2 life=1", "seat 3 life=1", "seat 4 in_play=howitzer:9S");
    both_choose("end");
}

Test(dodge_city, a_brawl_frees_a_friend_and_strips_an_enemy)
{
    given_with_dodge_city("open", "turn 1 play", "seat 0 in_play=mustang:8H,dynamite:2H",
                          "seat 1 hand=brawl:JS,missed:2S", "seat 2 hand=beer:9H in_play=jail:JS");
    play("play brawl:JS", "discard missed:2S");
    expect_choice("normal", "take 2 jail:JS");
    play("take 2 jail:JS");
    expect_choice("normal", "take 0 mustang:8H");
}

Test(dodge_city, answers_with_the_card_that_draws_another)
{
    given_with_dodge_city("turn 1 play", "seat 0 hand=missed:2S,dodge:7D", "seat 1 hand=bang:2C");
    play("play bang:2C 0");
    expect_choice("normal", "answer dodge:7D");
}

Test(dodge_city, counts_a_defence_in_play_against_slab)
{
    given_with_dodge_city("turn 1 play", "seat 0 life=2 hand=missed:2S in_play=sombrero:7C",
                          "seat 1 slab_the_killer hand=bang:2C");
    play("play bang:2C 0");
    cr_assert_str_neq(choice_of("normal", 0), "pass");
}

Test(dodge_city, wastes_no_diamond_on_apache_kid)
{
    given_with_dodge_city("turn 1 play", "seat 0 apache_kid life=1",
                          "seat 1 hand=bang:2D,bang:3D,bang:AS");
    both_choose("play bang:AS 0");
}

Test(dodge_city, elena_answers_with_the_card_that_she_needs_least)
{
    given_with_dodge_city("turn 1 play", "seat 0 elena_fuente hand=wells_fargo:3H,dynamite:2H",
                          "seat 1 hand=bang:2C");
    play("play bang:2C 0");
    expect_choice("normal", "answer dynamite:2H");
}

Test(dodge_city, abilities_are_used)
{
    given_with_dodge_city("turn 1 play", "seat 0 life=1",
                          "seat 1 doc_holyday hand=missed:2S,missed:3S");
    both_choose("ability 0");
    given_with_dodge_city("seat 0 jose_delgado hand=barrel:KS in_play=barrel:QS");
    both_choose("ability");
    given_with_dodge_city("seat 0 chuck_wengam");
    expect_choice("normal", "ability");
    given_with_dodge_city("seat 0 chuck_wengam life=2");
    expect_choice("normal", "end");
}

Test(dodge_city, pat_takes_only_what_is_worth_two_cards)
{
    given_with_dodge_city("turn 1 start", "seat 0 in_play=mustang:8H", "seat 1 pat_brennan");
    expect_choice("normal", "draw 0 mustang:8H");
    given_with_dodge_city("open", "turn 1 start", "seat 1 pat_brennan", "seat 2 in_play=barrel:QS");
    expect_choice("normal", "draw deck");
}

Test(dodge_city, vera_copies_the_best_ability)
{
    given_with_dodge_city("turn 1 start", "seat 0 sean_mallory", "seat 1 vera_custer",
                          "seat 2 pixie_pete", "seat 3 lucky_duke");
    expect_choice("normal", "copy 2");
}

Test(three, each_shoots_its_own_quarry)
{
    static const char *const turns[] = {"turn 0 play", "turn 1 play", "turn 2 play"};
    static const char *const shots[] = {"play bang:2C 2", "play bang:3C 0", "play bang:4C 1"};
    for (int seat = 0; seat < 3; seat++) {
        given("players 3", turns[seat], "seat 0 deputy life=1 hand=bang:2C",
              "seat 1 outlaw life=1 hand=bang:3C", "seat 2 renegade life=1 hand=bang:4C");
        both_choose(shots[seat]);
    }
}

Test(three, the_last_two_fight_whoever_hunted_whom)
{
    given("players 3", "seat 0 deputy hand=bang:2C", "seat 1 outlaw life=2",
          "seat 2 renegade life=0");
    expect_choice("normal", "play bang:2C 1");
}
