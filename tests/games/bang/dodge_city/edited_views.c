/* A view whose question play cannot lead to makes no game. */
#include "games/bang/language/lists.h"
#include "games/bang/language/table.h"

#include <jansson.h>

#include <stdlib.h>
#include <string.h>

/* "seats.1.in_play=['barrel:AC']" */
static void edit(json_t *view, const char *change)
{
    char **parts = split(change, "=");
    char **path = split(parts[0], ".");
    for (char *c = parts[1]; *c != '\0'; c++)
        *c = *c == '\'' ? '"' : *c;
    for (; path[1] != NULL; path++)
        view = json_is_array(view) ? json_array_get(view, strtoul(*path, NULL, 10))
                                   : json_object_get(view, *path);
    cr_assert_not_null(json_object_get(view, *path), "%s", change);
    cr_assert_eq(json_object_set_new(view, *path, json_loads(parts[1], JSON_DECODE_ANY, NULL)), 0,
                 "%s", change);
}

static games_error error_after(const char *changes)
{
    json_t *view = json_loads(view_json(table_state(), GAMES_NOBODY), 0, NULL);
    for (char **change = split(changes, ";"); *change != NULL; change++)
        edit(view, *change);
    char *text = json_dumps(view, JSON_COMPACT);
    games_error error;
    games_state_free(games_state_from_json(text, strlen(text), 0, &error));
    free(text);
    json_decref(view);
    return error;
}

/* The spectator's view is read as it is, and refused after each line of changes. */
#define refuse_edits(...) refuse_edit_lines(LINES(__VA_ARGS__))
static void refuse_edit_lines(const char *const *lines)
{
    assert_ok(error_after("").status);
    for (; *lines != NULL; lines++) {
        games_error error = error_after(*lines);
        cr_assert_neq(error.status, GAMES_OK, "accepted: %s", *lines);
        assert_contains(error.message, "The field '");
    }
}

Test(edited_views, a_question_needs_its_character_and_its_cards)
{
    given_dodge_city("seat 0 pat_brennan", "seat 3 life=0");
    refuse_edits("question.type='draw_card'", "question.type='draw_hand'",
                 "question.type='draw_card';question.seat=1", "question.type='copy'",
                 "question.type='copy';question.seat=1", "question.type='cost'",
                 "question.type='store'", "question.type='inherit'",
                 "question.type='inherit';question.other=1",
                 "question.type='inherit';question.other=3", "question=null", "viewer=5",
                 "seats.1.copies='pat_brennan'");

    given_dodge_city("seat 0 vera_custer", "seat 1 life=0", "seat 2 life=0");
    refuse_edits("question.type='copy'");

    given_dodge_city("seat 0 sid_ketchum life=1 hand=bang:2C");
    refuse_edits("question.type='heal'", "question.type='heal';question.count=2",
                 "question.type='heal';question.count=3");
}

Test(edited_views, an_attack_needs_a_move_that_reaches_the_seat)
{
    given("seat 0 hand=bang:2C", "seat 1 hand=beer:6H", "seat 2 hand=beer:7H");
    play("play bang:2C 1");
    refuse_edits("question.seat=2", "question.type='store'", "pending.cards_owed=1",
                 "pending.move='nonsense'", "pending.move='use bang:2C 1'",
                 "pending.move='play punch:10S 1'", "pending.move='play bang:2C'",
                 "pending.move='play bang:2C 5'",
                 "pending.move='play duel:8C 2';question.type='duel'",
                 "pending.move='play general_store:9C';question.type='store'");

    given("seat 0 hand=bang:2C", "seat 1 sid_ketchum life=1 hand=duel:8C,duel:8C");
    play("play bang:2C 1", "pass");
    refuse_edits("pending.move='play panic:JH 1 hand'", "pending.move='play bang:2C 3'",
                 "question.count=4");
}

