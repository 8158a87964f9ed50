/* What `hard` adds to `normal`. */
#include "choices.h"

Test(search, shoots_before_its_general_store_can_save_the_sheriff)
{
    given("turn 1 play", "seat 0 life=1", "seat 1 life=1 hand=bang:2C,general_store:9C",
          "draw beer:6H,beer:7H,beer:8H,beer:9H");
    expect_choice(QUICK_HARD, "play bang:2C 0");
}

Test(search, sees_that_a_kill_brings_the_sheriff_into_range)
{
    given("open", "turn 2 play", "seat 0 life=1 hand=gatling:10H", "seat 1 life=1",
          "seat 2 life=1 hand=bang:2C,bang:3C in_play=volcanic:10C");
    cr_assert_str_neq(choice_of("normal", 0), "play bang:2C 1");
    expect_choice(QUICK_HARD, "play bang:2C 1");
}

Test(search, with_too_few_playouts_to_compare_it_plays_as_normal)
{
    given("turn 1 play", "seat 1 hand=bang:2C,duel:8C,jail:JS");
    expect_choice("hard(simulations=1)", choice_of("normal", 0));
}
