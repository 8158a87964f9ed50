/* The orange and blue cards of Dodge City, and what holds for every shot and every cost. */
#include "games/bang/language/table.h"

/* Each way for seat 0 to shoot seat 1 that is not a BANG! card. */
static const struct {
    const char *cards;
    const char *moves[3];
} shots[] = {
    {"hand=bang:2C,bang:3C,punch:10S", {"play punch:10S 1"}},
    {"hand=bang:2C,bang:3C,springfield:KS,beer:6S", {"play springfield:KS 1", "discard beer:6S"}},
    {"hand=bang:2C,bang:3C in_play=buffalo_rifle:QC", {"use buffalo_rifle:QC 1"}},
    {"hand=bang:2C,bang:3C in_play=derringer:7S", {"use derringer:7S 1"}},
    {"hand=bang:2C,bang:3C in_play=howitzer:9S", {"use howitzer:9S"}},
    {"hand=bang:2C,bang:3C in_play=knife:8H", {"use knife:8H 1"}},
    {"hand=bang:2C,bang:3C in_play=pepperbox:AH", {"use pepperbox:AH 1"}},
};

#define EACH_SHOT(i) for (size_t i = 0; (i) < sizeof shots / sizeof *shots; (i)++)
#define SHOOTER(i) formatted("seat 0 %s", shots[i].cards)

Test(shots, meet_a_barrel_first_and_one_heart_is_enough_even_against_slab)
{
    EACH_SHOT(i)
    {
        given_dodge_city(SHOOTER(i), "seat 0 slab_the_killer",
                         "seat 1 hand=missed:2S in_play=barrel:AC", "draw beer:6H,beer:7H");
        play_lines(shots[i].moves);
        expect("asks 0 play", "seat 1 life=4 hand=missed:2S");
    }
}

Test(shots, take_one_missed_even_from_slab)
{
    EACH_SHOT(i)
    {
        given_dodge_city(SHOOTER(i), "seat 0 slab_the_killer", "seat 1 hand=missed:2S,missed:3S");
        play_lines(shots[i].moves);
        expect("asks 1 shot other=0 count=1");
        play("answer missed:2S");
        expect("asks 0 play", "seat 1 life=4");
    }
}

Test(shots, neither_count_towards_the_limit_nor_obey_it)
{
    EACH_SHOT(i)
    {
        given_dodge_city(SHOOTER(i));
        play_lines(shots[i].moves);
        expect("bangs 0", "seat 1 life=3");
        play("play bang:2C 1");

        given_dodge_city(SHOOTER(i));
        play("play bang:2C 1");
        play_lines(shots[i].moves);
        expect("bangs 1", "seat 1 life=2");
    }
}

Test(shots, make_their_player_the_killer_and_el_gringo_takes_from_them)
{
    EACH_SHOT(i)
    {
        given_dodge_city(SHOOTER(i), "seat 1 life=1");
        play_lines(shots[i].moves);
        expect_told("death 1 other=0 outlaw", "reward 0 other=1");

        given_dodge_city(SHOOTER(i), "seat 1 el_gringo");
        play_lines(shots[i].moves);
        expect_told("take 1 other=0");
    }
}

Test(shots, answer_neither_indians_nor_a_duel)
{
    given_dodge_city("seat 0 hand=indians:5D,duel:8C",
                     "seat 1 hand=punch:10S,springfield:KS,knife:8H in_play=pepperbox:AH");
    play("play indians:5D");
    expect("legal pass");
    refuse("answer punch:10S", GAMES_ERR_WRONG_ANSWER);
    play("pass", "play duel:8C 1");
    expect("legal pass");
}

Test(shots, are_aimed_at_another_living_player)
{
    given_dodge_city("seat 0 hand=punch:10S,springfield:KS in_play=buffalo_rifle:QC",
                     "seat 1 life=0");
    refuse("play punch:10S 0", GAMES_ERR_TARGET_SELF);
    refuse("play springfield:KS 0", GAMES_ERR_TARGET_SELF);
    refuse("use buffalo_rifle:QC 0", GAMES_ERR_TARGET_SELF);
    refuse("use buffalo_rifle:QC 1", GAMES_ERR_TARGET_DEAD);
    refuse("use buffalo_rifle:QC 5", GAMES_ERR_NO_SUCH_SEAT);
    refuse("use buffalo_rifle:QC", GAMES_ERR_NEEDS_TARGET);
    refuse("play punch:10S", GAMES_ERR_NEEDS_TARGET);
    refuse("play punch:10S 2 hand", GAMES_ERR_TAKES_NO_TARGET);
}

