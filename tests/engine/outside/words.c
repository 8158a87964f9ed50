/* The plain words of a game, and the phrases that improve on them. */
#include "race.h"

static const games_phrase english[] = {{"title", "The race"},
                                       {"rules", "Mark cells.\nOr bet."},
                                       {"option.ground.title", "Ground"},
                                       {"option.ground.value.wet", "Muddy"},
                                       {"item.hand", "Cards"},
                                       {"seat.2", "White"},
                                       {"item.bet", ""},
                                       {"word.queen", "Queen"},
                                       {"prompt", "{Who} must go [on] | or not."},
                                       {"label", "Mark {move}"},
                                       {"label.bet", "Bet {2} [2:coin|coins], {1}"},
                                       {"story.bet", "{Who} [who:bets|bet] {1}."},
                                       {"hidden.move", "{Who} bets."},
                                       {"event.deal", "{Who} [who:gets|get] a {hand}."},
                                       {"hidden.deal", "{Who} gets a card."},
                                       {"event.pay", "{Who}: {value}, {detail} ["},
                                       {"error.wet", "Not with {count} players"},
                                       {NULL, NULL}};
static const games_phrase french[] = {{"help", "Atteignez la dernière case."},
                                      {"word.high", "haut"},
                                      {"word.queen", "Dame"},
                                      {"error.wet", "Pas à {count} joueurs"},
                                      {NULL, NULL}};
static const games_phrases words[] = {{"en", english}, {"fr", french}, {NULL, NULL}};

Test(plain_words, come_from_the_names_of_items_moves_and_events)
{
    games_record *record = record_of("race", "b1\nbet high 2\n");
    const games_state *state = games_record_state(record);
    cr_assert_str_eq(view_text(state, 0), "Track:\n  a b c\n1 . A .\n2 . . .\n"
                                          "You have A.\nPlayer 2 has B.\n"
                                          "Coins left:\n  You: -300\n  Player 2: 0\n"
                                          "Hand:\n  You: queen\n  Player 2: hidden\n"
                                          "Bet: hidden\nYour move.\n");
    cr_assert_str_eq(prompt_text(state, 1, voice_of("fr")), "C'est à Joueur 1 de jouer.");
    cr_assert_str_eq(TEXT(games_state_rules, state, NULL), "Reach the last cell.\n");
    cr_assert_str_eq(label_text(state, "bet low 2", NULL), "bet low 2");
    assert_ok(games_record_apply(record, CELLS - 1));
    cr_assert_str_eq(story_text(record, 0, NULL),
                     "Deal for you: 2.\nDeal for Player 2: ?.\nYou play b1.\nPay for you: -300.\n"
                     "Player 2 makes a secret move.\nYou play c2.\nPay for you: -300.\nEnd: 9.\n"
                     "Event for you: 1.\n");
    cr_assert_str_eq(verdict_text(state, 0, NULL), "You have won!");
    cr_assert_str_eq(verdict_text(state, 1, NULL), "You have lost. Player 1 wins.");
    games_record_free(record);
}

static double common_score;

static double same_for_all(const games_state *state, int seat)
{
    (void)state, (void)seat;
    return common_score;
}

Test(plain_words, tell_a_draw_from_a_game_that_all_have_lost)
{
    race_rules.score = same_for_all;
    games_record *record = record_of("race", "c2\n");
    cr_assert_str_eq(verdict_text(games_record_state(record), 0, NULL), "It is a draw.");
    common_score = -1;
    cr_assert_str_eq(verdict_text(games_record_state(record), 0, NULL), "You have lost.");
    cr_assert_str_eq(verdict_text(games_record_state(record), GAMES_NOBODY, NULL),
                     "Nobody has won.");
    games_record_free(record);
}

Test(plain_words, name_several_winners_in_one_sentence)
{
    race_rules.score = same_for_all;
    common_score = 1;
    games_record *record = record_of("race(players=3)", "c2\n");
    const games_state *state = games_record_state(record);
    cr_assert_str_eq(verdict_text(state, 0, NULL), "You have won! So have Player 2 and Player 3.");
    cr_assert_str_eq(verdict_text(state, GAMES_NOBODY, NULL),
                     "Player 1, Player 2 and Player 3 win.");
    games_record_free(record);
}

Test(phrases, take_the_place_of_plain_words_and_fall_back_on_english)
{
    race_rules.words = words;
    games_record *record = record_of("race", "b1\nbet high 2\n");
    const games_state *state = games_record_state(record);
    assert_contains(view_text(state, 0), "Cards:\n  You: Queen\n");
    cr_assert_str_eq(TEXT(games_state_rules, state, voice_of("fr")), "Mark cells.\nOr bet.\n");
    cr_assert_str_eq(prompt_text(state, 0, NULL), "You must go [on] | or not.");
    cr_assert_str_eq(label_text(state, "a1", NULL), "Mark a1");
    cr_assert_str_eq(label_text(state, "bet high 2", voice_of("fr")), "Bet 2 coins, haut");
    cr_assert_str_eq(story_text(record, 0, NULL), "You get a Queen.\nPlayer 2 gets a card.\n"
                                                  "You play b1.\nYou: -300, 7 [\nPlayer 2 bets.\n");
    assert_contains(story_text(record, 1, NULL), "You bet high.\n");
    assert_contains(story_text(record, 0, voice_of("fr")), "You get a Dame.\n");
    assert_lacks(view_text(state, 0), "Bet");
    assert_lacks(TEXT(games_state_items, state, 0, NULL), "\"bet\"");
    games_record_free(record);
}

