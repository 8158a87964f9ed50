/* ending=card, the default: the order of the deaths from one card does not matter. */
#include "games/bang/language/table.h"

#define LAST_THREE                                                                                 \
    "seat 0 renegade hand=gatling:10H", "seat 1 life=0", "seat 2 sheriff life=1",                  \
        "seat 3 outlaw life=0", "draw bang:2D,bang:3D,bang:4D"

Test(ending_card, with_ending_death_the_game_stops_at_the_sheriffs_death)
{
    given(LAST_THREE, "seat 4 life=1", "ending death");
    play("play gatling:10H");
    expect("winners 1,3", "seat 4 alive");
}

Test(ending_card, a_renegade_who_kills_the_sheriff_and_then_the_deputy_wins)
{
    given(LAST_THREE, "seat 4 life=1");
    play("play gatling:10H");
    expect("winners 0", "seat 4 dead");
}

Test(ending_card, a_later_target_still_answers_and_the_outlaws_win_if_it_lives)
{
    given(LAST_THREE, "seat 4 life=1 hand=missed:2S");
    play("play gatling:10H");
    expect("seat 2 dead", "asks 4 shot");
    play("answer missed:2S");
    expect("winners 1,3", "seat 4 alive");
}

Test(ending_card, a_beer_counts_the_players_who_are_left)
{
    given(LAST_THREE, "seat 4 life=1 hand=beer:6H");
    play("play gatling:10H", "pass");
    expect("winners 0");
}

Test(ending_card, a_deciding_death_is_rewarded_while_a_target_remains)
{
    given("seat 0 hand=indians:KD", "seat 1 life=1", "seat 2 life=0", "seat 3 life=0",
          "seat 4 hand=bang:2C", "draw bang:2D,bang:3D,bang:4D");
    play("play indians:KD");
    expect("seat 0 hand=bang:2D,bang:3D,bang:4D", "asks 4 indians");
    play("answer bang:2C");
    expect("winners 0,4");
}

Test(ending_card, penalties_and_abilities_follow_as_usual_but_not_for_the_last_death)
{
    given("seat 0 hand=gatling:10H in_play=scope:AS", "seat 1 life=1", "seat 2 life=0",
          "seat 3 life=0", "seat 4 life=1 in_play=mustang:8H", "seat 5 life=0",
          "seat 6 vulture_sam life=1", "draw bang:2D,bang:3D,bang:4D");
    play("play gatling:10H");
    expect("seat 0 hand= in_play=", "seat 6 hand=mustang:8H", "asks 6 shot");

    given("seat 0 hand=gatling:10H in_play=scope:AS", "seat 1 life=1", "seat 2 life=0",
          "seat 3 life=0", "seat 4 life=1", "draw bang:2D,bang:3D,bang:4D");
    play("play gatling:10H");
    expect("winners 0,4", "seat 4 dead", "seat 0 holds=3 in_play=scope:AS");
}

Test(ending_card, a_card_with_one_target_ends_the_game_at_once)
{
    given("seat 0 hand=bang:2C", "seat 1 life=1", "seat 2 life=0", "seat 3 life=0", "players 5",
          "draw bang:2D,bang:3D,bang:4D");
    play("play bang:2C 1");
    expect("winners 0,4", "seat 0 hand=");
}

static int winner_of(int format, const char *options)
{
    games_record *record = record_from_text(formatted(
        "libgames %d\ngame bang(%s)\nseat 0 role=renegade hand=gatling:10H\n"
        "seat 1 role=sheriff life=1\nseat 2 role=outlaw life=1\nseat 3 role=outlaw life=0\n"
        "turn 0 play\nmoves\nplay gatling:10H\n",
        format, options));
    games_record *saved_again = record_from_text(record_text(record));
    const games_state *end = games_record_state(saved_again);
    cr_assert(games_state_equal(end, games_record_state(record)));
    int winner = games_state_score(end, 0) > 0 ? 0 : games_state_score(end, 2) > 0 ? 2 : -1;
    games_record_free(saved_again);
    games_record_free(record);
    return winner;
}

Test(ending_card, a_record_of_format_1_keeps_its_winner_also_once_saved_again)
{
    cr_assert_eq(winner_of(2, ""), 0);
    cr_assert_eq(winner_of(1, ""), 2);
    cr_assert_eq(winner_of(1, "Ending=card"), 0);
    cr_assert_eq(winner_of(2, "ending=death"), 2);
}

Test(ending_card, it_is_the_default_of_the_typed_calls)
{
    bang_game *game = bang_game_new(4, 0, NULL);
    assert_contains(view_json(bang_game_as_state(game), 0), "ending=card");
    bang_game_free(game);
}
