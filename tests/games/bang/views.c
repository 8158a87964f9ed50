/* Who is asked, what each seat sees, and the JSON view. */
#include "games/bang/language/table.h"

Test(asking, a_hand_without_an_answer_is_asked_all_the_same)
{
    given("seat 0 hand=bang:2C,indians:KD,duel:8C", "seat 1 hand=scope:AS");
    play("play bang:2C 1");
    expect("asks 1 shot", "legal pass");
    play("pass", "play indians:KD");
    expect("asks 1 indians", "legal pass");
    play("pass", "play duel:8C 1");
    expect("asks 1 duel", "legal pass");
}

Test(asking, an_empty_hand_is_not_asked)
{
    given("seat 0 hand=bang:2C,indians:KD,duel:8C", "seat 1 in_play=scope:AS");
    play("play bang:2C 1", "play indians:KD", "play duel:8C 1");
    expect("seat 1 life=1", "asks 0 play");
}

Test(asking, identical_cards_make_one_move)
{
    given("seat 0 hand=stagecoach:9S,stagecoach:9S,bang:2C",
          "seat 1 hand=missed:2S,missed:2S,missed:3S");
    expect("legal play stagecoach:9S,play bang:2C 1,play bang:2C 3,end");
    play("play bang:2C 1");
    expect("legal answer missed:2S,answer missed:3S,pass");
}

Test(asking, only_the_seat_that_is_asked_sees_the_moves)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=missed:2S");
    play("play bang:2C 1");
    expect_seen_by(1, "legal answer missed:2S,pass");
    expect_seen_by(0, "legal");
    expect_seen_by(GAMES_NOBODY, "legal");
}

Test(secrets, a_seat_sees_its_own_role_and_the_sheriffs)
{
    given("seat 1 hand=beer:6H", "seat 2 hand=duel:8C", "draw scope:AS");
    expect_seen_by(1, "seat 0 role=sheriff", "seat 1 role=outlaw hand=beer:6H",
                   "seat 2 role=hidden hand= holds=1", "seat 3 role=hidden", "draw");
    check_secret("beer:6H", "1");
    check_secret("scope:AS", "");
}

Test(secrets, a_drawn_card_is_seen_by_its_owner_alone)
{
    given("draw beer:6H,duel:8C", "turn 2 start");
    check_secret("beer:6H", "2");
}

Test(secrets, kits_cards_are_seen_by_kit_alone)
{
    given("seat 1 kit_carlson", "draw bang:2C,beer:6H,duel:8C", "turn 1 start");
    check_secret("beer:6H", "1");
    play("return beer:6H");
    check_secret("beer:6H", "1");
    check_secret("duel:8C", "1");
}

Test(secrets, a_card_taken_from_a_hand_is_seen_by_the_two_seats_alone)
{
    given("seat 0 hand=panic:8D", "seat 1 hand=beer:6H");
    play("play panic:8D 1 hand");
    check_secret("beer:6H", "01");
    expect_seen_by(1, "seat 0 hand=beer:6H");
    given("seat 0 jesse_jones", "seat 2 hand=beer:6H", "turn 0 start");
    play("draw 2");
    check_secret("beer:6H", "02");
    given("seat 0 hand=bang:2C,beer:6H", "seat 3 el_gringo");
    play("play bang:2C 3");
    check_secret("beer:6H", "03");
}

Test(secrets, a_hand_that_vulture_sam_takes_stays_hidden)
{
    given("seat 0 hand=bang:2C", "seat 2 vulture_sam",
          "seat 3 life=1 hand=duel:8C in_play=scope:AS");
    play("play bang:2C 3", "pass");
    check_secret("duel:8C", "23");
    expect_seen_by(0, "seat 2 holds=2 hand=scope:AS");
}

Test(secrets, bystanders_forget_a_hand_after_a_hidden_steal_from_it)
{
    given("seat 0 hand=panic:8D,missed:2S,missed:3S", "seat 1 jesse_jones in_play=scope:AS");
    play("play panic:8D 1 scope:AS");
    expect_seen_by(2, "seat 0 hand=scope:AS");
    play("end", "draw 0");
    expect_seen_by(2, "seat 0 hand=", "seat 1 hand=");
}

Test(secrets, memory_goes_by_a_cards_name)
{
    given("seat 0 hand=panic:8D,scope:AS", "seat 1 in_play=scope:AS");
    play("play panic:8D 1 scope:AS", "play scope:AS");
    expect_seen_by(2, "seat 0 holds=1 hand=");
}

Test(secrets, kit_remembers_who_drew_the_card_that_he_returned)
{
    given("seat 0 kit_carlson", "draw bang:2C,beer:6H,duel:8C,scope:AS", "turn 0 start");
    play("return beer:6H", "end");
    expect_seen_by(0, "seat 1 holds=2 hand=beer:6H", "draw");
    check_secret("beer:6H", "01");
}

