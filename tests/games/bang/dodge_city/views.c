/* What a front end is given: typed moves, views, events, and who did what to whom. */
#include "games/bang/language/lists.h"
#include "games/bang/language/table.h"

Test(typed_moves, each_new_verb_has_its_name_and_survives_an_action)
{
    const bang_card knife = card_named("knife:8H"), scope = card_named("scope:AS"), none = {0};
    const struct {
        bang_move move;
        const char *name;
    } moves[] = {
        {{BANG_VERB_USE, knife, GAMES_NOBODY, none}, "use knife:8H"},
        {{BANG_VERB_USE_AT_SEAT, knife, 2, none}, "use knife:8H 2"},
        {{BANG_VERB_USE_AT_HAND, knife, 2, none}, "use knife:8H 2 hand"},
        {{BANG_VERB_USE_AT_CARD, knife, 2, scope}, "use knife:8H 2 scope:AS"},
        {{BANG_VERB_ABILITY, none, GAMES_NOBODY, none}, "ability"},
        {{BANG_VERB_ABILITY_AT_SEAT, none, 2, none}, "ability 2"},
        {{BANG_VERB_TAKE_HAND, none, 2, none}, "take 2 hand"},
        {{BANG_VERB_TAKE_CARD, none, 2, knife}, "take 2 knife:8H"},
        {{BANG_VERB_DRAW_CARD, none, 2, knife}, "draw 2 knife:8H"},
        {{BANG_VERB_COPY, none, 2, none}, "copy 2"},
    };
    given_dodge_city("players 4");
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        games_action action = bang_move_to_action(moves[i].move), parsed;
        cr_assert_str_eq(move_name(table_state(), action), moves[i].name);
        assert_ok(games_action_parse(table_state(), moves[i].name, &parsed));
        cr_assert_eq(parsed, action);
        bang_move back;
        assert_ok(bang_move_from_action(action, &back));
        cr_assert_arr_eq(&back, &moves[i].move, sizeof back);
    }
}

Test(json, shows_everybody_what_is_copied_and_what_is_fresh)
{
    given_dodge_city("seat 0 vera_custer copies=chuck_wengam hand=knife:8H in_play=bible:10H",
                     "seat 1 chuck_wengam");
    play("play knife:8H");
    check_seat(GAMES_NOBODY, 0,
               "{'character':'vera_custer','copies':'chuck_wengam','fresh':['knife:8H'],'in_play':["
               "'bible:10H','knife:8H']}");
    check_seat(GAMES_NOBODY, 1, "{'copies':null,'fresh':[]}");
}

Test(json, counts_the_abilities_used_this_turn_and_names_a_cost)
{
    given_dodge_city("seat 0 jose_delgado hand=scope:AS,whisky:QH,beer:6H");
    check_view(1, "{'abilities_used':0}");
    play("ability", "discard scope:AS", "play whisky:QH");
    check_view(1, "{'abilities_used':1,'resolving':'whisky','question':{'type':'cost','seat':0,'"
                  "other':null,'cause':'whisky','count':1}}");
    play("discard beer:6H", "end");
    check_view(1, "{'abilities_used':0}");
}

Test(secrets, a_card_stolen_from_a_hand_is_seen_by_those_two_seats)
{
    given_dodge_city("seat 0 hand=rag_time:9H,beer:6S", "seat 2 hand=duel:8C");
    play("play rag_time:9H 2 hand", "discard beer:6S");
    check_secret("duel:8C", "02");

    given_dodge_city("seat 0 vulture_sam hand=punch:10S", "seat 2 vera_custer copies=vulture_sam",
                     "seat 1 life=1 hand=duel:8C", "draw beer:6H,beer:6H,beer:6H");
    play("play punch:10S 1", "pass");
    check_secret("duel:8C", "12");
}

Test(secrets, a_dodges_card_is_hidden_and_pats_is_remembered)
{
    given_dodge_city("seat 0 hand=bang:2C in_play=scope:AS", "seat 1 pat_brennan hand=dodge:7D",
                     "draw duel:8C");
    play("play bang:2C 1", "answer dodge:7D", "end", "draw 0 scope:AS");
    check_secret("duel:8C", "1");
    expect_seen_by(3, "seat 1 hand=scope:AS holds=2");
}

Test(events, a_wound_and_a_healing_name_their_card_or_none_for_an_ability)
{
    given_dodge_city("seat 0 chuck_wengam life=3 hand=whisky:QH,beer:6H in_play=knife:8H");
    play("use knife:8H 1", "ability", "play whisky:QH", "discard beer:6H");
    expect_told("hurt 1 other=0 cause=knife count=1", "hurt 0 count=1", "draw 0",
                "heal 0 cause=whisky count=2");
}

