/* Apache Kid, whom the diamonds of others cannot harm. */
#include "games/bang/language/table.h"

#define KID "seat 1 apache_kid hand=beer:6H in_play=barrel:AC"
#define UNTOUCHED "seat 1 life=3 hand=beer:6H in_play=barrel:AC"

Test(apache_kid, is_a_legal_target_for_a_diamond_that_is_spent_and_does_nothing)
{
    static const char *const attacks[][4] = {
        {"hand=bang:2D", "play bang:2D 1"},
        {"hand=gatling:2D", "play gatling:2D"},
        {"hand=indians:2D", "play indians:2D"},
        {"hand=duel:2D", "play duel:2D 1"},
        {"hand=panic:2D", "play panic:2D 1 hand"},
        {"hand=cat_balou:2D", "play cat_balou:2D 1 barrel:AC"},
        {"hand=punch:2D", "play punch:2D 1"},
        {"hand=brawl:2D,beer:6S", "play brawl:2D", "discard beer:6S"},
        {"hand=rag_time:2D,beer:6S", "play rag_time:2D 1 barrel:AC", "discard beer:6S"},
        {"hand=springfield:2D,beer:6S", "play springfield:2D 1", "discard beer:6S"},
        {"in_play=buffalo_rifle:2D", "use buffalo_rifle:2D 1"},
        {"in_play=can_can:2D", "use can_can:2D 1 hand"},
        {"in_play=conestoga:2D", "use conestoga:2D 1 hand"},
        {"in_play=howitzer:2D", "use howitzer:2D"},
        {"in_play=knife:2D", "use knife:2D 1"},
        {"in_play=pepperbox:2D", "use pepperbox:2D 1"},
    };
    for (size_t i = 0; i < sizeof attacks / sizeof *attacks; i++) {
        given_dodge_city(formatted("seat 0 %s", attacks[i][0]), KID, "draw bang:5C");
        play_lines(attacks[i] + 1);
        expect("asks 0 play", UNTOUCHED, "seat 0 hand= in_play=", "draw bang:5C");
        expect_told("immune 1 other=0");
    }
}

Test(apache_kid, a_wasted_bang_counts_and_a_card_does_the_rest_of_its_work)
{
    given_dodge_city("seat 0 hand=bang:2D,bang:2C,gatling:2D,indians:5D in_play=derringer:2D", KID,
                     "draw duel:8C");
    play("play bang:2D 1", "play gatling:2D", "play indians:5D", "use derringer:2D 1");
    refuse("play bang:2C 1", GAMES_ERR_SECOND_BANG);
    expect(UNTOUCHED, "seat 2 life=2", "seat 3 life=2", "seat 0 hand=bang:2C,duel:8C");
}

Test(apache_kid, other_suits_hurt_him_whatever_the_suit_of_the_cost)
{
    given_dodge_city("seat 0 hand=springfield:KS,bang:2D,punch:2H", "seat 1 apache_kid");
    play("play springfield:KS 1", "discard bang:2D", "play punch:2H 1");
    expect("seat 1 life=1");
}

Test(apache_kid, a_diamond_jail_dynamite_healing_and_store_reach_him)
{
    given_dodge_city("seat 0 hand=jail:2D,saloon:2D,tequila:2D,beer:6S,general_store:2D",
                     "seat 1 apache_kid life=1", "draw bang:2C,bang:2C,bang:2C,bang:2C");
    play("play jail:2D 1", "play saloon:2D", "play tequila:2D 1", "discard beer:6S",
         "play general_store:2D");
    expect("seat 1 life=3 hand=bang:2C in_play=jail:2D");

    given_dodge_city("seat 1 apache_kid in_play=dynamite:2D", "draw bang:2S", "turn 1 start");
    expect("seat 1 dead");
}

Test(apache_kid, a_diamond_answers_his_shot_and_his_duel)
{
    given_dodge_city("seat 0 apache_kid hand=bang:2C,duel:2D", "seat 1 hand=missed:8D,bang:3D");
    play("play bang:2C 1", "answer missed:8D", "play duel:2D 1", "answer bang:3D");
    expect("seat 1 life=4", "seat 0 life=3");
}

Test(apache_kid, his_own_diamond_takes_his_own_card)
{
    given_dodge_city("seat 0 apache_kid hand=panic:8D in_play=dynamite:10C");
    play("play panic:8D 0 dynamite:10C");
    expect("seat 0 hand=dynamite:10C");
}

Test(apache_kid, el_gringo_and_jesse_jones_take_from_him_after_a_diamond)
{
    given_dodge_city("seat 0 apache_kid hand=bang:2D,beer:6H,beer:6H", "seat 1 el_gringo",
                     "seat 2 jesse_jones");
    play("play bang:2D 1");
    expect("seat 1 hand=beer:6H");
    play("end", "end", "draw 0");
    expect("seat 0 hand=");
}

Test(apache_kid, is_spared_by_doc_holyday_only_if_both_cards_are_diamonds)
{
    static const char *const pairs[][3] = {{"2D", "3D", "3"}, {"2D", "3C", "2"}, {"2C", "3D", "2"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        given_dodge_city(
            formatted("seat 0 doc_holyday hand=beer:%s,beer:%s", pairs[i][0], pairs[i][1]),
            "seat 1 apache_kid");
        play("ability 1", formatted("discard beer:%s", pairs[i][0]),
             formatted("discard beer:%s", pairs[i][1]));
        expect(formatted("seat 1 life=%s", pairs[i][2]));
    }
}