static void name_as_a_code(games_action action, games_writer *out)
{
    games_write_format(out, "bet 0 %03d", action);
}

Test(phrases, keep_the_zeros_that_lead_a_word_of_a_move)
{
    race_rules.words = words;
    race_rules.move_name = name_as_a_code;
    games_state *state = start_own("race", 1);
    cr_assert_str_eq(TEXT(games_action_text, state, 1, NULL), "Bet 001 coin, 0");
    games_state_free(state);
}

Test(phrases, of_a_title_or_a_value_are_never_cut_short)
{
    const char *text = formatted("%126sé", "a");
    const games_phrase phrases[] = {{"item.hand", text}, {"word.queen", text}, {NULL, NULL}};
    race_rules.words = (const games_phrases[]){{"en", phrases}, {NULL, NULL}};
    games_state *state = start_own("race", 1);
    cr_assert_eq(occurrences(TEXT(games_state_items, state, 0, NULL), text), 2);
    cr_assert_eq(occurrences(view_text(state, 0), text), 2);
    games_state_free(state);
}

Test(phrases, may_name_a_seat)
{
    race_rules.words = words;
    games_state *state = start_own("race(players=3)", 1);
    cr_assert_str_eq(TEXT(games_state_player_name, state, 2, NULL), "White");
    cr_assert_str_eq(TEXT(games_state_player_name, state, 1, NULL), "Player 2");
    games_state_free(state);
}

Test(items, give_a_front_end_the_titles_the_values_and_the_cells_to_click)
{
    race_rules.words = words;
    games_record *record = record_of("race", "b1\n");
    const games_state *state = games_record_state(record);
    const char *json = TEXT(games_state_items, state, 1, voice_of("fr"));
    assert_contains(json, "[{\"name\":\"track\",\"title\":\"Track\",\"symbols\":\".ABCDEFGH\","
                          "\"marks\":true,\"row_labels\":\"12\",\"column_labels\":\"abc\","
                          "\"rows\":[\".A.\",\"...\"],"
                          "\"moves\":[[\"a1\",null,\"c1\"],[\"a2\",\"b2\",\"c2\"]]}");
    assert_contains(json, "\"title\":\"Cards\",\"lines\":[{\"seat\":0,\"values\":null},"
                          "{\"seat\":1,\"values\":[\"Dame\"]}]}");
    assert_lacks(TEXT(games_state_items, state, 0, NULL), "a1");
    assert_contains(TEXT(games_state_items, state, GAMES_EVERYTHING, NULL), "a1");
    assert_ok(games_record_apply(record, CELLS - 1));
    assert_lacks(TEXT(games_state_items, state, GAMES_EVERYTHING, NULL), "a1");
    games_record_free(record);
}

Test(items, of_four_in_a_row_lead_to_its_moves_and_hangman_has_none)
{
    games_state *state = state_from_spec("mnk(width=2,height=2,line=2,gravity=true)", 0);
    assert_contains(TEXT(games_state_items, state, 0, NULL), "[[null,null],[\"1,0\",\"1,1\"]]");
    games_state_free(state);
    state = state_from_spec("hangman", 0);
    cr_assert_str_eq(TEXT(games_state_items, state, 0, NULL), "[]");
    games_state_free(state);
}

Test(catalogue, lists_a_voices_own_games_after_the_built_in_ones)
{
    race_rules.words = words;
    games_voice *voice = games_voice_new("fr", NULL);
    assert_ok(games_voice_set_games(voice, own_games));
    const char *json = TEXT(games_catalog_json, voice);
    assert_contains(json, "{\"name\":\"race\",\"title\":\"The race\","
                          "\"help\":\"Atteignez la dernière case.\",\"players\":2,\"options\":["
                          "{\"name\":\"players\",\"title\":\"players\",\"help\":\"How many.\"");
    assert_contains(json, "\"values\":[\"dry\",\"wet\"],\"value_titles\":[\"dry\",\"Muddy\"]");
    assert_contains(json, "{\"name\":\"nim\",\"title\":\"nim\",\"help\":\"Take as many");
    games_error error = refusal_to_start("race(ground=icy)");
    assert_contains(TEXT(games_error_form_text, &error, "race(ground=icy)", voice), "« Ground »");
    assert_ok(games_voice_set_games(voice, NULL));
    assert_lacks(TEXT(games_catalog_json, voice), "\"race\"");
    games_voice_free(voice);
}

static games_status refuse_a_wet_ground(games_state *state, const games_start *with)
{
    (void)state;
    games_slot slots[] = {{"count", GAMES_SLOT_NUMBER, .number = 2}, {.name = NULL}};
    return with->options[1].number == 1
               ? games_refuse(with, GAMES_ERR_OPTION_VALUE, "error.wet", slots)
               : GAMES_ERR_OPTION_VALUE;
}

Test(refusals, of_a_start_are_told_in_the_games_own_words_or_by_their_status)
{
    race_rules.words = words;
    race_rules.start = refuse_a_wet_ground;
    cr_assert_str_eq(refusal_to_start("race").message, "The option does not take that value");
    games_error error = refusal_to_start("race(ground=wet)");
    cr_assert_str_eq(error.message, "Not with 2 players");
    games_voice *voice = games_voice_new("fr", NULL);
    assert_ok(games_voice_set_games(voice, own_games));
    cr_assert_str_eq(TEXT(games_error_form_text, &error, NULL, voice), "Pas à 2 joueurs");
    games_entry entry;
    assert_ok(games_catalog_game(5, voice, &entry));
    cr_assert_eq(entry.players, 0);
    games_voice_free(voice);
}
