/* Barrel, Jail and Dynamite, and the draw! that each calls for. */
#include "games/bang/language/table.h"

enum { FLIPS = 52 };

static const char *flip_named(int index)
{
    static const char *const ranks[] = {"2", "3",  "4", "5", "6", "7", "8",
                                        "9", "10", "J", "Q", "K", "A"};
    return formatted("beer:%s%c", ranks[index % 13], "HSCD"[index / 13]);
}

static bool is_heart(int index)
{
    return index / 13 == 0;
}

static bool is_two_to_nine_of_spades(int index)
{
    return index / 13 == 1 && index % 13 < 8;
}

Test(barrel, goes_in_front_of_you)
{
    given("seat 0 hand=barrel:QS");
    play("play barrel:QS");
    expect("seat 0 hand= in_play=barrel:QS", "discard");
}

Test(barrel, stops_a_shot_on_a_heart_and_on_nothing_else)
{
    for (int i = 0; i < FLIPS; i++) {
        given("seat 0 hand=bang:2C", "seat 1 in_play=barrel:QS",
              formatted("draw %s", flip_named(i)));
        play("play bang:2C 1");
        expect(is_heart(i) ? "seat 1 life=4" : "seat 1 life=3", "seat 1 in_play=barrel:QS");
    }
}

Test(barrel, ours_is_tried_first_without_asking)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=missed:2S in_play=barrel:QS", "draw beer:6H,duel:8C");
    play("play bang:2C 1");
    expect("seat 1 life=4 hand=missed:2S", "discard bang:2C,beer:6H", "draw duel:8C",
           "asks 0 play");
}

Test(barrel, is_tried_once_and_leaves_the_missed_when_it_fails)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=missed:2S in_play=barrel:QS", "draw duel:8C,beer:6H");
    play("play bang:2C 1");
    expect("asks 1 shot count=1", "draw beer:6H");
    play("answer missed:2S");
    expect("seat 1 life=4");
}

Test(barrel, does_nothing_from_the_hand)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=barrel:QS", "draw beer:6H");
    play("play bang:2C 1", "pass");
    expect("seat 1 life=3", "draw beer:6H");
}

Test(barrel, is_tried_anew_for_each_shot)
{
    given("seat 0 hand=bang:2C,gatling:10H", "seat 1 in_play=barrel:QS", "draw beer:6H,duel:8C");
    play("play bang:2C 1", "play gatling:10H");
    expect("seat 1 life=3", "draw");
}

Test(jail, goes_in_front_of_another_player_at_any_distance_but_never_the_sheriff)
{
    given("seat 1 hand=jail:4H", "seat 3 in_play=mustang:8H", "turn 1 play");
    expect("legal play jail:4H 2,play jail:4H 3,end");
    refuse("play jail:4H 0", GAMES_ERR_SHERIFF_IN_JAIL);
    refuse("play jail:4H 1", GAMES_ERR_TARGET_SELF);
    play("play jail:4H 3");
    expect("seat 3 in_play=mustang:8H,jail:4H", "seat 1 hand= in_play=", "discard");
}

Test(jail, holds_one_to_a_player)
{
    given("seat 0 hand=jail:4H", "seat 1 in_play=jail:10S");
    refuse("play jail:4H 1", GAMES_ERR_ALREADY_IN_PLAY);
}

Test(jail, can_be_played_by_a_player_who_has_one_in_front_of_them)
{
    given("seat 1 hand=jail:4H in_play=jail:10S", "turn 1 play");
    play("play jail:4H 2");
    expect("seat 2 in_play=jail:4H");
}

Test(jail, opens_on_a_heart_and_on_nothing_else)
{
    for (int i = 0; i < FLIPS; i++) {
        given("seat 1 in_play=jail:4H", formatted("draw %s,bang:2C,bang:3C", flip_named(i)),
              "turn 1 start");
        expect(is_heart(i) ? "asks 1 play" : "asks 2 play", "seat 1 in_play=");
    }
}

Test(jail, a_freed_player_takes_a_whole_turn)
{
    given("seat 1 in_play=jail:10S", "draw beer:6H,bang:2C,bang:3C", "turn 1 start");
    expect("seat 1 hand=bang:2C,bang:3C", "turn 1");
}

Test(jail, a_prisoner_neither_draws_nor_discards)
{
    given("seat 1 life=1 hand=duel:8C,duel:JS in_play=jail:4H", "draw missed:2S,bang:2C,bang:3C",
          "turn 1 start");
    expect("seat 1 hand=duel:8C,duel:JS", "seat 2 hand=bang:2C,bang:3C", "turn 2");
}

Test(jail, ours_lands_on_top_of_its_flip)
{
    given("seat 1 in_play=jail:4H", "draw missed:2S,bang:2C,bang:3C", "turn 1 start");
    expect("discard missed:2S,jail:4H");
    given("seat 1 in_play=jail:4H", "draw beer:6H,bang:2C,bang:3C", "turn 1 start");
    expect("discard beer:6H,jail:4H");
}

