/* The characters of Dodge City that have no file of their own, and the old ones among new cards. */
#include "games/bang/language/table.h"

#define PILE "draw bang:2C,bang:3C,bang:4C,bang:5C,bang:6C,bang:7C"

Test(characters, five_have_three_life_points_and_ten_have_four)
{
    for (bang_character who = BANG_APACHE_KID; who <= BANG_VERA_CUSTER; who++) {
        const char *name = bang_character_name(who);
        bool frail =
            occurrences("apache_kid elena_fuente pixie_pete sean_mallory vera_custer", name) > 0;
        given_dodge_city(formatted("seat 1 %s", name));
        expect(frail ? "seat 1 life=3" : "seat 1 life=4");
    }
}

Test(characters, only_chuck_doc_and_jose_have_the_ability_move_each_in_his_form)
{
    given_dodge_city("seat 0 hand=scope:AS,beer:6H");
    refuse("ability", GAMES_ERR_NO_SUCH_ABILITY);
    refuse("ability 1", GAMES_ERR_NO_SUCH_ABILITY);
    given_dodge_city("seat 0 doc_holyday hand=scope:AS,beer:6H");
    refuse("ability", GAMES_ERR_NEEDS_TARGET);
    refuse("heal", GAMES_ERR_NO_SUCH_ABILITY);
    given_dodge_city("seat 0 chuck_wengam");
    refuse("ability 1", GAMES_ERR_TAKES_NO_TARGET);
    given_dodge_city("seat 0 sid_ketchum life=1 hand=scope:AS,beer:6H");
    refuse("ability", GAMES_ERR_NO_SUCH_ABILITY);
}

Test(belle_star, turns_off_the_barrels_mustangs_hideouts_and_defences_of_others)
{
    given_dodge_city("seat 0 belle_star hand=bang:2C",
                     "seat 1 in_play=barrel:AC,mustang:5H,hideout:KD,sombrero:7C", "draw beer:6H");
    cr_assert_eq(bang_game_distance(table(), 0, 1), 1);
    play("play bang:2C 1");
    expect("asks 0 play", "seat 1 life=3", "draw beer:6H");
    play("end");
    cr_assert_eq(bang_game_distance(table(), 0, 1), 3);
}

Test(belle_star, a_target_with_a_hand_is_asked_but_cannot_spend_a_defence)
{
    given_dodge_city("seat 0 belle_star hand=bang:2C", "seat 1 hand=missed:2S in_play=sombrero:7C");
    play("play bang:2C 1");
    expect("legal answer missed:2S,pass");
    refuse("answer sombrero:7C", GAMES_ERR_DISARMED);
}

Test(belle_star, leaves_built_in_barrels_and_mustangs_working)
{
    given_dodge_city("seat 0 belle_star hand=bang:2C", "seat 1 jourdonnais in_play=barrel:AC",
                     "seat 3 paul_regret in_play=mustang:5H", "draw beer:6S,beer:6H");
    cr_assert_eq(bang_game_distance(table(), 0, 3), 2);
    play("play bang:2C 1");
    expect("seat 1 life=3", "draw beer:6H");
}

Test(belle_star, keeps_her_own_cards_and_turns_off_the_weapons_and_scopes_of_others)
{
    given_dodge_city("seat 0 belle_star in_play=mustang:5H,schofield:JC",
                     "seat 2 in_play=winchester:8S,scope:AS");
    cr_assert_eq(bang_game_range(table(), 0), 2);
    cr_assert_eq(bang_game_range(table(), 2), 1);
    cr_assert_eq(bang_game_distance(table(), 2, 0), 3);
    play("end");
    cr_assert_eq(bang_game_range(table(), 2), 5);
    cr_assert_eq(bang_game_distance(table(), 2, 0), 2);
}

