/* Every way to win, and what does not follow the deciding death. */
#include "games/bang/language/table.h"

static const bang_role roles[BANG_MAX_PLAYERS] = {
    BANG_SHERIFF, BANG_OUTLAW, BANG_OUTLAW, BANG_RENEGADE, BANG_DEPUTY, BANG_OUTLAW, BANG_DEPUTY};

static unsigned seats_with(bang_role role, int players)
{
    unsigned seats = 0;
    for (int seat = 0; seat < players; seat++)
        seats |= (unsigned)(roles[seat] == role) << seat;
    return seats;
}

/* 0 while the game goes on. */
static unsigned naive_winners(int players, unsigned alive)
{
    unsigned sheriff = seats_with(BANG_SHERIFF, players);
    unsigned outlaws = seats_with(BANG_OUTLAW, players);
    unsigned renegade = seats_with(BANG_RENEGADE, players);
    if (!(alive & sheriff))
        return alive == renegade ? renegade : outlaws;
    return alive & (outlaws | renegade) ? 0 : sheriff | seats_with(BANG_DEPUTY, players);
}

static void check_death(int players, unsigned alive, int victim)
{
    const char *lines[BANG_MAX_PLAYERS + 4] = {"draw missed:2S", formatted("turn %d start", victim),
                                               formatted("seat %d in_play=dynamite:2H", victim)};
    for (int seat = 0; seat < players; seat++)
        lines[3 + seat] = formatted("seat %d life=%u", seat, alive >> seat & 1);
    given_lines(lines);

    unsigned winners = naive_winners(players, alive & ~(1U << victim));
    cr_assert_eq(bang_game_is_over(table()), winners != 0, "%s", record_text(table_record()));
    for (int seat = 0; seat < players; seat++) {
        int score = winners >> seat & 1 ? 1 : -(winners != 0);
        cr_assert_eq(games_state_score(table_state(), seat), score, "%s",
                     record_text(table_record()));
    }
}

Test(ending, every_death_at_every_table_agrees_with_the_rule)
{
    for (int players = BANG_MIN_PLAYERS; players <= BANG_MAX_PLAYERS; players++)
        for (unsigned alive = 1; alive < 1U << players; alive++)
            for (int victim = 0; victim < players; victim++)
                if ((alive >> victim & 1) && naive_winners(players, alive) == 0)
                    check_death(players, alive, victim);
}

Test(ending, the_outlaws_win_when_the_sheriff_dies_and_dead_ones_too)
{
    given("seat 0 life=1", "seat 1 hand=bang:2C", "seat 2 life=0", "turn 1 play");
    play("play bang:2C 0");
    expect("winners 1,2");
}

Test(ending, the_renegade_wins_if_he_alone_lives)
{
    given("seat 0 life=1", "seat 1 life=0", "seat 2 life=0", "seat 3 hand=bang:2C", "turn 3 play");
    play("play bang:2C 0");
    expect("winners 3");
}

Test(ending, dead_outlaws_win_if_the_renegade_leaves_a_deputy_alive)
{
    given("seat 0 life=1", "seat 1 life=0", "seat 2 life=0", "seat 3 hand=duel:8C", "players 5",
          "turn 3 play");
    play("play duel:8C 0");
    expect("winners 1,2");
}

Test(ending, the_sheriff_and_his_deputies_win_and_dead_ones_too)
{
    given("seat 0 hand=bang:2C", "seat 1 life=0", "seat 2 life=0", "seat 3 life=1", "seat 4 life=0",
          "seat 5 life=0", "players 7");
    play("play bang:2C 3");
    expect("winners 0,4,6");
}

Test(ending, the_sheriff_can_lose_by_his_own_duel)
{
    given("seat 0 life=1 hand=duel:8C", "seat 3 hand=bang:2C");
    play("play duel:8C 3", "answer bang:2C");
    expect("winners 1,2", "turn 0");
}

