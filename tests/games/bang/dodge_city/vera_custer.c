/* Vera Custer, who borrows an ability each turn. */
#include "games/bang/language/table.h"

#define PILE "draw bang:2H,bang:3H,bang:4C,bang:5C,bang:6C,bang:7C,bang:8C,bang:9C,bang:10C"

Test(vera_custer, must_copy_another_living_player_and_then_draws_with_that_ability)
{
    given_dodge_city("seat 0 vera_custer", "seat 1 life=0 bill_noface", "seat 2 pixie_pete", PILE,
                     "turn 0 start");
    expect("asks 0 copy", "legal copy 2,copy 3", "seat 0 copies=none hand=");
    refuse("copy 0", GAMES_ERR_TARGET_SELF);
    refuse("copy 1", GAMES_ERR_TARGET_DEAD);
    refuse("draw deck", GAMES_ERR_NOT_NOW);
    play("copy 2");
    expect("asks 0 play", "seat 0 copies=pixie_pete holds=3");
}

Test(vera_custer, copies_the_only_other_player_at_once_and_keeps_her_own_life)
{
    given_dodge_city("seat 0 vera_custer", "seat 1 life=0", "seat 2 life=0", "seat 3 willy_the_kid",
                     "turn 0 start");
    expect("asks 0 play", "seat 0 copies=willy_the_kid life=4");
    expect_told("copy 0 other=3");
    cr_assert_eq(bang_game_max_life(table(), 0), 4);
    cr_assert_eq(bang_game_character(table(), 0), BANG_VERA_CUSTER);
}

Test(vera_custer, copies_nothing_from_a_seat_without_a_character)
{
    given_dodge_city("seat 0 vera_custer copies=paul_regret", "seat 2 paul_regret", "turn 0 start");
    cr_assert_eq(bang_game_distance(table(), 1, 0), 2);
    play("copy 1");
    expect("seat 0 copies=none");
    cr_assert_eq(bang_game_distance(table(), 1, 0), 1);
}

Test(vera_custer, her_copy_serves_in_her_next_step_1_and_she_copies_after_it)
{
    given_dodge_city("seat 1 vera_custer copies=lucky_duke in_play=jail:4H", "seat 2 lucky_duke",
                     "draw bang:2C,beer:6H", "turn 1 start");
    expect("asks 1 flip cause=jail");
    play("pick beer:6H");
    expect("asks 1 copy", "seat 1 copies=lucky_duke");
}

Test(vera_custer, loses_her_copy_when_jail_skips_her_turn)
{
    given_dodge_city("seat 1 vera_custer copies=paul_regret in_play=jail:4H", "seat 3 paul_regret",
                     "draw bang:2C", "turn 1 start");
    expect("turn 2", "seat 1 copies=none");
    cr_assert_eq(bang_game_distance(table(), 2, 1), 1);
}

Test(vera_custer, keeps_the_copy_of_a_dead_owner_and_has_none_once_dead)
{
    given_dodge_city("seat 0 hand=punch:10S,bang:2C",
                     "seat 1 vera_custer life=1 copies=willy_the_kid",
                     "seat 3 willy_the_kid life=1");
    play("play punch:10S 3");
    expect("seat 1 copies=willy_the_kid");
    play("play bang:2C 1");
    expect("seat 1 dead copies=none");
}

Test(vera_custer, as_belle_star_turns_cards_off_from_the_moment_she_copies)
{
    given_dodge_city("seat 0 vera_custer", "seat 1 in_play=mustang:5H", "seat 2 belle_star",
                     "turn 0 start");
    cr_assert_eq(bang_game_distance(table(), 0, 1), 2);
    play("copy 2");
    cr_assert_eq(bang_game_distance(table(), 0, 1), 1);
}

Test(vera_custer, as_suzy_lafayette_draws_in_seat_order_with_her)
{
    given_dodge_city("seat 3 hand=gatling:10H",
                     "seat 1 vera_custer copies=suzy_lafayette hand=missed:2S",
                     "seat 2 suzy_lafayette hand=missed:3S", "turn 3 play", PILE);
    play("play gatling:10H", "answer missed:2S", "answer missed:3S");
    expect("seat 1 hand=bang:2H", "seat 2 hand=bang:3H");
}

/* A scene for each character, with Vera in seat 1 and the owner in seat 5. Without the ability, a
 * move would be refused or the outcome would differ. */