Test(edited_views, a_flip_needs_a_choice_and_the_card_that_it_is_for)
{
    given("seat 0 hand=bang:2C", "seat 1 lucky_duke in_play=barrel:AC",
          "draw beer:6H,beer:7H,beer:6H");
    play("play bang:2C 1");
    refuse_edits("pending=null", "pending.move='play duel:8C 1'",
                 "seats.1.in_play=[];seats.2.in_play=['barrel:AC']",
                 "offered=['beer:6H','beer:6H']", "question.cause='jail'", "question.cause='beer'",
                 "question=null");

    given("seat 1 lucky_duke in_play=jail:4H", "draw beer:6H,beer:7H", "turn 1 start");
    refuse_edits("question.cause='dynamite'", "question.type='play'");
}

Test(edited_views, a_cost_and_a_brawl_are_asked_of_the_player)
{
    given_dodge_city("seat 0 hand=brawl:JS,beer:6S,beer:6H",
                     "seat 1 hand=duel:8C in_play=scope:AS");
    play("play brawl:JS");
    refuse_edits("question.seat=1", "question.count=0", "question.count=2", "pending.cards_owed=1");
    play("discard beer:6S");
    refuse_edits("question.seat=1", "question.other=null", "question.other=0", "question.other=2");
}

Test(edited_views, sharing_out_needs_two_heirs_and_a_choice)
{
    given_dodge_city("seat 0 vulture_sam hand=punch:10S", "seat 2 vera_custer copies=vulture_sam",
                     "seat 1 life=1 in_play=scope:AS,knife:8H");
    play("play punch:10S 1");
    refuse_edits("question.seat=3", "question.seat=0;seats.2.copies=null",
                 "pending.cards_owed=1;question.seat=3",
                 "seats.1.in_play=['scope:AS'];seats.3.in_play=['knife:8H']",
                 "question.type='play';question.seat=0");
}

Test(edited_views, a_store_has_no_more_cards_than_customers_and_a_living_owner)
{
    given("seat 0 hand=general_store:9C", "seat 3 life=0", "draw beer:6H,beer:7H,beer:8H,beer:9H");
    play("play general_store:9C", "pick beer:6H");
    refuse_edits("turn=3", "seats.0.hand_count=0;seats.0.known=[];draw_count=0;offered_count=4;"
                           "offered=['beer:6H','beer:7H','beer:8H','beer:9H']");
    given("seat 0 hand=scope:AS");
    play("play scope:AS");
    refuse_edits("seats.0.fresh=['scope:AS']");
}

Test(edited_views, a_diamond_asks_nothing_of_apache_kid)
{
    given_dodge_city("seat 0 hand=indians:AD", "seat 1 hand=beer:6H",
                     "seat 2 apache_kid hand=beer:7H");
    play("play indians:AD");
    refuse_edits("question.seat=2;to_move=2", "question.seat=0;to_move=0",
                 "question.type='inherit';question.other=2");
}

Test(edited_views, a_shot_needs_no_more_than_its_shooter_demands)
{
    given("seat 0 hand=bang:2C", "seat 1 lucky_duke in_play=barrel:AC", "draw beer:6H,beer:7H");
    play("play bang:2C 1");
    refuse_edits("pending.shot.missed_needed=2", "pending.shot.barrels_left=1",
                 "pending.shot=null");
}

Test(edited_views, a_wound_comes_from_an_attack_or_a_dynamite)
{
    given("seat 0 sid_ketchum life=1 hand=duel:8C,panic:JH,panic:QH", "seat 1 hand=bang:2C",
          "seat 3 life=0");
    play("play duel:8C 1", "answer bang:2C", "pass");
    refuse_edits("question.seat=1;to_move=1", "question.count=3", "question.type='inherit'",
                 "question.type='inherit';question.other=0", "pending.move='play beer:6H'",
                 "pending.move='play beer:6H';question.type='inherit'",
                 "pending.move='play panic:JH 1 hand';question.type='inherit';question.other=1");
}

Test(edited_views, a_cost_needs_the_cards_to_pay_it_and_a_target)
{
    given_dodge_city("seat 0 doc_holyday hand=beer:6S,beer:6H", "seat 3 life=0");
    play("ability 1", "discard beer:6S");
    refuse_edits("question.count=2", "pending.move='ability 3';question.other=3",
                 "pending.move='ability 0';question.other=0", "pending.move='end'");
}