Test(deeds, aimed_cards_docs_shot_and_pats_take_count_but_brawl_and_howitzer_do_not)
{
    static const struct {
        const char *seat;
        const char *moves[4];
        int attacks, favours;
    } deeds[] = {
        {"hand=punch:10S", {"play punch:10S 1"}, 1, 0},
        {"hand=springfield:KS,beer:6S", {"play springfield:KS 1", "discard beer:6S"}, 1, 0},
        {"hand=rag_time:9H,beer:6S", {"play rag_time:9H 1 scope:AS", "discard beer:6S"}, 1, 0},
        {"hand=rag_time:9H,beer:6S", {"play rag_time:9H 1 jail:4H", "discard beer:6S"}, 0, 1},
        {"hand=tequila:9C,beer:6S", {"play tequila:9C 1", "discard beer:6S"}, 0, 1},
        {"hand=tequila:9C,beer:6S", {"play tequila:9C 0", "discard beer:6S"}, 0, 0},
        {"hand=brawl:JS,beer:6S", {"play brawl:JS", "discard beer:6S", "take 1 jail:4H"}, 0, 0},
        {"in_play=howitzer:9S", {"use howitzer:9S"}, 0, 0},
        {"in_play=derringer:7S", {"use derringer:7S 1"}, 1, 0},
        {"in_play=can_can:JC", {"use can_can:JC 1 jail:4H"}, 0, 1},
        {"in_play=conestoga:9D", {"use conestoga:9D 1 scope:AS"}, 1, 0},
        {"doc_holyday hand=beer:6S,beer:6S",
         {"ability 1", "discard beer:6S", "discard beer:6S"},
         1,
         0},
        {"pat_brennan", {"draw 1 scope:AS"}, 1, 0},
        {"pat_brennan", {"draw 1 jail:4H"}, 0, 1},
    };
    for (size_t i = 0; i < sizeof deeds / sizeof *deeds; i++) {
        given_dodge_city(formatted("seat 0 %s", deeds[i].seat), "seat 1 in_play=scope:AS,jail:4H",
                         "turn 0 start");
        play_lines(deeds[i].moves);
        cr_assert_eq(bang_game_attacks(table(), 0, 1), deeds[i].attacks, "%s", deeds[i].moves[0]);
        cr_assert_eq(bang_game_favours(table(), 0, 1), deeds[i].favours, "%s", deeds[i].moves[0]);
        cr_assert_eq(bang_game_favours(table(), 0, 0), 0);
    }
}

Test(queries, count_every_card_but_write_no_more_than_fits)
{
    given_dodge_city("seat 0 hand=knife:8H,canteen:7H,general_store:9C",
                     "draw beer:6H,beer:7H,beer:8H,beer:9H", "discard duel:8C");
    play("play knife:8H", "play canteen:7H", "play general_store:9C");
    bang_card cards[2] = {{0}};
    cr_assert_eq(bang_game_fresh(table(), 0, cards, 1), 2);
    cr_assert_eq(bang_game_in_play(table(), 0, cards, 1), 2);
    cr_assert_eq(bang_game_discard_pile(table(), cards, 1), 2);
    cr_assert_eq(bang_game_offered(table(), 0, cards, 1), 4);
    cr_assert_eq(cards[1].kind, BANG_NO_CARD);
    cr_assert_eq(bang_game_in_play(table(), 0, NULL, 1), 2);
    cr_assert_eq(bang_game_discard_pile(table(), NULL, 1), 2);
    cr_assert_eq(bang_game_offered(table(), 0, NULL, 1), 4);

    given("seat 0 life=1", "seat 1 hand=bang:2C", "turn 1 play");
    play("play bang:2C 0");
    int winners[2] = {0};
    cr_assert_eq(bang_game_winners(table(), winners, 1), 2);
    cr_assert(winners[0] == 1 && winners[1] == 0);
    cr_assert_eq(bang_game_winners(table(), NULL, 1), 2);
}

Test(json, lists_a_deck_of_the_usual_size_if_one_card_differs)
{
    bang_card cards[BANG_MAX_CARDS];
    size_t count = bang_standard_deck(cards, BANG_MAX_CARDS);
    cards[0] = card_named("gatling:2S");
    given_record(
        formatted("libgames 2\ngame bang\ndeck shuffled %s\nmoves\n", list_of(cards, count)));
    assert_contains(view_json(table_state(), 0), "\"gatling\":[\"2S\",\"10H\"]");
}
