/* Green cards: laid on one turn, and spent once on a later one. */
#include "games/bang/language/table.h"

Test(green_cards, each_is_laid_fresh_and_never_twice)
{
    for (bang_kind kind = BANG_BIBLE; kind <= BANG_PONY_EXPRESS; kind++) {
        const char *name = bang_kind_name(kind);
        given_dodge_city(formatted("seat 0 life=4 hand=%s:2C,%s:3C", name, name),
                         "seat 1 hand=beer:6H");
        refuse(formatted("play %s:2C 1", name), GAMES_ERR_TAKES_NO_TARGET);
        play(formatted("play %s:2C", name));
        expect(formatted("seat 0 life=4 in_play=%s:2C fresh=%s:2C", name, name), "legal end");
        refuse(formatted("play %s:3C", name), GAMES_ERR_ALREADY_IN_PLAY);
    }
}

Test(green_cards, do_nothing_from_the_hand)
{
    given_dodge_city("seat 0 hand=knife:8H,bang:2C", "seat 1 hand=sombrero:7C");
    refuse("use knife:8H 1", GAMES_ERR_NOT_IN_PLAY);
    play("play bang:2C 1");
    refuse("answer sombrero:7C", GAMES_ERR_WRONG_ANSWER);
}

Test(green_cards, are_ready_as_soon_as_the_turn_is_over)
{
    given_dodge_city("seat 0 hand=knife:8H,sombrero:7C", "seat 1 hand=bang:2C");
    play("play knife:8H", "play sombrero:7C");
    refuse("use knife:8H 1", GAMES_ERR_NOT_READY);
    play("end");
    expect("seat 0 fresh=");
    play("play bang:2C 0", "answer sombrero:7C", "end", "end", "end", "use knife:8H 3");
    expect("seat 0 life=5 in_play=", "seat 3 life=3");
}

Test(green_cards, taken_up_and_laid_again_wait_again)
{
    given_dodge_city("seat 0 hand=panic:JH in_play=knife:8H");
    play("play panic:JH 0 knife:8H", "play knife:8H");
    refuse("use knife:8H 1", GAMES_ERR_NOT_READY);
}

Test(green_cards, a_second_of_the_name_may_follow_a_spent_one_and_waits)
{
    given_dodge_city("seat 0 hand=knife:2C in_play=knife:8H");
    play("use knife:8H 1");
    refuse("use knife:8H 1", GAMES_ERR_NOT_IN_PLAY);
    play("play knife:2C");
    refuse("use knife:2C 1", GAMES_ERR_NOT_READY);
}

Test(green_cards, a_fresh_one_that_leaves_play_is_fresh_no_more)
{
    given_dodge_city("seat 0 hand=knife:8H,cat_balou:8C");
    play("play knife:8H", "play cat_balou:8C 0 knife:8H");
    expect("seat 0 in_play= fresh=");
    char text[1 << 14];
    size_t size = games_state_snapshot(table_state(), text, sizeof text);
    games_state *copy = games_state_from_json(text, size, 0, NULL);
    cr_assert(games_state_equal(copy, table_state()), "the state keeps a trace of it");
    games_state_free(copy);
}

Test(green_cards, are_taken_lost_and_inherited_like_blue_ones)
{
    given_dodge_city("seat 0 hand=panic:JH,cat_balou:8C,bang:2C",
                     "seat 1 life=1 in_play=knife:8H,canteen:7H,howitzer:9S", "seat 2 vulture_sam");
    play("play panic:JH 1 knife:8H", "play cat_balou:8C 1 canteen:7H");
    expect("seat 0 hand=knife:8H,bang:2C", "discard panic:JH,cat_balou:8C,canteen:7H");
    play("play bang:2C 1");
    expect("seat 2 hand=howitzer:9S");
}

Test(green_cards, are_used_only_in_ones_step_3_and_as_many_as_one_likes)
{
    given_dodge_city("seat 0 in_play=knife:8H,pepperbox:AH,scope:AS",
                     "seat 1 life=3 hand=beer:6H in_play=canteen:7H");
    refuse("use scope:AS", GAMES_ERR_NOT_GREEN);
    play("use knife:8H 1");
    expect("discard knife:8H", "asks 1 shot cause=knife", "legal pass");
    refuse("use canteen:7H", GAMES_ERR_NOT_NOW);
    play("pass", "use pepperbox:AH 1", "pass");
    expect("seat 1 life=1");
}

static void check_defence(const char *card)
{
    given_dodge_city(formatted("seat 0 hand=bang:2C,indians:5D,duel:8C in_play=%s", card),
                     formatted("seat 1 in_play=%s", card));
    refuse(formatted("use %s", card), GAMES_ERR_ONLY_AN_ANSWER);
    play("play indians:5D", "play duel:8C 1");
    expect("seat 1 life=2");
    play("play bang:2C 1");
    expect("asks 1 shot", formatted("legal answer %s,pass", card));
    play(formatted("answer %s", card));
    expect("seat 1 life=2 in_play=", "asks 0 play");
}

Test(iron_plate, is_one_missed_against_a_shot_and_nothing_else)
{
    check_defence("iron_plate:AD");
    expect("seat 1 hand=", "discard indians:5D,duel:8C,bang:2C,iron_plate:AD");
}

Test(sombrero, is_one_missed_against_a_shot_and_nothing_else)
{
    check_defence("sombrero:7C");
    expect("seat 1 hand=");
}

Test(ten_gallon_hat, is_one_missed_against_a_shot_and_nothing_else)
{
    check_defence("ten_gallon_hat:JD");
    expect("seat 1 hand=");
}

Test(bible, is_a_defence_that_draws)
{
    check_defence("bible:10H");
    expect("seat 1 holds=1");
}

