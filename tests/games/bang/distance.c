/* Distance, Mustang, Scope and the weapons. */
#include "games/bang/language/table.h"

enum { LARGEST = BANG_MAX_PLAYERS };

/* The living players met on the way from one seat to another, the last included. */
static int steps(int players, unsigned dead, int from, int to, int direction)
{
    int count = 0;
    while (from != to) {
        from = (from + players + direction) % players;
        count += !(dead >> from & 1);
    }
    return count;
}

typedef struct gear {
    const char *words;
    int further;
    int nearer;
} gear;

static const gear gears[LARGEST] = {
    {"", 0, 0},
    {"in_play=mustang:8H", 1, 0},
    {"paul_regret in_play=mustang:9H", 2, 0},
    {"in_play=scope:AS,winchester:8S", 0, 1},
    {"", 0, 0},
    {"rose_doolan in_play=scope:KS", 0, 2},
    {"in_play=scope:QS,mustang:10H", 1, 1},
};

/* `shift` turns the gear round the table, or leaves it out if it is LARGEST. */
static gear gear_of(int seat, int shift)
{
    return gears[shift == LARGEST ? 0 : (seat + shift) % LARGEST];
}

static int naive_distance(int players, unsigned dead, int shift, int from, int to)
{
    if (from == to || (dead >> from & 1) || (dead >> to & 1))
        return 0;
    int left = steps(players, dead, from, to, 1);
    int right = steps(players, dead, from, to, -1);
    int distance =
        (left < right ? left : right) + gear_of(to, shift).further - gear_of(from, shift).nearer;
    return distance < 1 ? 1 : distance;
}

/* The first living seat is the Sheriff. The others are Outlaws. */
static void given_table(int players, unsigned dead, int shift)
{
    const char *lines[LARGEST + 2] = {NULL};
    int sheriff = 0;
    while (dead >> sheriff & 1)
        sheriff++;
    for (int seat = 0; seat < players; seat++)
        lines[seat] = formatted("seat %d %s %s", seat, seat == sheriff ? "sheriff" : "outlaw",
                                dead >> seat & 1 ? "life=0" : gear_of(seat, shift).words);
    lines[players] = formatted("turn %d play", sheriff);
    given_lines(lines);
}

static void check_distances(int players, unsigned dead, int shift)
{
    given_table(players, dead, shift);
    for (int from = 0; from < players; from++)
        for (int to = 0; to < players; to++)
            cr_assert_eq(bang_game_distance(table(), from, to),
                         naive_distance(players, dead, shift, from, to), "%d to %d in:\n%s", from,
                         to, record_text(table_record()));
}

Test(distance, agrees_with_walking_round_every_table)
{
    for (int players = BANG_MIN_PLAYERS; players <= LARGEST; players++)
        for (unsigned dead = 0; dead < 1U << players; dead++)
            for (int shift = 0; shift <= LARGEST; shift++)
                if (players - __builtin_popcount(dead) >= 2)
                    check_distances(players, dead, shift);
}

Test(distance, shrinks_as_soon_as_a_player_dies)
{
    given("seat 0 hand=duel:8C,bang:2C", "seat 1 renegade life=1");
    refuse("play bang:2C 2", GAMES_ERR_TARGET_TOO_FAR);
    play("play duel:8C 1", "play bang:2C 2");
    expect("seat 2 life=3");
}

Test(mustang, moves_you_away_from_the_others_but_not_them_from_you)
{
    given("seat 0 hand=mustang:8H");
    play("play mustang:8H");
    cr_assert_eq(bang_game_distance(table(), 1, 0), 2);
    cr_assert_eq(bang_game_distance(table(), 0, 1), 1);
}

Test(scope, brings_the_others_nearer_but_not_you_to_them)
{
    given("seat 0 hand=scope:AS,bang:2C");
    play("play scope:AS", "play bang:2C 2");
    expect("seat 2 life=3");
    cr_assert_eq(bang_game_distance(table(), 2, 0), 2);
    cr_assert_eq(bang_game_distance(table(), 0, 1), 1);
}

