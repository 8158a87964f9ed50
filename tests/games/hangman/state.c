/* Hangman through the common interface: specs, records, views, events and resampling. */
#include "helpers.h"

static games_status spec_refusal(const char *spec)
{
    games_error error;
    cr_assert_null(games_state_new(spec, 0, &error));
    return error.status;
}

static const char *resampled_word(const hangman_t *game, uint64_t seed)
{
    games_state *copy = games_state_clone(hangman_as_const_state(game), NULL);
    assert_status(games_state_resample(copy, 0, seed), GAMES_OK);
    cr_assert_str_eq(view_json(copy, 0), view_json(hangman_as_const_state(game), 0));
    const char *word = secret_of(hangman_from_state(copy));
    games_state_free(copy);
    return word;
}

static void assert_reads_back(hangman_t *game)
{
    games_record *record = games_record_new(hangman_as_state(game), NULL);
    cr_assert_not_null(record);
    games_record *read = record_from_text(record_text(record));
    cr_assert(games_state_equal(games_record_state(read), hangman_as_state(game)));
    games_record_free(record);
    games_record_free(read);
    hangman_free(game);
}

Test(spec, shows_every_option_but_the_word)
{
    games_state *state =
        state_from_spec("hangman(word=élève, TRIES=3, difficulty=hard, lang=fr)", 0);
    char spec[64];
    games_state_spec(state, spec, sizeof spec);
    cr_assert_str_eq(spec, "hangman(lang=fr,difficulty=hard,tries=3)");
    cr_assert_str_eq(secret_of(hangman_from_state(state)), "ELEVE");
    cr_assert_eq(hangman_get_dict(hangman_from_state(state)), hangman_dict_builtin("fr"));
    games_state_free(state);
}

Test(spec, gives_the_same_game_as_the_typed_constructor)
{
    games_state *state = state_from_spec("hangman(lang=fr,difficulty=master)", 7);
    hangman_t *game = hangman_new(hangman_dict_builtin("fr"), HANGMAN_MASTER, 8, 7, NULL);
    cr_assert(games_state_equal(state, hangman_as_state(game)));
    cr_assert_geq(hangman_length(game), 13);
    games_state_free(state);
    hangman_free(game);
}

Test(spec, refuses_bad_options)
{
    assert_status(spec_refusal("hangman(lang=de)"), GAMES_ERR_OPTION_VALUE);
    assert_status(spec_refusal("hangman(difficulty=extreme)"), GAMES_ERR_OPTION_VALUE);
    assert_status(spec_refusal("hangman(tries=0)"), GAMES_ERR_OPTION_VALUE);
    assert_status(spec_refusal("hangman(lives=3)"), GAMES_ERR_UNKNOWN_OPTION);
    assert_status(spec_refusal("hangman(word=a-b)"), GAMES_ERR_NOT_A_WORD);
    assert_status(spec_refusal("hangman(word=)"), GAMES_ERR_NOT_A_WORD);
}

Test(record, names_the_word_and_the_capital_letters)
{
    games_record *record =
        record_from_text("libgames 2\ngame hangman\nWord  maïson\nmoves\né\nm\n");
    cr_assert_str_eq(record_text(record),
                     "libgames 2\ngame hangman(lang=en,difficulty=normal,tries=8)\nseed 0\n"
                     "word MAISON\nmoves\nE\nM\n");
    games_record_free(record);
}

Test(record, reads_back_the_game_of_every_constructor_with_no_dictionary)
{
    hangman_dict *own = dict_of("zzyzxs");
    assert_reads_back(hangman_new(own, HANGMAN_EASY, 5, 99, NULL));
    assert_reads_back(hangman_new(hangman_dict_builtin("fr"), HANGMAN_HARD, 26, 99, NULL));
    assert_reads_back(hangman_new_with_word("moves", 1, NULL));
    assert_reads_back(hangman_from_state(state_from_spec("hangman", 99)));
    hangman_dict_free(own);
}

