/* What a newcomer must be told. */
#include "games/bang/language/table.h"

#include <string.h>

Test(words, a_renegade_who_kills_the_sheriff_too_soon_reads_why_he_has_lost)
{
    given("players 5", "seat 0 life=1", "seat 1 life=0", "seat 2 life=0", "seat 4 deputy",
          "seat 3 hand=bang:2C in_play=winchester:8S", "turn 3 play");
    play("play bang:2C 0");
    assert_contains(verdict_of(3), "You have lost.");
    assert_contains(verdict_of(3), "The Outlaws win, even dead, because another player was still");
    assert_contains(verdict_of(1), "You have won!");
    assert_contains(story_of(3), "You kill Player 1, who was the Sheriff!");
    assert_contains(story_of(0), "Player 4 kills you");
}

Test(words, a_dead_player_reads_how_they_can_still_win)
{
    given("players 5", "seat 1 life=0", "seat 3 life=0", "seat 4 life=0");
    assert_contains(prompt_of(1), "you still win if the Sheriff dies");
    assert_contains(prompt_of(3), "can no longer win");
    assert_contains(prompt_of(4), "you still win if the Sheriff outlives");
}

Test(words, indians_and_a_duel_ask_for_a_bang)
{
    given("seat 0 hand=indians:KD,duel:8C", "seat 1 hand=bang:2C,bang:3C");
    play("play indians:KD");
    assert_contains(prompt_of(1), "Answer with a BANG!");
    play("answer bang:2C", "play duel:8C 1");
    assert_contains(prompt_of(1), "Answer with a BANG!");
}

Test(words, lucky_duke_is_told_the_safe_suits_and_sets_the_other_card_aside)
{
    given("seat 0 lucky_duke in_play=dynamite:2H", "draw bang:3S,beer:6H,bang:2C,bang:3C",
          "turn 0 start");
    assert_contains(prompt_of(0), "Hearts, diamonds and clubs are safe");
    assert_contains(label_of("pick beer:6H"), "(saves you)");
    assert_contains(label_of("pick bang:3S"), "(does not save you)");
    play("pick beer:6H");
    assert_contains(story_of(1), "Player 1 sets the other card aside: BANG! 3♠.");
}

Test(words, slabs_shot_warns_that_one_missed_is_wasted)
{
    given("seat 0 slab_the_killer hand=bang:2C", "seat 1 hand=missed:2S");
    play("play bang:2C 1");
    assert_contains(prompt_of(1), "two Missed!");
    assert_contains(label_of("answer missed:2S"), "spent for nothing");
}

Test(words, the_last_life_point_says_what_would_save_it)
{
    static const char *const cases[][4] = {
        {"seat 1 life=1 hand=duel:8C", "seed 1", "It is your last life point.", "(you die)"},
        {"seat 1 life=1 hand=beer:6H", "seed 1", "your Beer would save you",
         "(your Beer saves you)"},
        {"seat 1 sid_ketchum life=1 hand=duel:8C,duel:9C", "seed 1", "two cards would save you",
         "two cards to live"},
        {"seat 1 life=1 hand=beer:6H", "seat 2 life=0", "no Beer helps", "(you die)"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        given("seat 0 hand=bang:2C", "seat 3 life=0", cases[i][0], cases[i][1]);
        play("play bang:2C 1");
        assert_contains(prompt_of(1), cases[i][2]);
        assert_contains(label_of("pass"), cases[i][3]);
        cr_expect_str_eq(
            prompt_of(0),
            "You shoot at Player 2, who must answer with a Missed! or lose a life point.");
        bool dies = strcmp(cases[i][3], "(you die)") == 0;
        play("pass");
        cr_expect_eq(bang_game_is_alive(table(), 1), !dies);
    }
}

Test(words, a_label_warns_of_a_beer_that_will_do_nothing)
{
    given("seat 0 hand=beer:6H");
    assert_contains(label_of("play beer:6H"), "your life is full");
    given("seat 0 life=1 hand=beer:6H", "seat 1 life=0", "seat 2 life=0");
    assert_contains(label_of("play beer:6H"), "two players left");
    given("seat 0 life=1 hand=beer:6H");
    cr_assert_str_eq(label_of("play beer:6H"), "Play Beer 6♥");
}

Test(words, a_weapon_is_replaced_and_calamity_janet_shoots_with_a_missed)
{
    given("seat 0 calamity_janet hand=remington:KC,missed:2S in_play=winchester:8S");
    play("play remington:KC", "play missed:2S 1");
    assert_contains(story_of(0), "Your Winchester is replaced");
    assert_contains(story_of(1), "Player 1 shoots at you with a Missed!, which counts as a BANG!");
}

Test(words, a_table_without_outlaws_can_end_with_no_winner)
{
    given("seat 0 life=1 in_play=dynamite:2H", "seat 1 deputy", "seat 2 deputy", "draw bang:2S",
          "turn 0 start");
    assert_contains(story_of(0), "Nobody wins.");
    assert_contains(verdict_of(3), "this table has no Outlaw");
    assert_lacks(verdict_of(3), "Winner");
}

Test(words, a_flip_from_dry_piles_says_so)
{
    given("seat 0 in_play=dynamite:2H", "turn 0 start");
    assert_contains(story_of(0), "You have no card to flip");
}

Test(words, dead_outlaws_read_that_they_win_because_no_renegade_is_left)
{
    given("players 5", "seat 0 life=1", "seat 1 life=0", "seat 2 life=0", "seat 3 life=1",
          "seat 4 deputy hand=gatling:10H", "turn 4 play");
    play("play gatling:10H");
    assert_contains(verdict_of(1), "the Sheriff has died and no Renegade is left alive");
}