Test(costs, need_a_second_card_in_hand_and_one_in_play_will_not_do)
{
    static const char *const moves[][2] = {{"brawl:JS", ""},
                                           {"rag_time:9H", " 1 hand"},
                                           {"springfield:KS", " 1"},
                                           {"tequila:9C", " 0"},
                                           {"whisky:QH", ""}};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        given_dodge_city(formatted("seat 0 hand=%s in_play=scope:AS", moves[i][0]),
                         "seat 1 hand=beer:6H");
        refuse(formatted("play %s%s", moves[i][0], moves[i][1]), GAMES_ERR_NEEDS_TWO_CARDS);
    }
}

Test(costs, are_asked_even_with_one_card_land_on_top_and_come_before_the_effect)
{
    given_dodge_city("seat 0 life=2 hand=springfield:KS,beer:6H in_play=scope:AS");
    play("play springfield:KS 2");
    expect("asks 0 cost cause=springfield other=2 count=1", "legal discard beer:6H",
           "discard springfield:KS", "seat 2 life=4");
    refuse("end", GAMES_ERR_NOT_NOW);
    refuse("discard scope:AS", GAMES_ERR_NOT_IN_HAND);
    play("discard beer:6H");
    expect("discard springfield:KS,beer:6H", "seat 2 life=3", "seat 0 life=2", "asks 0 play");
}

Test(costs, may_be_paid_with_an_identical_card)
{
    given_dodge_city("seat 0 life=1 hand=whisky:QH,whisky:QH");
    play("play whisky:QH", "discard whisky:QH");
    expect("seat 0 life=3 hand=");
}

Test(brawl, takes_a_chosen_card_from_each_other_player_in_turn_order)
{
    given_dodge_city("seat 2 hand=brawl:JS,beer:6S in_play=scope:AS",
                     "seat 3 hand=bang:2C in_play=barrel:AC", "seat 0 in_play=mustang:5H,knife:8H",
                     "seat 1 hand=duel:8C in_play=jail:4H", "turn 2 play");
    play("play brawl:JS", "discard beer:6S");
    expect("asks 2 brawl other=3 cause=brawl", "legal take 3 hand,take 3 barrel:AC");
    refuse("take 1 hand", GAMES_ERR_NOT_OFFERED);
    refuse("take 3 scope:AS", GAMES_ERR_NOT_IN_PLAY);
    play("take 3 hand");
    expect("legal take 0 mustang:5H,take 0 knife:8H");
    refuse("take 0 hand", GAMES_ERR_NOTHING_TO_TAKE);
    play("take 0 knife:8H", "take 1 jail:4H");
    expect("discard brawl:JS,beer:6S,bang:2C,knife:8H,jail:4H", "seat 2 hand= in_play=scope:AS",
           "asks 2 play");
}

Test(brawl, takes_at_once_from_a_whole_hand_or_a_lone_card_and_skips_who_has_none)
{
    given_dodge_city("seat 0 hand=brawl:JS,beer:6S", "seat 1 hand=bang:2C,bang:3C",
                     "seat 3 in_play=barrel:AC");
    play("play brawl:JS", "discard beer:6S");
    expect("asks 0 play", "seat 1 holds=1", "seat 3 in_play=");
    expect_told("discard 3 other=0 barrel:AC");
}

Test(brawl, may_be_played_when_nobody_has_a_card)
{
    given_dodge_city("seat 0 hand=brawl:JS,beer:6S");
    play("play brawl:JS", "discard beer:6S");
    expect("asks 0 play", "discard brawl:JS,beer:6S");
}

Test(dodge, is_a_missed_that_draws_in_time_for_slabs_second)
{
    given_dodge_city("seat 0 slab_the_killer hand=bang:2C", "seat 1 hand=dodge:7D",
                     "draw missed:2S,beer:6H");
    play("play bang:2C 1", "answer dodge:7D");
    expect("asks 1 shot count=1", "seat 1 hand=missed:2S");
    play("answer missed:2S");
    expect("seat 1 life=4 hand=");
}

Test(dodge, is_only_an_answer_to_a_shot_even_for_calamity_janet)
{
    given_dodge_city("seat 0 calamity_janet hand=dodge:7D,duel:8C", "seat 1 hand=bang:2C");
    refuse("play dodge:7D", GAMES_ERR_ONLY_AN_ANSWER);
    refuse("play dodge:7D 1", GAMES_ERR_ONLY_AN_ANSWER);
    play("play duel:8C 1", "answer bang:2C");
    refuse("answer dodge:7D", GAMES_ERR_WRONG_ANSWER);
}

Test(punch, reaches_distance_one_whatever_the_weapon)
{
    given_dodge_city("seat 0 hand=punch:10S,scope:AS in_play=winchester:8S");
    refuse("play punch:10S 2", GAMES_ERR_TARGET_TOO_FAR);
    play("play scope:AS", "play punch:10S 2");
    expect("seat 2 life=3");
}