Test(belle_star, the_cards_can_still_be_taken_and_still_bar_a_second)
{
    given_dodge_city("seat 0 belle_star hand=panic:JH,jail:4H,dynamite:2H",
                     "seat 1 in_play=mustang:5H,jail:JS");
    refuse("play jail:4H 1", GAMES_ERR_ALREADY_IN_PLAY);
    play("play panic:JH 1 mustang:5H");
    expect("seat 1 in_play=jail:JS");
}

Test(belle_star, her_dynamite_still_passes_over_a_player_who_has_one)
{
    given_dodge_city("seat 0 belle_star in_play=dynamite:2H", "seat 1 in_play=dynamite:10C", PILE,
                     "turn 0 start");
    expect("seat 2 in_play=dynamite:2H");
}

Test(bill_noface, draws_one_and_one_for_each_wound)
{
    for (int life = 1; life <= 5; life++) {
        given_dodge_city(formatted("seat 0 bill_noface life=%d", life), PILE, "turn 0 start");
        expect(formatted("seat 0 holds=%d", 6 - life));
    }
}

Test(bill_noface, counts_the_wounds_of_this_turns_dynamite)
{
    given_dodge_city("seat 1 bill_noface in_play=dynamite:2H",
                     "draw bang:2S,bang:2C,bang:3C,bang:4C,bang:5C,bang:6C", "turn 1 start");
    expect("seat 1 life=1 holds=4");
}

Test(chuck_wengam, trades_life_for_two_cards_down_to_his_last_point)
{
    given_dodge_city("seat 0 chuck_wengam life=4 hand=beer:6H", PILE);
    play("ability", "ability", "ability");
    expect("seat 0 life=1 holds=7");
    refuse("ability", GAMES_ERR_LAST_LIFE);
}

Test(doc_holyday, discards_two_to_shoot_once_a_turn_and_it_is_no_bang)
{
    given_dodge_city("seat 0 doc_holyday hand=bang:2C,beer:6H,beer:7H,beer:8H,beer:9H",
                     "seat 1 hand=missed:2S");
    play("ability 1");
    expect("asks 0 cost other=1 count=2 cause=");
    play("discard beer:7H", "discard beer:6H");
    expect("asks 1 shot other=0 count=1", "discard beer:7H,beer:6H");
    play("pass");
    expect("bangs 0", "seat 1 life=3");
    refuse("ability 1", GAMES_ERR_ABILITY_SPENT);
    play("play bang:2C 3", "end", "end", "end", "end", "ability 3");
}

Test(doc_holyday, needs_two_cards_and_another_player_within_his_weapons_range)
{
    given_dodge_city("players 6", "seat 0 doc_holyday hand=schofield:JC,beer:6H,beer:7H");
    refuse("ability 2", GAMES_ERR_TARGET_TOO_FAR);
    refuse("ability 0", GAMES_ERR_TARGET_SELF);
    play("play schofield:JC");
    expect("legal play beer:6H,play beer:7H,end,ability 1,ability 2,ability 4,ability 5");
    play("play beer:6H");
    refuse("ability 2", GAMES_ERR_NEEDS_TWO_CARDS);
}

Test(doc_holyday, meets_a_barrel_feeds_el_gringo_and_earns_a_reward)
{
    static const char *const targets[][2] = {{"in_play=barrel:AC", "dodge 1 other=0"},
                                             {"el_gringo", "take 1 other=0"},
                                             {"life=1", "reward 0 other=1"}};
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        given_dodge_city("seat 0 doc_holyday hand=beer:6H,beer:6H,beer:6H",
                         formatted("seat 1 %s", targets[i][0]), "draw beer:7H");
        play("ability 1", "discard beer:6H", "discard beer:6H");
        expect_told(targets[i][1]);
    }
}

Test(elena_fuente, answers_a_shot_with_any_card_but_not_indians_or_a_duel)
{
    given_dodge_city("seat 0 hand=bang:2C,indians:5D,duel:8C",
                     "seat 1 elena_fuente hand=beer:6H,scope:AS in_play=knife:8H");
    play("play bang:2C 1");
    expect("legal answer beer:6H,answer scope:AS,pass");
    play("answer beer:6H", "play indians:5D");
    expect("legal pass");
    play("pass", "play duel:8C 1");
    expect("legal pass", "seat 1 life=2");
}

