/* Molly Stark, who replaces the cards that she spends out of turn. */
#include "games/bang/language/table.h"

#define PILE "draw scope:2C,scope:3C,scope:4C,scope:5C"

Test(molly_stark, draws_for_an_answer_to_a_shot_or_to_indians)
{
    given_dodge_city("seat 0 hand=bang:2C,indians:5D", "seat 1 molly_stark hand=missed:2S,bang:3C",
                     PILE);
    play("play bang:2C 1", "answer missed:2S", "play indians:5D", "answer bang:3C");
    expect("seat 1 hand=scope:2C,scope:3C");
}

Test(molly_stark, draws_twice_for_a_dodge)
{
    given_dodge_city("seat 0 hand=bang:2C", "seat 1 molly_stark hand=dodge:7D", PILE);
    play("play bang:2C 1", "answer dodge:7D");
    expect("seat 1 hand=scope:2C,scope:3C");
}

Test(molly_stark, draws_for_a_beer_that_saves_her)
{
    given_dodge_city("seat 0 hand=bang:2C", "seat 1 molly_stark life=1 hand=beer:6H", PILE);
    play("play bang:2C 1", "pass");
    expect("seat 1 life=1 hand=scope:2C");
}

Test(molly_stark, draws_nothing_for_a_defence_in_play_or_a_card_taken)
{
    given_dodge_city("seat 0 hand=bang:2C,cat_balou:8C",
                     "seat 1 molly_stark hand=beer:6H in_play=sombrero:7C", PILE);
    play("play bang:2C 1", "answer sombrero:7C", "play cat_balou:8C 1 hand");
    expect("seat 1 hand=");
}

Test(molly_stark, draws_nothing_in_her_own_turn)
{
    given_dodge_city("seat 0 molly_stark life=1 hand=duel:8C,bang:2C,beer:6H",
                     "seat 1 hand=bang:3C,bang:4C", PILE);
    play("play duel:8C 1", "answer bang:3C", "answer bang:2C", "answer bang:4C", "pass");
    expect("seat 0 life=1 hand=");

    given_dodge_city("seat 0 molly_stark life=3 hand=beer:6H in_play=dynamite:2H",
                     "draw bang:2S,scope:2C,scope:3C,scope:4C", "turn 0 start");
    expect("seat 0 life=1 hand=scope:2C,scope:3C");
}

Test(molly_stark, draws_only_once_a_duel_is_settled_won_or_lost)
{
    given_dodge_city("seat 0 hand=duel:8C,bang:2C", "seat 1 molly_stark hand=bang:3C,bang:4C",
                     PILE);
    play("play duel:8C 1", "answer bang:3C", "answer bang:2C");
    expect("seat 1 hand=bang:4C");
    play("answer bang:4C");
    expect("seat 0 life=4", "seat 1 hand=scope:2C,scope:3C");

    given_dodge_city("seat 0 hand=duel:8C,bang:2C", "seat 1 molly_stark hand=bang:3C", PILE);
    play("play duel:8C 1", "answer bang:3C", "answer bang:2C");
    expect("seat 1 life=3 hand=scope:2C");
}

Test(molly_stark, does_not_draw_between_two_missed_against_slab)
{
    given_dodge_city("seat 0 slab_the_killer hand=bang:2C", "seat 1 molly_stark hand=missed:2S",
                     "draw missed:3S");
    play("play bang:2C 1", "answer missed:2S");
    expect("asks 0 play", "seat 1 life=3 hand=missed:3S");
}

Test(molly_stark, draws_nothing_if_she_dies_and_so_no_beer_comes_in_time)
{
    given_dodge_city("seat 0 slab_the_killer hand=bang:2C",
                     "seat 3 molly_stark life=1 hand=missed:2S", "draw beer:6H");
    play("play bang:2C 3", "answer missed:2S");
    expect("seat 3 dead hand=", "draw beer:6H");
}

Test(molly_stark, draws_before_a_gatling_moves_on)
{
    given_dodge_city("seat 0 hand=gatling:10H", "seat 1 molly_stark hand=missed:2S",
                     "seat 2 hand=missed:3S", PILE);
    play("play gatling:10H", "answer missed:2S");
    expect("asks 2 shot", "seat 1 hand=scope:2C");
}

Test(molly_stark, draws_after_the_death_of_a_challenger_and_what_follows_it)
{
    given_dodge_city("seat 2 life=1 hand=duel:8C", "seat 1 molly_stark hand=bang:3C",
                     "seat 0 herb_hunter", "turn 2 play",
                     "draw scope:2C,scope:3C,scope:4C,scope:5C,scope:6C");
    play("play duel:8C 1", "answer bang:3C");
    expect("seat 0 hand=scope:2C,scope:3C", "seat 1 hand=scope:4C", "turn 3");
}