Test(rag_time, takes_from_a_hand_or_from_play_at_any_distance)
{
    given_dodge_city("seat 0 hand=rag_time:9H,rag_time:9H,beer:6S",
                     "seat 2 hand=bang:2C in_play=mustang:5H");
    play("play rag_time:9H 2 hand", "discard beer:6S");
    expect("seat 0 hand=rag_time:9H,bang:2C");
    play("play rag_time:9H 2 mustang:5H", "discard bang:2C");
    expect("seat 0 hand=mustang:5H", "seat 2 hand= in_play=");
}

Test(rag_time, needs_a_card_to_take_which_may_be_ones_own_in_play)
{
    given_dodge_city("seat 0 hand=rag_time:9H,beer:6S in_play=dynamite:10C");
    refuse("play rag_time:9H 1 hand", GAMES_ERR_NOTHING_TO_TAKE);
    refuse("play rag_time:9H 0 hand", GAMES_ERR_TARGET_SELF);
    refuse("play rag_time:9H 1", GAMES_ERR_NEEDS_TARGET_CARD);
    play("play rag_time:9H 0 dynamite:10C", "discard beer:6S");
    expect("seat 0 hand=dynamite:10C in_play=");
}

Test(springfield, reaches_any_distance)
{
    given_dodge_city("players 7", "seat 0 hand=springfield:KS,beer:6S",
                     "seat 3 paul_regret in_play=mustang:5H,hideout:KD");
    play("play springfield:KS 3", "discard beer:6S");
    expect("seat 3 life=2");
}

Test(tequila, heals_any_living_player_by_one_and_may_be_wasted)
{
    given_dodge_city("seat 0 life=2 hand=tequila:9C,tequila:9C,tequila:9C,bang:2C,bang:2C,bang:2C",
                     "seat 1 life=0", "seat 2 life=1");
    refuse("play tequila:9C 1", GAMES_ERR_TARGET_DEAD);
    refuse("play tequila:9C", GAMES_ERR_NEEDS_TARGET);
    play("play tequila:9C 0", "discard bang:2C", "play tequila:9C 2", "discard bang:2C",
         "play tequila:9C 3", "discard bang:2C");
    expect("seat 0 life=3", "seat 2 life=2", "seat 3 life=4");
}

Test(whisky, heals_two_up_to_the_maximum_and_may_be_wasted)
{
    for (int life = 2; life <= 5; life++) {
        given_dodge_city(formatted("seat 0 life=%d hand=whisky:QH,bang:2C", life));
        play("play whisky:QH", "discard bang:2C");
        expect(life == 2 ? "seat 0 life=4" : "seat 0 life=5");
    }
}

Test(healing, other_than_beer_works_with_two_players_left)
{
    given_dodge_city("seat 0 life=1 hand=whisky:QH,tequila:9C,bang:2C,bang:2C in_play=canteen:7H",
                     "seat 1 life=0", "seat 2 life=0");
    play("play whisky:QH", "discard bang:2C", "play tequila:9C 0", "discard bang:2C",
         "use canteen:7H");
    expect("seat 0 life=5");
}

Test(healing, other_than_beer_saves_nobody)
{
    given_dodge_city("seat 0 hand=bang:2C",
                     "seat 1 life=1 hand=whisky:QH,tequila:9C,bang:3C in_play=canteen:7H");
    play("play bang:2C 1", "pass");
    expect("seat 1 dead");
}

Test(hideout, adds_to_a_real_and_a_built_in_mustang)
{
    given_dodge_city("seat 0 paul_regret hand=hideout:KD,hideout:KD in_play=mustang:5H");
    play("play hideout:KD");
    cr_assert_eq(bang_game_distance(table(), 1, 0), 4);
    cr_assert_eq(bang_game_distance(table(), 0, 1), 1);
    refuse("play hideout:KD", GAMES_ERR_ALREADY_IN_PLAY);
}

Test(binocular, adds_to_a_real_and_a_built_in_scope)
{
    given_dodge_city("players 7", "seat 0 rose_doolan hand=binocular:10D,bang:2C in_play=scope:AS",
                     "seat 3 in_play=mustang:5H");
    refuse("play bang:2C 3", GAMES_ERR_TARGET_TOO_FAR);
    play("play binocular:10D", "play bang:2C 3");
    expect("seat 3 life=3", "seat 0 fresh=");
    cr_assert_eq(bang_game_distance(table(), 0, 1), 1);
    cr_assert_eq(bang_game_distance(table(), 3, 0), 3);
}