Test(elena_fuente, her_dodge_draws_and_a_bible_from_her_hand_does_not)
{
    given_dodge_city("seat 0 slab_the_killer hand=bang:2C",
                     "seat 1 elena_fuente hand=dodge:7D,bible:10H", PILE);
    play("play bang:2C 1", "answer bible:10H");
    expect("seat 1 hand=dodge:7D");
    play("answer dodge:7D");
    expect("seat 1 life=3 hand=bang:2C");
}

Test(elena_fuente, with_one_card_in_hand_and_in_play_spends_the_one_in_play_if_she_may)
{
    const char *elena = "seat 1 elena_fuente hand=sombrero:7C in_play=sombrero:7C";
    given_dodge_city("seat 0 hand=bang:2C", elena);
    play("play bang:2C 1", "answer sombrero:7C");
    expect("seat 1 hand=sombrero:7C in_play=");
    given_dodge_city("seat 0 belle_star hand=bang:2C", elena);
    play("play bang:2C 1", "answer sombrero:7C");
    expect("seat 1 hand= in_play=sombrero:7C");
}

Test(jose_delgado, trades_a_blue_card_for_two_twice_a_turn)
{
    given_dodge_city("seat 0 jose_delgado hand=scope:AS,jail:4H,volcanic:10S,knife:8H", PILE);
    play("ability");
    expect("asks 0 cost count=1", "legal discard scope:AS,discard jail:4H,discard volcanic:10S");
    refuse("discard knife:8H", GAMES_ERR_NEEDS_BLUE_CARD);
    play("discard scope:AS", "ability", "discard jail:4H");
    expect("seat 0 holds=6", "draw bang:6C,bang:7C");
    refuse("ability", GAMES_ERR_ABILITY_SPENT);
}

Test(jose_delgado, needs_a_blue_card_in_hand_and_green_is_not_blue)
{
    given_dodge_city("seat 0 jose_delgado hand=knife:8H,beer:6H in_play=scope:AS");
    refuse("ability", GAMES_ERR_NEEDS_BLUE_CARD);
}

Test(pat_brennan, may_take_any_card_in_play_in_place_of_both_cards)
{
    given_dodge_city("seat 0 pat_brennan in_play=scope:AS",
                     "seat 2 apache_kid hand=beer:6H in_play=hideout:KD,knife:8H,jail:4H", PILE,
                     "turn 0 start");
    expect("asks 0 draw_card",
           "legal draw deck,draw 0 scope:AS,draw 2 hideout:KD,draw 2 knife:8H,draw 2 jail:4H");
    refuse("draw 2 beer:6H", GAMES_ERR_NOT_IN_PLAY);
    refuse("draw 5 beer:6H", GAMES_ERR_NO_SUCH_SEAT);
    play("draw 2 hideout:KD");
    expect("asks 0 play", "seat 0 hand=hideout:KD", PILE);
}

Test(pat_brennan, may_draw_two_as_usual_and_is_not_asked_with_nothing_in_play)
{
    given_dodge_city("seat 0 pat_brennan in_play=scope:AS", PILE, "turn 0 start");
    play("draw deck");
    expect("seat 0 hand=bang:2C,bang:3C");
    given_dodge_city("seat 0 pat_brennan", PILE, "turn 0 start");
    expect("asks 0 play", "seat 0 holds=2");
}

Test(pixie_pete, draws_three)
{
    given_dodge_city("seat 0 pixie_pete", PILE, "turn 0 start");
    expect("seat 0 hand=bang:2C,bang:3C,bang:4C");
}

Test(sean_mallory, discards_down_to_ten_whatever_his_life)
{
    given_dodge_city(
        "seat 0 sean_mallory life=1 hand=bang:2C,bang:2C,bang:2C,bang:2C,bang:2C,bang:2C,"
        "bang:2C,bang:2C,bang:2C,bang:2C,bang:2C");
    play("end");
    expect("asks 0 discard count=1");
    play("discard bang:2C");
    expect("turn 1", "seat 0 holds=10");
}

