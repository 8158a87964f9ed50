/* Dodge City and the game for three, at the console. */
#include "position.h"

#include <games/games.h>

#include <stdio.h>
#include <string.h>

#define TABLE(...) ((position){.open = true, .dodge_city = true, .seats = {__VA_ARGS__}})

/* Each input, of those that "|" separates, makes those moves. */
static void check_ways(position start, const char *inputs, const char *moves)
{
    char *rest = NULL;
    for (const char *input = strtok_r(formatted("%s", inputs), "|", &rest); input != NULL;
         input = strtok_r(NULL, "|", &rest)) {
        remove(scratch_path("out"));
        const char *made = moves_after(start, input);
        cr_assert_str_eq(made, moves, "'%s' made '%s'", input, made);
    }
}

static void check_refusal(position start, const char *input, games_status status)
{
    const char *out = play_from(start, formatted("%s\nquit\n", input)).out;
    assert_contains(out, formatted("%.50s", games_status_text(status, "en")));
}

Test(dodge_city, a_green_card_is_laid_or_used_by_its_name)
{
    position start = TABLE("hand=canteen:7H in_play=knife:8H,can_can:JC", "", "hand=duel:8C");
    check_ways(start, "2|canteen|play canteen|gourde", "play canteen:7H\n");
    check_ways(
        start,
        "3\n2|knife player 4|use knife on player 4|play knife\nplayer 4|utiliser couteau player 4",
        "use knife:8H 3\n");
    check_ways(start, "1\n1|can can player 3 hand", "use can_can:JC 2 hand\n");
    check_ways(start, "can can my knife", "use can_can:JC 0 knife:8H\n");
}

Test(dodge_city, a_cost_is_paid_by_number_or_name)
{
    check_ways(TABLE("hand=beer:6H,tequila:9C"),
               "2\n4\n1|tequila me\nbeer|tequila on yourself\ndiscard beer",
               "play tequila:9C 0\ndiscard beer:6H\n");
}

Test(dodge_city, the_word_ability_fits_each_character_who_has_one)
{
    check_ways(TABLE("character=chuck_wengam"), "1|ability|capacité|use ability|trade",
               "ability\n");
    check_ways(TABLE("character=sid_ketchum life=1 hand=missed:2S,missed:3S"), "ability", "heal\n");
    position doc = TABLE("character=doc_holyday hand=missed:2S,missed:3S");
    check_ways(doc, "1\n2|ability\n2|ability player 4|ability\nplayer 4|player 4\n1",
               "ability 3\n");
    check_ways(doc, "player 4", "");
    assert_contains(play_from(doc, "quit\n").out,
                    "  1. Discard two cards to shoot at...\n  2. End");
}

Test(dodge_city, a_brawl_asks_only_what_to_take)
{
    position start = TABLE("hand=brawl:JS,missed:2S", "hand=duel:8C in_play=scope:AS");
    const char *paid = "play brawl:JS\ndiscard missed:2S\n";
    check_ways(start, "1\n1\n1|brawl\n1\nhand|brawl\n1\ntake hand|brawl\n1\nplayer 2 hand",
               formatted("%stake 1 hand\n", paid));
    check_ways(start, "1\n1\n2|brawl\n1\nscope|brawl\n1\ndiscard scope",
               formatted("%stake 1 scope:AS\n", paid));
}

Test(dodge_city, pat_names_a_card_in_play_and_vera_a_player_or_a_character)
{
    position start =
        TABLE("character=pat_brennan", "in_play=scope:AS,barrel:AC", "in_play=barrel:QS");
    start.from_start = true;
    check_ways(start, "3|scope|take scope|player 2 scope|player 2\nscope", "draw 1 scope:AS\n");
    check_ways(start, "barrel\n2|barrel player 3|player 3", "draw 2 barrel:QS\n");
    check_ways(start, "1|deck", "draw deck\n");
    start.seats[0] = "character=vera_custer";
    start.seats[2] = "character=tequila_joe";
    check_ways(start, "2|player 3|copy player 3|tequila joe|copier joe", "copy 2\n");
}

Test(dodge_city, a_diamond_has_its_own_choice_while_apache_kid_is_at_the_table)
{
    position start = TABLE("hand=bang:2D,bang:3C,bang:4H,bang:5D", "character=apache_kid");
    const char *out = play_from(start, "1\nquit\n").out;
    assert_contains(out, "  1. Play BANG! 2♦...\n  2. Play BANG! 3♣...\n  3. End");
    assert_contains(out, "1. Play BANG! 2♦ on Player 2 (a diamond does nothing to Player 2)\n");
    check_ways(start, "bang player 2", "");
    check_ways(start, "2\n1|bang player 2\n2|bang 3c player 2", "play bang:3C 1\n");
    start.seats[1] = "character=apache_kid life=0";
    assert_contains(play_from(start, "quit\n").out, "  1. Play BANG! 2♦...\n  2. End");
    start.seats[2] = "character=vera_custer copies=apache_kid";
    assert_contains(play_from(start, "quit\n").out, "  2. Play BANG! 3♣...\n");
}