static const struct scene {
    const char *owner;
    const char *lines[3];
    const char *moves[4];
    const char *outcome;
} scenes[] = {
    {"bart_cassidy", {"seat 0 hand=bang:2C"}, {"play bang:2C 1"}, "seat 1 holds=1"},
    {"black_jack", {"turn 1 start"}, {"copy 5"}, "seat 1 holds=3"},
    {"calamity_janet",
     {"seat 1 hand=missed:2S", "turn 1 play"},
     {"play missed:2S 2"},
     "seat 2 life=3"},
    {"el_gringo", {"seat 0 hand=bang:2C,beer:6H"}, {"play bang:2C 1"}, "seat 1 hand=beer:6H"},
    {"jesse_jones",
     {"seat 0 hand=beer:6H", "turn 1 start"},
     {"copy 5", "draw 0"},
     "seat 1 hand=beer:6H,bang:2H"},
    {"jourdonnais", {"seat 0 hand=bang:2C"}, {"play bang:2C 1"}, "seat 1 life=3"},
    {"kit_carlson", {"turn 1 start"}, {"copy 5", "return bang:2H"}, "seat 1 hand=bang:3H,bang:4C"},
    {"lucky_duke",
     {"seat 0 hand=bang:2C", "seat 1 in_play=barrel:AC"},
     {"play bang:2C 1"},
     "asks 1 flip"},
    {"paul_regret", {"seat 0 hand=bang:2C"}, {NULL}, "legal end"},
    {"pedro_ramirez",
     {"discard beer:6H", "turn 1 start"},
     {"copy 5", "draw discard"},
     "seat 1 hand=beer:6H,bang:2H"},
    {"rose_doolan", {"seat 1 hand=bang:2C", "turn 1 play"}, {"play bang:2C 3"}, "seat 3 life=3"},
    {"sid_ketchum",
     {"seat 0 hand=bang:2C", "seat 1 life=1 hand=duel:8C,duel:8C"},
     {"play bang:2C 1", "pass"},
     "asks 1 survive count=2"},
    {"slab_the_killer",
     {"seat 1 hand=bang:2C", "seat 2 hand=missed:2S", "turn 1 play"},
     {"play bang:2C 2"},
     "asks 2 shot count=2"},
    {"suzy_lafayette",
     {"seat 1 hand=scope:AS", "turn 1 play"},
     {"play scope:AS"},
     "seat 1 holds=1"},
    {"vulture_sam",
     {"seat 0 hand=bang:2C", "seat 5 life=1 in_play=scope:AS"},
     {"play bang:2C 5"},
     "seat 1 hand=scope:AS"},
    {"willy_the_kid",
     {"seat 1 hand=bang:2C,bang:2C", "turn 1 play"},
     {"play bang:2C 2", "play bang:2C 2"},
     "seat 2 life=2"},
    {"apache_kid", {"seat 0 hand=bang:2D"}, {"play bang:2D 1"}, "seat 1 life=3"},
    {"belle_star",
     {"seat 1 hand=bang:2C", "seat 2 in_play=barrel:AC", "turn 1 play"},
     {"play bang:2C 2"},
     "seat 2 life=3"},
    {"bill_noface", {"seat 1 life=1", "turn 1 start"}, {"copy 5"}, "seat 1 holds=3"},
    {"chuck_wengam", {"turn 1 play"}, {"ability"}, "seat 1 life=2 holds=2"},
    {"doc_holyday",
     {"seat 1 hand=duel:8C,duel:8C", "turn 1 play"},
     {"ability 2", "discard duel:8C", "discard duel:8C"},
     "seat 2 life=3"},
    {"elena_fuente",
     {"seat 0 hand=bang:2C", "seat 1 hand=duel:8C"},
     {"play bang:2C 1", "answer duel:8C"},
     "seat 1 life=3"},
    {"greg_digger",
     {"seat 0 hand=bang:2C", "seat 5 life=1", "seat 1 life=1"},
     {"play bang:2C 5"},
     "seat 1 life=3"},
    {"herb_hunter", {"seat 0 hand=bang:2C", "seat 5 life=1"}, {"play bang:2C 5"}, "seat 1 holds=2"},
    {"jose_delgado",
     {"seat 1 hand=scope:AS", "turn 1 play"},
     {"ability", "discard scope:AS"},
     "seat 1 holds=2"},
    {"molly_stark",
     {"seat 0 hand=bang:2C", "seat 1 hand=missed:2S"},
     {"play bang:2C 1", "answer missed:2S"},
     "seat 1 holds=1"},
    {"pat_brennan",
     {"seat 3 in_play=scope:AS", "turn 1 start"},
     {"copy 5", "draw 3 scope:AS"},
     "seat 1 hand=scope:AS"},
    {"pixie_pete", {"turn 1 start"}, {"copy 5"}, "seat 1 holds=3"},
    {"sean_mallory", {"seat 1 life=1 hand=duel:8C,duel:8C", "turn 1 play"}, {"end"}, "turn 2"},
    {"tequila_joe",
     {"seat 1 life=1 hand=beer:6H", "turn 1 play"},
     {"play beer:6H"},
     "seat 1 life=3"},
};

Test(vera_custer, has_the_ability_of_each_character_that_she_copies)
{
    for (bang_character who = BANG_BART_CASSIDY; who < BANG_VERA_CUSTER; who++) {
        const struct scene *scene = &scenes[who - BANG_BART_CASSIDY];
        cr_assert_str_eq(scene->owner, bang_character_name(who));
        /* At her step 1 the copy must be made in play. */
        bool copies_now = scene->moves[0] != NULL && occurrences(scene->moves[0], "copy") > 0;
        given_dodge_city(
            formatted("seat 1 vera_custer copies=%s", copies_now ? "none" : scene->owner),
            formatted("seat 5 %s", scene->owner), PILE, scene->lines[0], scene->lines[1],
            scene->lines[2]);
        play_lines(scene->moves);
        expect(scene->outcome);
    }
}