Test(tequila_joe, gets_two_from_a_beer_and_the_usual_from_other_healing)
{
    given_dodge_city("seat 0 tequila_joe life=1 hand=beer:6H,beer:7H,saloon:5H");
    play("play saloon:5H");
    expect("seat 0 life=2");
    play("play beer:6H");
    expect("seat 0 life=4");
    play("play beer:7H");
    expect("seat 0 life=5");

    given_dodge_city("seat 0 tequila_joe life=1 hand=tequila:9C,beer:6H,beer:7H in_play=canteen:7H",
                     "seat 1 life=0", "seat 2 life=0");
    play("play beer:7H", "play tequila:9C 0", "discard beer:6H", "use canteen:7H");
    expect("seat 0 life=3");
}

Test(tequila_joe, dying_drinks_just_enough_and_may_end_at_two)
{
    static const char *const outcomes[] = {"life=2 holds=1", "life=1 holds=2", "life=2 holds=2"};
    for (int life = 1; life <= 3; life++) {
        given_dodge_city(formatted("seat 1 tequila_joe life=%d hand=beer:6H,beer:7H,beer:8H "
                                   "in_play=dynamite:2H,jail:4H",
                                   life),
                         "draw bang:2S,bang:2C", "turn 1 start");
        expect(formatted("seat 1 %s", outcomes[life - 1]));
    }
}

Test(tequila_joe, one_beer_saves_him_from_two_points_below)
{
    given_dodge_city("seat 1 tequila_joe life=2 hand=beer:6H in_play=dynamite:2H", "draw bang:2S",
                     "turn 1 start");
    expect("seat 1 alive life=1");
}

Test(suzy_lafayette, does_not_draw_while_paying_a_cost_or_during_a_brawl)
{
    given_dodge_city("seat 0 suzy_lafayette hand=springfield:KS,beer:6S", "seat 1 hand=missed:2S",
                     PILE);
    play("play springfield:KS 1", "discard beer:6S");
    expect("seat 0 hand=");
    play("pass");
    expect("seat 0 hand=bang:2C");

    given_dodge_city("seat 0 hand=brawl:JS,beer:6S", "seat 1 suzy_lafayette hand=missed:2S",
                     "seat 2 hand=missed:3S in_play=scope:AS", PILE);
    play("play brawl:JS", "discard beer:6S");
    expect("asks 0 brawl", "seat 1 hand=");
    play("take 2 hand");
    expect("seat 1 hand=bang:2C");
}

Test(suzy_lafayette, draws_after_anyones_use_or_ability)
{
    given_dodge_city("seat 0 doc_holyday hand=beer:6H,beer:6H in_play=can_can:JC",
                     "seat 1 suzy_lafayette hand=missed:2S", PILE);
    play("ability 1", "discard beer:6H", "discard beer:6H", "answer missed:2S");
    expect("seat 1 hand=bang:2C");
    play("use can_can:JC 1 hand");
    expect("seat 1 hand=bang:3C");
}

Test(suzy_lafayette, a_dodges_card_comes_before_her_hand_is_looked_at)
{
    given_dodge_city("seat 0 slab_the_killer hand=bang:8S", "seat 1 suzy_lafayette hand=dodge:7D",
                     PILE);
    play("play bang:8S 1", "answer dodge:7D", "pass");
    expect("seat 1 hand=bang:2C");
}

Test(sid_ketchum, takes_his_pairs_from_the_hand_alone)
{
    given_dodge_city("seat 0 sid_ketchum life=1 hand=duel:8C in_play=knife:8H,canteen:7H",
                     "seat 1 hand=bang:2C");
    refuse("heal", GAMES_ERR_NEEDS_TWO_CARDS);
    play("play duel:8C 1", "answer bang:2C");
    expect("seat 0 dead");
}
