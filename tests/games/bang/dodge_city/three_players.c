/* The game for three: the Deputy in seat 0, the Outlaw in seat 1 and the Renegade in seat 2. */
#include "games/bang/language/table.h"

#define given_three(...) given("players 3", __VA_ARGS__)
#define PILE "draw bang:2C,bang:3C,bang:4C,bang:5C,bang:6C"

Test(three_players, all_roles_are_public_and_nobody_has_an_extra_life_point)
{
    given_three("seed 1");
    expect_seen_by(GAMES_NOBODY, "seat 0 role=deputy life=4", "seat 1 role=outlaw life=4",
                   "seat 2 role=renegade life=4");
    check_view(0, "{'role_count':{'sheriff':0,'deputy':1,'outlaw':1,'renegade':1}}");
    cr_assert(BANG_MIN_PLAYERS_NO_SHERIFF == 3 && BANG_MIN_PLAYERS == 4);
}

Test(three_players, whoever_kills_their_quarry_wins_alone_at_once_with_no_reward)
{
    for (int hunter = 0; hunter < 3; hunter++) {
        int quarry = (hunter + 2) % 3;
        given_three(formatted("seat %d hand=bang:8S", hunter), formatted("seat %d life=1", quarry),
                    formatted("turn %d play", hunter), PILE);
        play(formatted("play bang:8S %d", quarry));
        expect(formatted("winners %d", hunter), PILE);
    }
}

Test(three_players, any_other_kill_draws_three_with_no_penalty_and_the_last_alive_wins)
{
    for (int killer = 0; killer < 3; killer++) {
        int victim = (killer + 1) % 3, other = (killer + 2) % 3;
        given_three(formatted("seat %d hand=bang:8S in_play=volcanic:10S", killer),
                    formatted("seat %d life=1", victim), formatted("seat %d life=1", other),
                    formatted("turn %d play", killer), PILE);
        play(formatted("play bang:8S %d", victim));
        expect("winners not over", formatted("seat %d holds=3 in_play=volcanic:10S", killer));
        play(formatted("play bang:2C %d", other));
        expect(formatted("winners %d", killer), formatted("seat %d holds=2", killer));
    }
}

Test(three_players, the_hunter_of_a_quarry_that_another_killed_has_not_won)
{
    given_three("seat 0 life=1 hand=bang:8S", "seat 1 life=1", "seat 2 hand=bang:2H");
    play("play bang:8S 1", "end", "play bang:2H 0", "pass");
    expect("winners 2");
}

Test(three_players, a_death_with_no_killer_leaves_the_last_alive_to_win_however_the_other_dies)
{
    given_three("seat 2 life=1 in_play=dynamite:2H", "seat 0 life=1 hand=duel:8C",
                "seat 1 hand=bang:2H", "draw bang:2S,scope:AS,scope:AS", "turn 2 start");
    expect("seat 2 dead", "winners not over", "turn 0");
    play("play duel:8C 1", "answer bang:2H", "pass");
    expect("winners 1");
}

Test(three_players, a_quarry_who_loses_their_own_duel_is_nobodys_kill)
{
    given_three("seat 2 life=1 hand=duel:8C", "seat 0 hand=bang:2H", "turn 2 play", PILE);
    play("play duel:8C 0", "answer bang:2H");
    expect("seat 2 dead", "winners not over", "seat 0 holds=2");
}

Test(three_players, killing_the_quarry_stops_a_gatling_even_under_ending_card)
{
    given_three("seat 1 hand=gatling:10H", "seat 0 renegade life=1", "seat 2 deputy life=1",
                "turn 1 play");
    play("play gatling:10H");
    expect("winners 1", "seat 0 alive life=1");
}

Test(three_players, one_gatling_may_kill_both)
{
    given_three("seat 0 hand=gatling:10H", "seat 1 life=1", "seat 2 life=1 hand=beer:6H", PILE);
    play("play gatling:10H", "pass");
    expect("winners 0", "seat 0 holds=3");
}