Test(jail, prisoners_in_a_row_are_skipped_in_a_row)
{
    given("seat 1 in_play=jail:4H", "seat 2 in_play=jail:10S", "seat 3 in_play=jail:JS",
          "draw missed:2S,missed:3S,missed:4S,bang:2C,bang:3C");
    play("end");
    expect("asks 0 play", "seat 0 hand=bang:2C,bang:3C");
}

Test(jail, a_prisoner_can_be_shot_and_can_answer)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=missed:2S in_play=jail:4H");
    play("play bang:2C 1", "answer missed:2S");
    expect("seat 1 life=4 in_play=jail:4H");
}

Test(dynamite, goes_in_front_of_you_and_waits_for_your_next_turn)
{
    given("seat 0 hand=dynamite:2H", "draw missed:2S,missed:3S");
    refuse("play dynamite:2H 1", GAMES_ERR_TAKES_NO_TARGET);
    play("play dynamite:2H", "end");
    expect("seat 0 life=5 in_play=dynamite:2H", "seat 1 hand=missed:2S,missed:3S");
}

Test(dynamite, explodes_on_two_to_nine_of_spades_and_on_nothing_else)
{
    for (int i = 0; i < FLIPS; i++) {
        given("seat 0 in_play=dynamite:2H", formatted("draw %s,bang:2C,bang:3C", flip_named(i)),
              "turn 0 start");
        if (is_two_to_nine_of_spades(i))
            expect("seat 0 life=2 in_play=", "seat 1 in_play=");
        else
            expect("seat 0 life=5 in_play=", "seat 1 in_play=dynamite:2H");
        expect("seat 0 hand=bang:2C,bang:3C", "asks 0 play");
    }
}

Test(dynamite, ours_lands_on_top_of_its_flip)
{
    given("seat 0 in_play=dynamite:2H", "draw missed:2S,bang:2C,bang:3C", "turn 0 start");
    expect("discard missed:2S,dynamite:2H");
}

Test(dynamite, is_stopped_by_neither_a_barrel_nor_a_missed)
{
    given("seat 1 hand=missed:3S in_play=dynamite:2H,barrel:QS", "draw missed:2S,beer:6H,beer:7H",
          "turn 1 start");
    expect("seat 1 life=1 hand=missed:3S,beer:6H,beer:7H", "asks 1 play");
}

Test(dynamite, is_tried_again_by_the_player_who_receives_it)
{
    given("seat 3 in_play=dynamite:2H", "draw beer:6H,bang:2C,bang:3C,missed:2S,bang:4C,bang:5C",
          "turn 3 start");
    play("end");
    expect("seat 0 life=2 in_play=", "asks 0 play");
}

Test(dynamite, ours_passes_over_the_dead_and_those_who_have_one)
{
    given("seat 0 in_play=dynamite:2H", "seat 1 life=0", "seat 2 in_play=dynamite:3H",
          "draw beer:6H,bang:2C,bang:3C", "turn 0 start");
    expect("seat 0 in_play=", "seat 1 in_play=", "seat 2 in_play=dynamite:3H",
           "seat 3 in_play=dynamite:2H");
}

Test(dynamite, ours_stays_if_all_have_one)
{
    given("seat 0 in_play=dynamite:2H", "seat 1 life=0", "seat 2 in_play=dynamite:3H",
          "seat 3 in_play=dynamite:4H", "draw beer:6H,bang:2C,bang:3C", "turn 0 start");
    expect("seat 0 in_play=dynamite:2H hand=bang:2C,bang:3C", "seat 2 in_play=dynamite:3H",
           "seat 3 in_play=dynamite:4H");
}

Test(dynamite, comes_before_jail)
{
    given("seat 1 in_play=jail:4H,dynamite:2H", "draw missed:2S,beer:6H,bang:2C,bang:3C",
          "turn 1 start");
    expect("seat 1 life=1 hand=bang:2C,bang:3C", "discard missed:2S,dynamite:2H,beer:6H,jail:4H");
}

Test(dynamite, passes_on_from_a_prisoner_who_stays_in_jail)
{
    given("seat 1 in_play=jail:4H,dynamite:2H", "draw beer:6H,duel:8C,missed:2S,bang:2C,bang:3C",
          "turn 1 start");
    expect("seat 1 life=4 in_play=", "seat 2 life=1", "asks 2 play");
}

Test(dynamite, a_prisoner_whom_it_kills_does_not_draw_for_jail)
{
    given("seat 1 life=3 in_play=jail:4H,dynamite:2H", "draw missed:2S,bang:2C,bang:3C",
          "turn 1 start");
    expect("seat 1 dead", "seat 2 hand=bang:2C,bang:3C", "discard missed:2S,dynamite:2H,jail:4H");
}
