/* Sid Ketchum's two moments to heal: step 3, and when he is dying. */
#include "games/bang/language/table.h"

Test(sid_ketchum, discards_two_cards_to_regain_one_life)
{
    given("seat 0 sid_ketchum life=2 hand=missed:2S,missed:3S,missed:4S");
    expect("legal heal,end");
    play("heal");
    expect("asks 0 heal count=2", "legal discard missed:2S,discard missed:3S,discard missed:4S");
    play("discard missed:4S");
    expect("asks 0 heal count=1", "seat 0 life=2");
    play("discard missed:2S");
    expect("seat 0 life=3 hand=missed:3S", "discard missed:4S,missed:2S", "asks 0 play");
}

Test(sid_ketchum, heals_as_often_as_he_likes_while_hurt)
{
    given("seat 0 sid_ketchum life=3 hand=bang:2C,bang:2C,bang:2C,bang:2C,bang:2C,bang:2C");
    play("heal", "discard bang:2C", "discard bang:2C", "heal", "discard bang:2C",
         "discard bang:2C");
    expect("seat 0 life=5 holds=2");
    refuse("heal", GAMES_ERR_NOT_HURT);
}

Test(sid_ketchum, needs_two_cards_in_hand)
{
    given("seat 0 sid_ketchum life=2 hand=bang:2C in_play=barrel:QS");
    refuse("heal", GAMES_ERR_NEEDS_TWO_CARDS);
}

Test(sid_ketchum, cannot_back_out_of_a_heal)
{
    given("seat 0 sid_ketchum life=2 hand=bang:2C,beer:6H");
    play("heal", "discard bang:2C");
    expect("legal discard beer:6H");
    refuse("end", GAMES_ERR_NOT_NOW);
    refuse("heal", GAMES_ERR_NOT_NOW);
}

Test(sid_ketchum, heals_with_two_players_left)
{
    given("seat 0 sid_ketchum life=2 hand=beer:6H,beer:7H", "seat 1 life=0", "seat 2 life=0");
    play("heal", "discard beer:6H", "discard beer:7H");
    expect("seat 0 life=3");
}

Test(sid_ketchum, q26_ours_does_not_heal_when_shot_or_discarding)
{
    given("seat 0 hand=bang:2C", "seat 1 sid_ketchum life=2 hand=duel:8C,duel:JS,duel:QD",
          "draw beer:6H,beer:7H");
    play("play bang:2C 1");
    refuse("heal", GAMES_ERR_NOT_NOW);
    play("pass", "end", "end");
    refuse("heal", GAMES_ERR_NOT_NOW);
    play("discard duel:8C", "discard duel:JS");
    expect("seat 1 life=1", "asks 1 discard count=2");
}

Test(sid_ketchum, q26_ours_must_discard_a_pair_to_survive)
{
    given("seat 0 hand=bang:2C", "seat 1 sid_ketchum life=1 hand=duel:8C,duel:JS,duel:QD,scope:AS");
    play("play bang:2C 1", "pass");
    expect("asks 1 survive count=2",
           "legal discard duel:8C,discard duel:JS,discard duel:QD,discard scope:AS");
    refuse("heal", GAMES_ERR_NOT_NOW);
    refuse("pass", GAMES_ERR_NOT_NOW);
    play("discard duel:8C", "discard scope:AS");
    expect("seat 1 life=1 hand=duel:JS,duel:QD", "seat 0 hand=", "asks 0 play");
}

Test(sid_ketchum, is_alive_with_his_role_hidden_while_dying)
{
    given("seat 1 sid_ketchum life=2 hand=bang:2C,bang:3C,bang:4C,bang:5C in_play=dynamite:2H",
          "draw missed:2S", "turn 1 start");
    expect_seen_by(0, "seat 1 alive life=0 role=hidden", "asks 1 survive count=4");
    cr_assert_eq(bang_game_distance(table(), 0, 2), 2);
}