Test(record, a_bad_set_up_line_gets_its_number_and_its_cause)
{
    games_error error = record_error("libgames 2\ngame hangman\nword a1\nmoves\n");
    cr_assert(error.status == GAMES_ERR_NOT_A_WORD && error.line == 3);
    error = record_error("libgames 2\ngame hangman\nword abc\nword abc\nmoves\n");
    cr_assert(error.status == GAMES_ERR_SYNTAX && error.line == 4);
    error = record_error("libgames 2\ngame hangman\nmot abc\nmoves\n");
    assert_contains(error.message, "Expected 'word'");
}

Test(actions, are_the_26_letters)
{
    games_state *state = state_from_spec("hangman", 0);
    char letter;
    for (int capital = 'A'; capital <= 'Z'; capital++) {
        games_action action = hangman_letter_to_action((char)(capital - 'A' + 'a'));
        assert_status(hangman_letter_from_action(action, &letter), GAMES_OK);
        cr_assert_eq(letter, capital);
        cr_assert_str_eq(move_name(state, action), formatted("%c", capital));
    }
    cr_assert_eq(hangman_letter_to_action('['), GAMES_NO_ACTION);
    assert_status(hangman_letter_from_action(26, &letter), GAMES_ERR_NOT_A_MOVE);
    assert_status(games_state_apply(state, 26), GAMES_ERR_NOT_A_MOVE);
    assert_status(games_state_apply(state, -1), GAMES_ERR_NOT_A_MOVE);
    play_move(state, "e");
    cr_assert_eq(games_state_legal(state, NULL, 0), 25);
    games_state_free(state);
}

Test(views, hide_the_word_until_the_end)
{
    games_state *state = hangman_as_state(game_after("MAISON", "MZA"));
    assert_contains(view_json(state, 0), "\"pattern\":\"MA____\",\"tried\":\"MZA\",\"wrong\":\"Z\","
                                         "\"tries\":8,\"tries_left\":7,\"word\":null}");
    assert_contains(view_text(state, 0), "M A _ _ _ _\nTried: M Z A\nTries left: 7\n");
    for (int viewer = GAMES_EVERYTHING; viewer <= 0; viewer++) {
        cr_assert_eq(occurrences(view_json(state, viewer), "MAISON"), viewer == GAMES_EVERYTHING);
        cr_assert_eq(occurrences(view_text(state, viewer), "MAISON"), viewer == GAMES_EVERYTHING);
    }
    games_state_playout(state, 1, SIZE_MAX);
    assert_contains(view_json(state, GAMES_NOBODY), "\"word\":\"MAISON\"");
    assert_contains(view_text(state, GAMES_NOBODY), "The word was MAISON.");
    games_state_free(state);
}

Test(events, tell_hits_misses_and_the_end)
{
    games_record *won = record_from_text("libgames 2\ngame hangman(word=aa)\nmoves\nb\na\n");
    cr_assert_str_eq(events_json(games_record_events(won), 1, GAMES_NOBODY),
                     "[{\"type\":\"miss\",\"seat\":0,\"letter\":\"B\",\"tries_left\":7},"
                     "{\"type\":\"move\",\"seat\":0,\"move\":\"A\",\"letter\":\"A\"},"
                     "{\"type\":\"hit\",\"seat\":0,\"letter\":\"A\",\"count\":2},"
                     "{\"type\":\"win\",\"seat\":0,\"letter\":\"A\",\"tries_left\":7}]");
    games_record *lost = record_from_text("libgames 2\ngame hangman(word=a,tries=1)\nmoves\nb\n");
    hangman_event event;
    assert_status(hangman_event_at(games_record_events(lost), 2, 0, &event), GAMES_OK);
    cr_assert(event.type == HANGMAN_EVENT_LOSS && event.letter == 'B' && event.count == 0);
    assert_status(hangman_event_at(games_record_events(lost), 3, 0, &event), GAMES_ERR_ARGUMENT);
    assert_status(hangman_event_at(games_record_events(won), 1, 0, &event), GAMES_OK);
    cr_assert(event.seat == 0 && event.count == 0 && event.tries_left == 7);
    assert_status(hangman_event_at(games_record_events(won), 3, 0, &event), GAMES_OK);
    cr_assert(event.count == 2 && event.tries_left == 0);
    games_record_free(won);
    games_record_free(lost);
}