Test(open, shows_every_hand_and_role_to_all)
{
    given("seat 1 hand=beer:6H", "draw scope:AS", "open");
    cr_assert(bang_game_is_open(table()));
    expect_seen_by(2, "seat 1 role=outlaw hand=beer:6H", "seat 3 role=renegade");
    expect_seen_by(GAMES_NOBODY, "seat 1 role=outlaw hand=beer:6H");
    check_seat(GAMES_NOBODY, 1, "{'role':'outlaw','hand':['beer:6H']}");
    check_secret("scope:AS", "");
}

Test(open, never_changes_who_is_asked)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=scope:AS", "open");
    play("play bang:2C 1");
    expect("asks 1 shot", "legal pass");
}

Test(intent, the_table_remembers_attacks_and_favours)
{
    given("seat 0 hand=bang:2C,duel:8C,cat_balou:9D", "seat 2 in_play=jail:4H");
    play("play bang:2C 1", "play duel:8C 1", "play cat_balou:9D 2 jail:4H");
    cr_assert_eq(bang_game_attacks(table(), 0, 1), 2);
    cr_assert_eq(bang_game_attacks(table(), 1, 0), 0);
    cr_assert_eq(bang_game_attacks(table(), 0, 2), 0);
    cr_assert_eq(bang_game_favours(table(), 0, 2), 1);
}

Test(json, has_the_fields_of_the_table)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=scope:AS", "draw beer:6H,beer:7H", "discard duel:8C");
    play("play bang:2C 1");
    check_view(1, "{'game':'bang','to_move':1,'over':false,'winners':[],'legal':['pass'],"
                  "'turn':0,'draw_count':2,'discard':['duel:8C','bang:2C']}");
    check_view(0, "{'legal':[]}");
}

Test(json, has_the_fields_of_each_seat_with_null_for_what_is_hidden)
{
    given("seat 1 el_gringo life=2 hand=bang:10D in_play=scope:AS", "seat 2 life=0");
    check_seat(1, 1,
               "{'name':'Player 2','character':'el_gringo','role':'outlaw','alive':true,"
               "'life':2,'max_life':3,'hand_count':1,'hand':['bang:10D'],"
               "'in_play':['scope:AS']}");
    check_seat(0, 1, "{'role':null,'hand':null,'hand_count':1,'in_play':['scope:AS']}");
    check_seat(1, 0, "{'character':'none','role':'sheriff','max_life':5,'in_play':[]}");
    check_seat(0, 2, "{'role':'outlaw','alive':false,'life':0,'hand_count':0}");
    check_seat(GAMES_EVERYTHING, 3, "{'role':'renegade','hand':[]}");
}

Test(json, never_shows_life_below_zero)
{
    given("seat 1 sid_ketchum life=2 hand=bang:2C,bang:3C,bang:4C,bang:5C in_play=dynamite:2H",
          "draw missed:2S", "turn 1 start");
    check_seat(0, 1, "{'life':0,'alive':true,'role':null}");
    given("seat 0 life=1 in_play=dynamite:2H", "draw missed:2S", "turn 0 start");
    check_seat(1, 0, "{'life':0,'alive':false}");
}

Test(json, names_the_winners_at_the_end)
{
    given("seat 0 life=1", "seat 1 hand=bang:2C", "turn 1 play");
    play("play bang:2C 0");
    check_view(GAMES_NOBODY, "{'to_move':null,'over':true,'winners':[1,2],'legal':[],'turn':1}");
    check_seat(GAMES_NOBODY, 3, "{'role':'renegade'}");
}

Test(queries, everybody_can_count_the_cards_that_only_kit_carlson_sees)
{
    given("seat 0 sheriff kit_carlson", "draw beer:6H,beer:7H,beer:8H", "turn 0 start");
    cr_assert_eq(bang_game_offered(table(), 1, NULL, 0), 0);
    cr_assert_eq(bang_game_offered_count(table()), 3);
    play("return beer:6H");
    cr_assert_eq(bang_game_offered_count(table()), 0);
    cr_assert_eq(bang_game_offered_count(NULL), 0);
}

Test(queries, a_card_is_being_resolved_until_its_last_answer)
{
    given("seat 0 sheriff hand=gatling:10H", "seat 1 outlaw lucky_duke in_play=barrel:QS",
          "draw beer:7H,missed:2S");
    cr_assert_eq(bang_game_resolving(table()), BANG_NO_CARD);
    play("play gatling:10H");
    cr_assert_eq(bang_game_question(table()).cause, BANG_BARREL);
    cr_assert_eq(bang_game_resolving(table()), BANG_GATLING);
    play("pick beer:7H");
    cr_assert_eq(bang_game_resolving(table()), BANG_NO_CARD);
    cr_assert_eq(bang_game_resolving(NULL), BANG_NO_CARD);
}

Test(queries, no_card_is_being_resolved_once_the_game_is_over)
{
    given("seat 0 sheriff life=1", "seat 1 outlaw hand=bang:2C", "turn 1 play");
    play("play bang:2C 0");
    expect("winners 1,2");
    cr_assert_eq(bang_game_resolving(table()), BANG_NO_CARD);
}