Test(sid_ketchum, keeps_his_cards_if_beers_alone_are_enough)
{
    given("seat 0 hand=bang:2C", "seat 1 sid_ketchum life=1 hand=beer:6H,duel:8C,duel:JS");
    play("play bang:2C 1", "pass");
    expect("seat 1 life=1 hand=duel:8C,duel:JS", "asks 0 play");
}

Test(sid_ketchum, drinks_his_beers_and_then_discards_just_enough_pairs)
{
    given("seat 1 sid_ketchum life=1 hand=beer:6H,bang:2C,bang:3C,bang:4C,bang:5C,bang:6C,bang:7C "
          "in_play=dynamite:2H",
          "draw missed:2S,duel:8C,duel:JS", "turn 1 start");
    expect("asks 1 survive count=4", "discard missed:2S,dynamite:2H,beer:6H");
    play("discard bang:2C", "discard bang:3C");
    expect("asks 1 survive count=2", "seat 1 life=0");
    play("discard bang:4C", "discard bang:5C");
    expect("seat 1 life=1 hand=bang:6C,bang:7C,duel:8C,duel:JS", "asks 1 play");
}

Test(sid_ketchum, dies_unasked_with_all_his_cards_if_beers_and_pairs_fall_short)
{
    given("seat 1 sid_ketchum life=1 hand=beer:6H,bang:2C,bang:3C,bang:4C in_play=dynamite:2H",
          "seat 3 vulture_sam", "draw missed:2S,duel:8C,duel:JS", "turn 1 start");
    expect("seat 1 dead", "seat 3 hand=beer:6H,bang:2C,bang:3C,bang:4C", "asks 2 play");
}

Test(sid_ketchum, does_not_count_a_beer_both_as_a_drink_and_in_a_pair)
{
    given("seat 1 sid_ketchum life=2 hand=beer:6H,bang:2C in_play=dynamite:2H", "draw missed:2S",
          "turn 1 start");
    expect("seat 1 dead");
}

Test(sid_ketchum, dies_with_one_card)
{
    given("seat 0 hand=bang:2C", "seat 3 sid_ketchum life=1 hand=duel:8C in_play=scope:AS");
    play("play bang:2C 3", "pass");
    expect("seat 3 dead");
}

Test(sid_ketchum, uses_a_beer_as_an_ordinary_card_with_two_players_left)
{
    given("seat 0 hand=bang:2C", "seat 1 sid_ketchum life=1 hand=beer:6H,duel:8C", "seat 2 life=0",
          "seat 3 life=0");
    play("play bang:2C 1", "pass");
    expect("asks 1 survive count=2", "legal discard beer:6H,discard duel:8C");
    play("discard beer:6H", "discard duel:8C");
    expect("seat 1 life=1", "asks 0 play");
}

Test(sid_ketchum, is_not_saved_by_one_beer_with_two_players_left)
{
    given("seat 0 hand=bang:2C", "seat 1 sid_ketchum life=1 hand=beer:6H", "seat 2 life=0",
          "seat 3 life=0");
    play("play bang:2C 1", "pass");
    expect("winners 0");
}

Test(sid_ketchum, as_a_dying_sheriff_holds_up_a_gatling_and_not_the_game)
{
    given("seat 0 sid_ketchum life=1 hand=duel:8C,duel:JS", "seat 3 hand=gatling:10H",
          "turn 3 play");
    play("play gatling:10H", "pass");
    expect("asks 0 survive", "seat 1 life=4");
    play("discard duel:8C", "discard duel:JS");
    expect("seat 0 life=1", "seat 1 life=3", "seat 2 life=3", "asks 3 play");
}

Test(sid_ketchum, survives_his_own_duel_and_plays_on)
{
    given("seat 0 sid_ketchum life=1 hand=duel:8C,missed:2S,missed:2S", "seat 1 hand=bang:2C");
    play("play duel:8C 1", "answer bang:2C", "pass", "discard missed:2S", "discard missed:2S");
    expect("seat 0 life=1", "asks 0 play");
}