Test(resample, draws_just_the_words_that_fit_whatever_the_secret)
{
    hangman_dict *dict = dict_of("maison\nraison\nsaison\ntaison\nmaisan\npoison\nmaisons");
    hangman_t *game = game_after("MAISON", "AT");
    hangman_t *other = game_after("XAXXXX", "AT");
    assert_ok(hangman_set_dict(game, dict));
    assert_ok(hangman_set_dict(other, dict));
    const char *drawn = "";
    for (uint64_t seed = 0; seed < 60; seed++) {
        cr_assert_str_eq(resampled_word(game, seed), resampled_word(other, seed));
        drawn = formatted("%s %s", drawn, resampled_word(game, seed));
    }
    size_t counts[] = {occurrences(drawn, "MAISON"), occurrences(drawn, "RAISON"),
                       occurrences(drawn, "SAISON")};
    cr_assert(counts[0] > 0 && counts[1] > 0 && counts[2] > 0);
    cr_assert_eq(counts[0] + counts[1] + counts[2], 60);
    hangman_free(game);
    hangman_free(other);
    hangman_dict_free(dict);
}

/* The 1,280 words from AAAAAA to DDDDEA. */
static hangman_dict *long_list(void)
{
    static char text[1280 * 7 + 1];
    for (size_t i = 0; i < 1280; i++)
        memcpy(text + 7 * i,
               (char[]){"ABCD"[i % 4], "ABCD"[i / 4 % 4], "ABCD"[i / 16 % 4], "ABCD"[i / 64 % 4],
                        "ABCDE"[i / 256], 'A', '\n'},
               7);
    return dict_of(text);
}

Test(resample, is_uniform_in_a_long_list_whether_many_words_fit_or_few)
{
    /* 3 * 3 * 3 * 3 * 4 words fit the first game, and 2 the second. */
    static const char *const guesses[] = {"A", "ABC"};
    hangman_dict *dict = long_list();
    for (size_t i = 0; i < 2; i++) {
        hangman_t *game = game_after("DDDDDA", guesses[i]);
        assert_ok(hangman_set_dict(game, dict));
        int with_e = 0, with_d = 0;
        for (uint64_t seed = 0; seed < 1000; seed++) {
            const char *word = resampled_word(game, seed);
            cr_assert(hangman_dict_contains(dict, word));
            with_e += word[4] == 'E';
            with_d += word[0] == 'D';
        }
        cr_expect_float_eq(with_e, i == 0 ? 250 : 500, 60);
        cr_expect_float_eq(with_d, i == 0 ? 333 : 1000, 60);
        hangman_free(game);
    }
    hangman_dict_free(dict);
}

Test(resample, draws_fitting_letters_if_no_word_fits_and_never_falls_back_on_the_secret)
{
    hangman_t *game = game_after("QXQJWKV", "QE");
    hangman_t *other = game_after("QAQAAAA", "QE");
    for (uint64_t seed = 0; seed < 60; seed++) {
        cr_assert_str_eq(resampled_word(game, seed), resampled_word(other, seed));
        cr_assert_str_neq(resampled_word(game, seed), "QXQJWKV");
        cr_assert_str_neq(resampled_word(game, seed), resampled_word(game, seed + 1));
    }
    hangman_free(game);
    hangman_free(other);
}

Test(resample, keeps_a_word_that_the_loss_has_shown)
{
    hangman_t *game = game_after("MAISON", "BCDEFGHJ");
    cr_assert_str_eq(resampled_word(game, 1), "MAISON");
    hangman_free(game);
}

Test(conversions, refuse_another_game)
{
    games_state *state = state_from_spec("ttt", 0);
    cr_assert_null(hangman_from_state(state));
    cr_assert_null(hangman_from_const_state(state));
    games_state_free(state);
}

Test(spec, a_record_of_format_2_must_give_its_word)
{
    games_error error = record_error("libgames 2\ngame hangman\nseed 7\nmoves\nE\n");
    assert_status(error.status, GAMES_ERR_SYNTAX);
    assert_contains(error.message, "needs its word");
    cr_assert_eq(error.line, 2);
}
