/* The orange cards that heal, draw or take. */
#include "games/bang/language/table.h"

Test(beer, gives_back_one_life)
{
    given("seat 0 life=2 hand=beer:6H", "seat 1 life=2");
    play("play beer:6H");
    expect("seat 0 life=3 hand=", "seat 1 life=2", "discard beer:6H");
}

Test(beer, takes_the_sheriff_up_to_his_extra_point)
{
    given("seat 0 life=4 hand=beer:6H");
    play("play beer:6H");
    expect("seat 0 life=5");
}

Test(beer, q16_q25_may_be_played_for_nothing_at_full_life)
{
    given("seat 1 hand=beer:6H", "turn 1 play");
    play("play beer:6H");
    expect("seat 1 life=4 hand=", "discard beer:6H");
}

Test(beer, q16_q25_may_be_played_for_nothing_with_two_players_left)
{
    given("seat 0 life=2 hand=beer:6H", "seat 1 life=0", "seat 2 life=0");
    play("play beer:6H");
    expect("seat 0 life=2 hand=", "discard beer:6H");
}

Test(beer, works_with_three_players_left)
{
    given("seat 0 life=2 hand=beer:6H", "seat 1 life=0");
    play("play beer:6H");
    expect("seat 0 life=3");
}

Test(saloon, q9_q10_q11_heals_all_the_living_up_to_their_maximum)
{
    given("seat 0 life=4 hand=saloon:5H", "seat 1 life=1", "seat 2 life=0", "seat 3 el_gringo");
    play("play saloon:5H");
    expect("seat 0 life=5", "seat 1 life=2", "seat 2 dead life=0", "seat 3 life=3",
           "discard saloon:5H");
}

Test(saloon, q9_q10_q11_works_with_two_players_left)
{
    given("seat 0 life=2 hand=saloon:5H", "seat 1 life=0", "seat 2 life=0", "seat 3 life=1");
    play("play saloon:5H");
    expect("seat 0 life=3", "seat 3 life=2");
}

Test(saloon, q9_q10_q11_is_not_played_out_of_turn_and_saves_no_dying_player)
{
    given("seat 0 hand=bang:2C", "seat 3 life=1 hand=saloon:5H");
    play("play bang:2C 3");
    refuse("play saloon:5H", GAMES_ERR_NOT_NOW);
    play("pass");
    expect("seat 3 dead");
}

Test(saloon, may_be_played_when_nobody_is_hurt)
{
    given("seat 0 hand=saloon:5H");
    play("play saloon:5H");
    expect("seat 0 life=5 hand=", "seat 1 life=4");
}

Test(stagecoach, draws_two)
{
    given("seat 0 hand=stagecoach:9S", "draw bang:2C,bang:3C,bang:4C");
    play("play stagecoach:9S");
    expect("seat 0 hand=bang:2C,bang:3C", "draw bang:4C", "discard stagecoach:9S");
}

Test(wells_fargo, draws_three)
{
    given("seat 0 hand=wells_fargo:3H", "draw bang:2C,bang:3C,bang:4C,bang:5C");
    play("play wells_fargo:3H");
    expect("seat 0 hand=bang:2C,bang:3C,bang:4C", "draw bang:5C", "discard wells_fargo:3H");
}

Test(general_store, each_picks_one_in_turn_order_and_the_last_is_not_asked)
{
    given("seat 2 hand=general_store:9C", "draw bang:2C,beer:6H,duel:8C,scope:AS,jail:4H",
          "turn 2 play");
    play("play general_store:9C");
    expect("asks 2 store other=2 cause=general_store", "offered bang:2C,beer:6H,duel:8C,scope:AS",
           "draw jail:4H");
    play("pick duel:8C");
    expect("asks 3 store other=2", "legal pick bang:2C,pick beer:6H,pick scope:AS");
    play("pick bang:2C", "pick scope:AS");
    expect("seat 2 hand=duel:8C", "seat 3 hand=bang:2C", "seat 0 hand=scope:AS",
           "seat 1 hand=beer:6H", "offered", "asks 2 play");
}

Test(general_store, has_no_card_for_the_dead)
{
    given("seat 0 hand=general_store:9C", "seat 1 life=0", "draw bang:2C,beer:6H,duel:8C,scope:AS");
    play("play general_store:9C", "pick bang:2C");
    expect("asks 2 store", "offered beer:6H,duel:8C", "draw scope:AS");
}

Test(general_store, is_seen_by_all)
{
    given("seat 0 hand=general_store:9C", "draw bang:2C,beer:6H,duel:8C,scope:AS");
    play("play general_store:9C");
    expect_seen_by(GAMES_NOBODY, "offered bang:2C,beer:6H,duel:8C,scope:AS");
}