Test(three_players, jail_goes_on_any_other_player)
{
    given_three("seat 1 hand=jail:4H", "turn 1 play");
    expect("legal play jail:4H 0,play jail:4H 2,end");
}

Test(three_players, beer_works_until_the_first_death_and_may_prevent_it)
{
    given_three("seat 0 life=1 hand=bang:8S,beer:6H", "seat 2 life=1 hand=beer:7H");
    play("play beer:6H", "play bang:8S 2", "pass");
    expect("seat 0 life=2", "seat 2 life=1");
    given_three("seat 0 life=1 hand=beer:6H", "seat 1 life=0");
    play("play beer:6H");
    expect("seat 0 life=1");
}

Test(three_players, dodge_city_adds_its_abilities_before_the_reward)
{
    given_three("dodge_city", "seat 0 hand=punch:10S", "seat 1 life=1", "seat 2 herb_hunter", PILE);
    play("play punch:10S 1");
    expect("seat 2 hand=bang:2C,bang:3C", "seat 0 holds=3");
}

Test(three_players, a_position_needs_each_role_once_and_at_most_one_dead)
{
    refuse_position(GAMES_ERR_ROLE_COUNT, "players 3", "seat 0 sheriff");
    refuse_position(GAMES_ERR_ROLE_COUNT, "players 3", "seat 2 outlaw");
    refuse_position(GAMES_ERR_ALREADY_DECIDED, "players 3", "seat 1 life=0", "seat 2 life=0");
    refuse_position(GAMES_ERR_TOO_MUCH_LIFE, "players 3", "seat 0 life=5");
}

Test(three_players, the_default_turn_is_the_deputys_step_1)
{
    given_record("libgames 2\ngame bang(players=3)\nseat 0 role=outlaw\nseat 1 role=renegade\nseat "
                 "2 role=deputy\n" PILE "\nmoves\n");
    expect("turn 2", "seat 2 holds=2");
}

Test(three_players, with_the_deputy_dead_a_position_must_name_the_turn)
{
    assert_status(record_error("libgames 2\ngame bang(players=3)\nseat 0 role=outlaw\nseat 1 "
                               "role=renegade\nseat 2 role=deputy life=0\nmoves\n")
                      .status,
                  GAMES_ERR_DEAD_WITH_TURN);
}

Test(three_players, each_role_is_told_whom_it_hunts)
{
    given_three("seed 1");
    assert_contains(bang_game_role_help(table(), BANG_DEPUTY, "en"), "Renegade");
    assert_contains(bang_game_role_help(table(), BANG_RENEGADE, "en"), "Outlaw");
    assert_contains(bang_game_role_help(table(), BANG_OUTLAW, "en"), "Deputy");
    cr_assert_str_eq(bang_game_role_help(table(), BANG_SHERIFF, "en"),
                     bang_role_help(BANG_SHERIFF, "en"));
    cr_assert_null(bang_game_role_help(table(), BANG_NO_ROLE, "en"));
    given("players 4");
    cr_assert_str_eq(bang_game_role_help(table(), BANG_OUTLAW, "fr"),
                     bang_role_help(BANG_OUTLAW, "fr"));
}

Test(three_players, the_goal_is_to_outlive_the_other_once_the_hunt_has_failed)
{
    given_three("seat 0 hand=bang:8S in_play=volcanic:10S", "seat 1 life=1", "seat 2 life=1", PILE);
    play("play bang:8S 1");
    assert_contains(bang_game_role_help(table(), BANG_DEPUTY, "en"), "The hunt ended");
    assert_contains(bang_game_role_help(table(), BANG_RENEGADE, "fr"), "La chasse a pris fin");
    cr_assert_null(bang_game_role_help(table(), BANG_NO_ROLE, "en"));
    play("play bang:2C 2");
    assert_contains(bang_game_role_help(table(), BANG_DEPUTY, "en"), "The hunt ended");

    given_three("seat 0 hand=bang:8S", "seat 2 life=1");
    play("play bang:8S 2");
    assert_contains(bang_game_role_help(table(), BANG_DEPUTY, "en"), "Kill the Renegade");
}