Test(dodge_city, elena_tells_a_defence_in_play_from_one_in_her_hand)
{
    position start =
        TABLE("hand=bang:2C", "character=elena_fuente hand=iron_plate:QS in_play=iron_plate:AD");
    assert_contains(
        play_from(start, "1\n1\nquit\n").out,
        "  1. Answer with Iron Plate Q♠\n  2. Answer with Iron Plate A♦ (from in front of you)\n");
}

Test(dodge_city, an_illegal_choice_gets_the_librarys_reason)
{
    position start =
        TABLE("character=belle_star hand=knife:8H,bang:2C,whisky:QH in_play=bible:10H,pepperbox:AH",
              "hand=duel:8C in_play=sombrero:7C");
    check_refusal(start, "knife\nknife player 2", GAMES_ERR_NOT_READY);
    check_refusal(start, "bible", GAMES_ERR_ONLY_AN_ANSWER);
    check_refusal(start, "pepperbox player 3", GAMES_ERR_TARGET_TOO_FAR);
    check_refusal(start, "ability", GAMES_ERR_NO_SUCH_ABILITY);
    check_refusal(start, "bang player 2\nsombrero", GAMES_ERR_DISARMED);
    check_refusal(TABLE("hand=whisky:QH"), "whisky", GAMES_ERR_NEEDS_TWO_CARDS);
    check_refusal(TABLE("character=chuck_wengam life=1"), "ability", GAMES_ERR_LAST_LIFE);
    check_refusal(TABLE("character=doc_holyday"), "ability", GAMES_ERR_NEEDS_TWO_CARDS);
    check_refusal(TABLE("character=sid_ketchum"), "ability", GAMES_ERR_NOT_HURT);
    check_refusal(TABLE("character=jose_delgado hand=scope:AS,knife:8H"), "ability\nknife",
                  GAMES_ERR_NEEDS_BLUE_CARD);
}

Test(dodge_city, the_table_and_help_show_what_is_fresh_and_what_is_copied)
{
    position start = TABLE("hand=knife:8H in_play=bible:10H",
                           "character=vera_custer copies=pixie_pete", "character=pixie_pete");
    const char *out = play_from(start, "knife\nhelp player 2\nhelp pepper\nquit\n").out;
    assert_contains(out, "Bible, Knife (not ready)\n");
    assert_contains(out, "\n      copies: Pixie Pete\n");
    assert_contains(out, "Pixie Pete: He draws three");
    assert_contains(out, "Pepperbox: Lay it down.");
}

Test(dodge_city, its_names_stay_out_of_a_game_without_it)
{
    position start = {.seats = {"hand=cat_balou:8C", "hand=duel:8C"}, .open = true};
    check_ways(start, "coup player 2 hand", "play cat_balou:8C 1 hand\n");
    const char *out = play_from(start, "help cards\nhelp characters\nquit\n").out;
    assert_contains(out, "Winchester: ");
    assert_lacks(out, "Brawl");
    assert_lacks(out, "Apache");
}

Test(dodge_city, a_deck_with_its_cards_needs_the_flag)
{
    const char *deck = "kind,rank,suit,count\nTen Gallon Hat,J,D,20\nPoivrière,A,H,20\n";
    scratch_file("deck.csv", deck, strlen(deck));
    program_result run = run_command("games-bang --players 3 --open --deck deck.csv", "quit\n");
    cr_assert_eq(run.status, 1);
    assert_contains(run.err, "dodge_city");
    run = run_command("games-bang --players 3 --open --deck deck.csv --dodge-city --seed 1",
                      "rules\nquit\n");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_contains(run.out, "Play Pepperbox A♥");
}

Test(three_players, are_told_whom_they_hunt_and_nothing_of_a_sheriff)
{
    const char *out =
        run_command("games-bang --names Ann,Bob,Cy --open --seed 1", "help roles\nrules\nquit\n")
            .out;
    assert_contains(out, "Deputy: Kill the Renegade yourself.");
    assert_lacks(out, "Sheriff");
}

Test(three_players, computer_players_finish_a_game_of_dodge_city)
{
    program_result run =
        run_command("games-bang --players 3 --dodge-city --seats normal --seed 1", "");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_contains(run.out, "Winner: ");
}
