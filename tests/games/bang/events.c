/* What a front end is told. */
#include "games/bang/language/table.h"

Test(events, a_killing_is_told_once_with_its_reward)
{
    given("seat 0 hand=bang:2C", "seat 1 life=1 in_play=scope:AS", "draw beer:6H,beer:7H,beer:8H");
    play("play bang:2C 1");
    expect_told("move 0", "hurt 1 other=0 cause=bang count=1", "death 1 other=0 outlaw",
                "discard 1 scope:AS", "reward 0 other=1", "draw 0", "draw 0", "draw 0");
    cr_assert_eq(occurrences(events_json(games_record_events(table_record()), 0, 0), "\"death\""),
                 1);
}

Test(events, the_penalty)
{
    given("seat 0 hand=bang:2C,beer:6H", "seat 4 life=1");
    play("play bang:2C 4");
    expect_told("death 4 other=0 deputy", "penalty 0 other=4", "discard 0 beer:6H");
}

Test(events, a_barrel)
{
    given("seat 0 hand=bang:2C", "seat 1 in_play=barrel:QS", "draw beer:6H");
    play("play bang:2C 1");
    expect_told("flip 1 beer:6H cause=barrel", "dodge 1 other=0");
}

Test(events, dynamite_and_jail)
{
    given("seat 1 in_play=dynamite:2H,jail:4H", "seat 2 life=3 hand=beer:6H in_play=jail:JS",
          "draw duel:8C,duel:JS,missed:2S,beer:7H", "turn 1 start");
    expect_told("turn 1", "flip 1 duel:8C cause=dynamite", "hand_on 1 other=2 dynamite:2H",
                "flip 1 duel:JS cause=jail", "skip 1", "turn 2", "explode 2 dynamite:2H",
                "hurt 2 cause=dynamite count=3", "rescue 2 beer:6H", "freed 2", "shuffle count=8");
}

Test(events, healing)
{
    given("seat 0 life=3 hand=beer:6H,saloon:5H", "seat 2 life=1");
    play("play beer:6H", "play saloon:5H");
    expect_told("heal 0 cause=beer count=1", "heal 0 cause=saloon count=1",
                "heal 2 cause=saloon count=1");
}

Test(events, black_jacks_second_card)
{
    given("seat 0 black_jack", "draw bang:2C,beer:6H,duel:8C", "turn 0 start");
    expect_told("turn 0", "draw 0", "show 0 beer:6H", "draw 0");
}

Test(events, the_store)
{
    given("seat 0 hand=general_store:9C", "draw beer:6H,bang:2C,bang:2C,bang:2C");
    play("play general_store:9C", "pick beer:6H");
    expect_told("move 0", "move 0", "take 1 bang:2C", "take 2 bang:2C", "take 3 bang:2C");
}

Test(events, a_steal_hides_its_card_and_a_cat_balou_shows_it)
{
    given("seat 0 hand=panic:8D,cat_balou:9D", "seat 1 hand=beer:6H", "seat 2 hand=duel:8C");
    play("play panic:8D 1 hand", "play cat_balou:9D 2 hand");
    expect_told("take 0 other=1", "discard 2 other=0 duel:8C");
}

Test(events, the_win)
{
    given("seat 0 life=1", "seat 1 hand=bang:2C", "turn 1 play");
    play("play bang:2C 0");
    expect_told("death 0 other=1 sheriff", "win outlaw");
}