Test(bible, draws_in_time_for_slabs_second_missed)
{
    given_dodge_city("seat 0 slab_the_killer hand=bang:2C", "seat 1 in_play=bible:10H",
                     "draw missed:2S");
    play("play bang:2C 1", "answer bible:10H", "answer missed:2S");
    expect("seat 1 life=4");
}

Test(defences, may_be_kept_and_two_stop_slab)
{
    given_dodge_city("seat 0 slab_the_killer hand=punch:10S,bang:2C",
                     "seat 1 in_play=sombrero:7C,iron_plate:AD");
    play("play punch:10S 1", "pass", "play bang:2C 1", "answer sombrero:7C",
         "answer iron_plate:AD");
    expect("seat 1 life=3 in_play=");
}

Test(defences, do_not_answer_indians_even_for_calamity_janet)
{
    given_dodge_city("seat 0 hand=indians:5D",
                     "seat 1 calamity_janet hand=beer:6H in_play=sombrero:7C");
    play("play indians:5D");
    expect("legal pass");
}

Test(defences, another_green_card_is_no_reason_to_be_asked)
{
    given_dodge_city("seat 0 hand=bang:2C", "seat 1 in_play=knife:8H");
    play("play bang:2C 1");
    expect("asks 0 play", "seat 1 life=3");
}

Test(buffalo_rifle, reaches_any_distance)
{
    given_dodge_city("players 7", "seat 0 in_play=buffalo_rifle:QC", "seat 3 in_play=mustang:5H");
    play("use buffalo_rifle:QC 3");
    expect("seat 3 life=3", "discard buffalo_rifle:QC");
}

Test(can_can, discards_a_card_at_any_distance_but_not_itself)
{
    given_dodge_city("seat 0 hand=beer:6H in_play=can_can:JC,dynamite:10C",
                     "seat 2 hand=bang:2C in_play=can_can:JC");
    expect("legal play beer:6H,end,use can_can:JC 0 dynamite:10C,use can_can:JC 2 hand,use "
           "can_can:JC 2 can_can:JC");
    refuse("use can_can:JC 0 can_can:JC", GAMES_ERR_NOTHING_TO_TAKE);
    refuse("use can_can:JC 0 hand", GAMES_ERR_TARGET_SELF);
    refuse("use can_can:JC 1 hand", GAMES_ERR_NOTHING_TO_TAKE);
    play("use can_can:JC 2 hand");
    expect("discard can_can:JC,bang:2C", "seat 0 hand=beer:6H");
}

Test(canteen, heals_one_and_may_be_wasted)
{
    for (int life = 3; life <= 5; life += 2) {
        given_dodge_city(formatted("seat 0 life=%d in_play=canteen:7H", life));
        refuse("use canteen:7H 1", GAMES_ERR_TAKES_NO_TARGET);
        play("use canteen:7H");
        expect(life == 3 ? "seat 0 life=4" : "seat 0 life=5");
    }
}

Test(conestoga, takes_a_card_at_any_distance_but_not_itself)
{
    given_dodge_city("seat 0 in_play=conestoga:9D", "seat 2 hand=bang:2C in_play=mustang:5H");
    expect("legal end,use conestoga:9D 2 hand,use conestoga:9D 2 mustang:5H");
    play("use conestoga:9D 2 mustang:5H");
    expect("seat 0 hand=mustang:5H in_play=");
}

Test(derringer, draws_first_and_then_shoots_at_distance_one)
{
    given_dodge_city("seat 0 in_play=derringer:7S,winchester:8S", "seat 1 in_play=barrel:AC",
                     "draw beer:6H,bang:2C");
    refuse("use derringer:7S 2", GAMES_ERR_TARGET_TOO_FAR);
    play("use derringer:7S 1");
    expect("seat 0 hand=beer:6H", "seat 1 life=3", "discard derringer:7S,bang:2C");
}

Test(howitzer, shoots_every_other_player_in_turn)
{
    given_dodge_city("seat 2 in_play=howitzer:9S", "seat 3 hand=missed:2S", "seat 1 hand=missed:3S",
                     "turn 2 play");
    play("use howitzer:9S");
    expect("asks 3 shot cause=howitzer other=2", "seat 0 life=5");
    play("answer missed:2S", "pass");
    expect("seat 0 life=4", "seat 1 life=3", "seat 2 life=4", "seat 3 life=4");
}

Test(howitzer, goes_through_its_targets_under_ending_card)
{
    given_dodge_city("seat 0 renegade in_play=howitzer:9S", "seat 1 life=0",
                     "seat 2 sheriff life=1", "seat 3 deputy life=1");
    play("use howitzer:9S");
    expect("winners 0");
}

Test(knife, reaches_distance_one_whatever_the_weapon)
{
    given_dodge_city("seat 0 in_play=knife:8H,winchester:8S");
    expect("legal end,use knife:8H 1,use knife:8H 3");
    refuse("use knife:8H 2", GAMES_ERR_TARGET_TOO_FAR);
}

Test(pepperbox, reaches_as_far_as_the_weapon)
{
    given_dodge_city("players 7", "seat 0 hand=schofield:JC in_play=pepperbox:AH");
    refuse("use pepperbox:AH 2", GAMES_ERR_TARGET_TOO_FAR);
    play("play schofield:JC");
    refuse("use pepperbox:AH 3", GAMES_ERR_TARGET_TOO_FAR);
    play("use pepperbox:AH 2");
    expect("seat 2 life=3");
}

Test(pony_express, draws_three_and_is_discarded_before_it_does)
{
    given_dodge_city("seat 0 in_play=pony_express:QD", "draw bang:2C,bang:3C");
    play("use pony_express:QD");
    expect("seat 0 hand=bang:2C,bang:3C,pony_express:QD in_play=");
}