Test(general_store, asks_nobody_once_the_cards_left_are_identical)
{
    given("seat 0 hand=general_store:9C", "draw bang:2C,beer:6H,bang:2C,bang:2C");
    play("play general_store:9C");
    expect("legal pick bang:2C,pick beer:6H");
    play("pick beer:6H");
    expect("seat 1 hand=bang:2C", "seat 2 hand=bang:2C", "seat 3 hand=bang:2C", "asks 0 play");
}

Test(panic, takes_a_chosen_card_in_play_into_the_hand)
{
    given("seat 0 hand=panic:8D", "seat 1 in_play=barrel:QS,scope:AS");
    play("play panic:8D 1 scope:AS");
    expect("seat 0 hand=scope:AS in_play=", "seat 1 in_play=barrel:QS", "discard panic:8D");
}

Test(panic, takes_a_card_from_the_hand_and_cannot_be_answered)
{
    given("seat 0 hand=panic:8D", "seat 3 hand=missed:2S");
    play("play panic:8D 3 hand");
    expect("seat 0 hand=missed:2S", "seat 3 hand=", "asks 0 play");
}

Test(panic, q4_is_not_helped_by_a_weapon)
{
    given("seat 0 hand=panic:8D in_play=winchester:8S", "seat 2 hand=beer:6H in_play=barrel:QS");
    refuse("play panic:8D 2 hand", GAMES_ERR_TARGET_TOO_FAR);
    refuse("play panic:8D 2 barrel:QS", GAMES_ERR_TARGET_TOO_FAR);
}

Test(panic, q4_is_helped_by_a_scope)
{
    given("seat 0 hand=panic:8D in_play=scope:AS", "seat 2 hand=beer:6H");
    play("play panic:8D 2 hand");
    expect("seat 0 hand=beer:6H");
}

Test(panic, cannot_reach_a_neighbours_mustang)
{
    given("seat 0 hand=panic:8D", "seat 1 in_play=mustang:8H");
    refuse("play panic:8D 1 mustang:8H", GAMES_ERR_TARGET_TOO_FAR);
}

Test(panic, ours_needs_a_card_to_take)
{
    given("seat 0 hand=panic:8D");
    expect("legal end");
    refuse("play panic:8D 1 hand", GAMES_ERR_NOTHING_TO_TAKE);
}

Test(panic, ours_takes_back_your_own_card_in_play_whatever_the_distance)
{
    given("seat 0 paul_regret hand=panic:8D in_play=mustang:8H,dynamite:2H");
    play("play panic:8D 0 dynamite:2H");
    expect("seat 0 hand=dynamite:2H in_play=mustang:8H");
}

Test(panic, ours_is_not_aimed_at_your_own_hand)
{
    given("seat 0 hand=panic:8D,beer:6H");
    refuse("play panic:8D 0 hand", GAMES_ERR_TARGET_SELF);
}

Test(cat_balou, discards_a_chosen_card_in_play_at_any_distance)
{
    given("seat 0 hand=cat_balou:9D", "seat 2 in_play=mustang:8H,barrel:QS");
    play("play cat_balou:9D 2 mustang:8H");
    expect("seat 0 hand=", "seat 2 in_play=barrel:QS", "discard cat_balou:9D,mustang:8H");
}

Test(cat_balou, discards_a_card_from_the_hand)
{
    given("seat 0 hand=cat_balou:9D", "seat 2 hand=missed:2S");
    play("play cat_balou:9D 2 hand");
    expect("seat 0 hand=", "seat 2 hand=", "discard cat_balou:9D,missed:2S", "asks 0 play");
}

Test(cat_balou, ours_needs_a_card_to_take)
{
    given("seat 0 hand=cat_balou:9D");
    expect("legal end");
    refuse("play cat_balou:9D 2 hand", GAMES_ERR_NOTHING_TO_TAKE);
}

Test(cat_balou, ours_is_aimed_at_your_own_cards_in_play_but_not_your_hand)
{
    given("seat 0 hand=cat_balou:9D,missed:2S in_play=dynamite:2H", "seat 2 hand=beer:6H,bang:2C");
    expect("legal play cat_balou:9D 0 dynamite:2H,play cat_balou:9D 2 hand,end");
    refuse("play cat_balou:9D 0 hand", GAMES_ERR_TARGET_SELF);
    play("play cat_balou:9D 0 dynamite:2H");
    expect("seat 0 in_play=", "discard cat_balou:9D,dynamite:2H");
}

Test(cat_balou, frees_a_prisoner)
{
    given("seat 0 hand=cat_balou:9D", "seat 1 in_play=jail:4H", "draw bang:2C,bang:3C");
    play("play cat_balou:9D 1 jail:4H", "end");
    expect("asks 1 play", "seat 1 hand=bang:2C,bang:3C");
}