Test(ending, renegades_are_no_team)
{
    given("seat 0 life=1", "seat 1 renegade life=0", "seat 2 life=0", "seat 3 hand=bang:2C",
          "turn 3 play");
    play("play bang:2C 0");
    expect("winners 3");
}

Test(ending, two_living_renegades_lose_to_a_dead_outlaw)
{
    given("seat 0 life=1", "seat 1 renegade", "seat 2 life=0", "seat 3 hand=bang:2C",
          "turn 3 play");
    play("play bang:2C 0");
    expect("winners 2");
}

Test(ending, nobody_wins_for_outlaws_who_do_not_exist)
{
    given("seat 0 life=1", "seat 1 deputy", "seat 2 deputy", "seat 3 hand=bang:2C", "turn 3 play");
    play("play bang:2C 0");
    expect("winners");
}

Test(ending, play_stops_for_good_when_the_sheriff_dies)
{
    given("seat 0 life=1", "seat 1 hand=bang:2C,beer:6H", "turn 1 play");
    play("play bang:2C 0");
    expect("asks -1 nothing", "legal", "turn 1");
    refuse("end", GAMES_ERR_GAME_OVER);
    refuse("play beer:6H", GAMES_ERR_GAME_OVER);
    refuse("pass", GAMES_ERR_GAME_OVER);
}

Test(ending, shows_every_role_but_no_hand)
{
    given("seat 0 life=1", "seat 1 hand=bang:2C,beer:6H", "turn 1 play");
    play("play bang:2C 0");
    expect_seen_by(GAMES_NOBODY, "seat 1 role=outlaw hand=", "seat 2 role=outlaw",
                   "seat 3 role=renegade");
}

Test(ending, with_ending_death_comes_in_the_middle_of_a_gatling)
{
    given("seat 0 life=1", "seat 1 life=1", "seat 2 life=0", "seat 3 hand=gatling:10H",
          "turn 3 play", "ending death");
    play("play gatling:10H");
    expect("winners 1,2", "seat 1 alive life=1");
}

Test(ending, with_ending_death_comes_in_the_middle_of_indians)
{
    given("seat 0 hand=indians:KD", "seat 1 life=1", "seat 2 life=0", "seat 3 life=0",
          "seat 4 life=1 hand=bang:2C", "ending death");
    play("play indians:KD");
    expect("winners 0,4", "seat 4 alive hand=bang:2C");
}

Test(ending, the_renegade_wins_by_a_gatling_that_reaches_the_sheriff_last)
{
    given("seat 0 life=1", "seat 1 life=0", "seat 2 life=0", "seat 3 hand=gatling:10H",
          "seat 4 life=1", "turn 3 play");
    play("play gatling:10H");
    expect("winners 3");
}

Test(ending, ours_clears_the_dead_players_cards_and_pays_no_reward)
{
    given("seat 0 hand=bang:2C", "seat 1 life=1 hand=duel:8C in_play=scope:AS", "seat 2 life=0",
          "seat 3 life=0", "draw beer:6H");
    play("play bang:2C 1", "pass");
    expect("winners 0", "seat 0 hand=", "seat 1 hand= in_play=", "discard bang:2C,duel:8C,scope:AS",
           "draw beer:6H");
}

Test(ending, ours_leaves_vulture_sam_nothing)
{
    given("seat 0 life=1 in_play=scope:AS", "seat 1 vulture_sam hand=bang:2C", "turn 1 play");
    play("play bang:2C 0");
    expect("winners 1,2", "seat 1 hand=", "discard bang:2C,scope:AS");
}

Test(ending, ours_leaves_suzy_without_a_card)
{
    given("seat 0 life=1", "seat 1 suzy_lafayette hand=bang:2C", "draw beer:6H", "turn 1 play");
    play("play bang:2C 0");
    expect("winners 1,2", "seat 1 hand=");
}

Test(ending, can_come_before_the_first_question)
{
    given("seat 0 life=3 in_play=dynamite:2H", "draw missed:2S,bang:2C,bang:3C", "turn 0 start");
    expect("winners 1,2", "draw bang:2C,bang:3C");
}
