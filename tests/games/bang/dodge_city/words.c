/* What a newcomer to Dodge City and to the game for three must be told. */
#include "games/bang/language/table.h"

Test(words, a_cost_is_told_as_a_payment_and_a_rag_time_says_what_it_took)
{
    given_dodge_city("seat 0 life=1 hand=rag_time:9H,beer:6S,duel:8C,duel:JS",
                     "seat 1 in_play=scope:AS");
    assert_contains(label_of("play rag_time:9H 1 scope:AS"), "(then discard another card)");
    play("play rag_time:9H 1 scope:AS");
    assert_contains(prompt_of(0), "pay for the Rag Time");
    play("discard beer:6S", "end", "discard duel:8C");
    assert_contains(story_of(1), "Player 1 pays for it with Beer 6♠, and takes the Scope.");
    assert_contains(story_of(1), "Player 1 discards Duel 8♣.");
}

Test(words, apache_kid_keeps_his_card_and_labels_warn_of_it)
{
    given_dodge_city("seat 0 hand=rag_time:9D,beer:6S,indians:5D,jail:2D,tequila:2D,howitzer:2D",
                     "seat 1 apache_kid life=1 in_play=scope:AS");
    assert_contains(label_of("play indians:5D"), "(a diamond does nothing to Player 2)");
    assert_contains(label_of("play rag_time:9D 1 scope:AS"), "diamond");
    assert_lacks(label_of("play jail:2D 1"), "diamond");
    assert_lacks(label_of("play tequila:2D 1"), "diamond");
    assert_lacks(label_of("play howitzer:2D"), "diamond");
    play("play rag_time:9D 1 scope:AS", "discard beer:6S");
    assert_lacks(story_of(1), "takes");
    assert_contains(story_of(1), "diamonds do nothing to you");
}

Test(words, each_ability_says_what_is_traded)
{
    given_dodge_city("seat 0 chuck_wengam");
    play("ability");
    assert_contains(story_of(1), "trade a life point for two cards");

    given_dodge_city("seat 0 jose_delgado hand=scope:AS");
    play("ability");
    assert_contains(prompt_of(0), "a blue card");
    assert_contains(story_of(1), "trade a blue card for two cards");

    given_dodge_city("seat 0 doc_holyday hand=scope:AS,beer:6H");
    play("ability 1", "discard scope:AS");
    assert_contains(prompt_of(0), "Discard one more card to shoot at Player 2.");
    play("discard beer:6H");
    cr_assert_eq(occurrences(story_of(1), "pays for it"), 2);
}

Test(words, a_label_warns_of_healing_that_is_wasted)
{
    given_dodge_city("seat 0 hand=whisky:QH,tequila:9C in_play=canteen:7H");
    assert_contains(label_of("play whisky:QH"), "your life is full");
    assert_contains(label_of("use canteen:7H"), "your life is full");
    assert_contains(label_of("play tequila:9C 0"), "your life is full");
    assert_contains(label_of("play tequila:9C 1"), "not hurt");
}

Test(words, a_target_is_told_what_answers_and_why_a_defence_does_not)
{
    given_dodge_city("seat 0 belle_star hand=punch:10S", "seat 1 hand=beer:6H in_play=sombrero:7C");
    play("play punch:10S 1");
    assert_contains(prompt_of(1), "Player 1 attacks you with a Punch!");
    assert_contains(prompt_of(1), "Belle Star");

    given_dodge_city("seat 0 slab_the_killer hand=bang:2C", "seat 1 elena_fuente hand=bible:10H");
    play("play bang:2C 1");
    assert_contains(prompt_of(1), "any card in your hand");
    assert_contains(label_of("answer bible:10H"), "spent for nothing");

    given_dodge_city("seat 0 slab_the_killer hand=bang:2C", "seat 1 in_play=bible:10H");
    play("play bang:2C 1");
    assert_contains(label_of("answer bible:10H"), "(from in front of you)");
}

Test(words, the_game_for_three_says_which_rule_decided_it)
{
    given("players 3", "seat 0 hand=bang:2C", "seat 2 life=1");
    play("play bang:2C 2");
    assert_contains(verdict_of(2), "whoever kills the one that they hunt");
    assert_contains(story_of(2), "The Deputy wins!");

    given("players 3", "seat 0 hand=bang:2C", "seat 1 life=0", "seat 2 life=1");
    assert_contains(prompt_of(1), "the last one alive will");
    play("play bang:2C 2");
    assert_contains(verdict_of(2), "the last one alive wins");
}

Test(words, a_brawl_and_two_heirs_say_who_loses_what)
{
    given_dodge_city("seat 0 vulture_sam hand=brawl:JS,beer:6S,punch:10S",
                     "seat 1 life=1 in_play=scope:AS,knife:8H,canteen:7H",
                     "seat 2 vera_custer copies=vulture_sam");
    play("play brawl:JS", "discard beer:6S");
    cr_assert_str_eq(label_of("take 1 scope:AS"), "Discard Player 2's Scope A♠");
    play("take 1 scope:AS", "play punch:10S 1");
    cr_assert_str_eq(label_of("take 1 knife:8H"), "Take Player 2's Knife 8♥");
    play("take 1 knife:8H");
    assert_contains(story_of(1), "Player 1 makes you discard your Scope.");
    assert_contains(story_of(1), "Player 3 takes your Knife.");
}

Test(words, pat_takes_his_own_card_and_sean_keeps_ten)
{
    const char *five = "bang:2C,bang:2C,bang:2C,bang:2C,bang:2C";
    given_dodge_city("seat 0 pat_brennan in_play=scope:AS",
                     formatted("seat 1 sean_mallory hand=%s,%s,beer:6H", five, five),
                     "turn 0 start");
    play("draw 0 scope:AS", "end", "end");
    assert_contains(story_of(0), "In place of drawing, you take your own Scope");
    assert_contains(prompt_of(1), "you may keep only ten");
}

Test(words, only_the_discards_that_an_ability_costs_are_payments)
{
    given_dodge_city("seat 0 jose_delgado life=1 hand=scope:AS,stagecoach:9S,duel:8C",
                     "draw bang:2C,bang:3C");
    play("ability", "discard scope:AS", "end", "discard duel:8C", "discard bang:2C");
    cr_assert_eq(occurrences(story_of(0), "pay for it"), 1);
}

Test(words, a_move_that_is_not_legal_has_a_label_with_no_false_note)
{
    given_dodge_city("seat 0 calamity_janet hand=tequila:9C,missed:2S,punch:10S", "seat 1 life=1",
                     "seat 2 life=0", "seat 3 life=0");
    assert_lacks(label_of("play tequila:9C"), "no effect");
    assert_lacks(label_of("play missed:2S"), "as a BANG!");
    cr_assert_str_eq(label_of("draw discard"), "Take the top discard");
    cr_assert_str_eq(label_of("copy 5"), "");
    play("play punch:10S 1");
    cr_assert_str_eq(label_of("ability"), "Use your ability");
    cr_assert_str_eq(label_of("play beer:6H"), "Play Beer 6♥");
}