Test(paul_regret, has_a_built_in_mustang_that_adds_to_a_real_one)
{
    given("seat 1 paul_regret hand=mustang:8H", "turn 1 play");
    cr_assert_eq(bang_game_distance(table(), 0, 1), 2);
    play("play mustang:8H");
    cr_assert_eq(bang_game_distance(table(), 0, 1), 3);
    cr_assert_eq(bang_game_distance(table(), 1, 0), 1);
}

Test(rose_doolan, has_a_built_in_scope_that_adds_to_a_real_one)
{
    given("seat 0 rose_doolan hand=scope:AS", "players 7");
    cr_assert_eq(bang_game_distance(table(), 0, 3), 2);
    play("play scope:AS");
    cr_assert_eq(bang_game_distance(table(), 0, 3), 1);
    cr_assert_eq(bang_game_distance(table(), 3, 0), 3);
}

/* Shoots at a player at each distance from 1 to 5. */
static void check_reach(const char *weapon, int range)
{
    static const char *const targets[] = {"seat 1", "seat 2", "seat 3", "seat 3 paul_regret",
                                          "seat 3 paul_regret in_play=mustang:8H"};
    for (int distance = 1; distance <= 5; distance++) {
        given(formatted("seat 0 hand=bang:2C,%s", weapon), targets[distance - 1], "players 7");
        cr_assert_eq(bang_game_range(table(), 0), 1);
        play(formatted("play %s", weapon));
        cr_assert_eq(bang_game_range(table(), 0), range);
        const char *shot = formatted("play bang:2C %d", distance < 3 ? distance : 3);
        if (distance <= range)
            play(shot);
        else
            refuse(shot, GAMES_ERR_TARGET_TOO_FAR);
    }
}

Test(volcanic, reaches_one)
{
    check_reach("volcanic:10C", 1);
}

Test(schofield, reaches_two)
{
    check_reach("schofield:JC", 2);
}

Test(remington, reaches_three)
{
    check_reach("remington:KC", 3);
}

Test(rev_carabine, reaches_four)
{
    check_reach("rev_carabine:AC", 4);
}

Test(winchester, reaches_five)
{
    check_reach("winchester:8S", 5);
}

Test(weapon, a_new_one_discards_the_old)
{
    given("seat 0 hand=volcanic:10C in_play=winchester:8S,barrel:QS");
    play("play volcanic:10C");
    expect("seat 0 in_play=volcanic:10C,barrel:QS", "discard winchester:8S");
    cr_assert_eq(bang_game_range(table(), 0), 1);
}

Test(weapon, ours_replaces_one_of_the_same_name)
{
    given("seat 0 hand=schofield:QC,schofield:QC in_play=schofield:JC");
    play("play schofield:QC", "play schofield:QC");
    expect("seat 0 in_play=schofield:QC", "discard schofield:JC,schofield:QC");
}

Test(weapon, takes_its_range_with_it)
{
    given("seat 0 hand=panic:8D,bang:2C in_play=schofield:JC");
    play("play panic:8D 0 schofield:JC");
    refuse("play bang:2C 2", GAMES_ERR_TARGET_TOO_FAR);
}

Test(volcanic, lifts_the_limit_on_bang)
{
    given("seat 0 hand=bang:2C,bang:3C,bang:4C,volcanic:10C");
    play("play bang:2C 1", "play volcanic:10C", "play bang:3C 1", "play bang:4C 3");
    expect("seat 1 life=2", "seat 3 life=3", "bangs 3");
}

Test(volcanic, its_shots_still_count_once_it_is_gone)
{
    given("seat 0 hand=bang:2C,bang:3C,schofield:JC in_play=volcanic:10C");
    play("play bang:2C 1", "play schofield:JC");
    refuse("play bang:3C 1", GAMES_ERR_SECOND_BANG);
}

Test(volcanic, helps_only_its_owner)
{
    given("seat 0 hand=bang:2C,bang:3C", "seat 1 in_play=volcanic:10C");
    play("play bang:2C 1");
    refuse("play bang:3C 1", GAMES_ERR_SECOND_BANG);
}
