/* What `hard` tells of hangman besides its letter. */
#include "games/hangman/helpers.h"
#include "support/stack.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const trap = "banter\nfaster\nfitter\nsister\nwinter\n";

static games_bot *hard;
static hangman_dict *dict;
static hangman_t *game;
static games_state *state;

static void clear_away(void)
{
    games_bot_free(hard);
    hangman_free(game);
    hangman_dict_free(dict);
}

TestSuite(hangman_advice, .fini = clear_away);

/* NULL for the built-in words. */
static void set_up(const char *words, const char *word, int tries, const char *guesses)
{
    clear_away();
    hard = games_bot_new("hard", NULL);
    dict = words != NULL ? dict_of(words) : NULL;
    game = hangman_new_with_word(word, tries, NULL);
    state = hangman_as_state(game);
    if (dict != NULL)
        assert_ok(hangman_set_dict(game, dict));
    for (; *guesses != '\0'; guesses++)
        play_move(state, (char[]){*guesses, '\0'});
}

/* A letter's chance, or "words". */
static double belief(int viewer, const char *name)
{
    char json[1024];
    char key[16];
    cr_assert_gt(games_bot_beliefs(hard, state, viewer, 1, json, sizeof json), 0);
    int length = snprintf(key, sizeof key, "\"%s\":", name);
    cr_assert_not_null(strstr(json, key), "%s", json);
    return strtod(strstr(json, key) + length, NULL);
}

static games_judgement judged(char letter)
{
    games_judgement judgement;
    assert_ok(games_bot_judge(hard, state, letter - 'A', 1, &judgement));
    return judgement;
}

static double chance_with(char letter)
{
    return (judged(letter).played.value + 1) / 2;
}

static const char *reason_for(char letter, const char *lang)
{
    static char text[256];
    games_evaluation move = judged(letter).played;
    games_bot_reason(hard, state, &move, 1, voice_of(lang), text, sizeof text);
    return text;
}

Test(hangman_advice, a_letter_is_as_likely_as_its_share_of_the_words_that_fit)
{
    set_up(trap, "winter", 8, "EA");
    cr_assert_eq(belief(0, "words"), 3);
    cr_assert_eq(belief(0, "S"), 0.3333);
    cr_assert_eq(belief(GAMES_NOBODY, "W"), 0.3333);
    cr_assert_eq(belief(0, "I"), 1);
    cr_assert_eq(belief(0, "E"), 1);
    cr_assert_eq(belief(0, "A"), 0);
}

Test(hangman_advice, whoever_sees_the_word_believes_the_truth)
{
    set_up(trap, "winter", 8, "");
    cr_assert_eq(belief(GAMES_EVERYTHING, "words"), 1);
    cr_assert_eq(belief(GAMES_EVERYTHING, "W"), 1);
    cr_assert_eq(belief(GAMES_EVERYTHING, "S"), 0);
    set_up(trap, "zephyr", 1, "A");
    cr_assert_eq(belief(0, "words"), 0);
    cr_assert_eq(belief(0, "Z"), 1);
    cr_assert_eq(belief(0, "T"), 0);
    assert_ok(games_bot_imagine(hard, state, 0, 1));
    cr_assert_str_eq(secret_of(game), "ZEPHYR");
}

static int words_won(const hangman_dict *words, int tries, games_action first)
{
    int won = 0;
    for (size_t i = 0; i < hangman_dict_count(words); i++) {
        hangman_t *played = hangman_new_with_word(hangman_dict_word(words, i), tries, NULL);
        assert_ok(hangman_set_dict(played, words));
        games_action action = first;
        do
            assert_ok(games_state_apply(hangman_as_state(played), action));
        while (games_bot_choose(hard, hangman_as_state(played), 1, &action) == GAMES_OK);
        won += hangman_is_won(played);
        hangman_free(played);
    }
    return won;
}

Test(hangman_advice, a_value_is_the_share_of_words_that_hard_goes_on_to_win)
{
    for (int tries = 1; tries <= 3; tries++) {
        set_up("banter\nfaster\nfitter\nsister\nwinter\nmister\nmaster\nbitter\n", "winter", tries,
               "");
        for (int letter = 0; letter < 26; letter++)
            cr_assert_eq(chance_with((char)('A' + letter)) * 8, words_won(dict, tries, letter),
                         "%c with %d tries", 'A' + letter, tries);
    }
}

/* A friend may have set a word that the dictionary lacks. */
Test(hangman_advice, the_last_word_that_fits_has_a_length_but_no_proof)
{
    set_up(trap, "winter", 8, "WIN");
    cr_assert_eq(judged('T').played.ends_in, 3);
    cr_assert_eq(judged('Z').played.ends_in, 4);
    cr_assert_eq(chance_with('T'), 1);
    cr_assert_not(judged('T').played.proven);
}

Test(hangman_advice, risking_the_last_try_beside_a_certain_letter_is_a_mistake)
{
    set_up(trap, "winter", 1, "I");
    cr_assert_eq(judged('T').cost, 0);
    cr_assert_geq(judged('W').cost, 0.3);
}

Test(hangman_advice, a_reason_is_given_only_for_the_likeliest_letter)
{
    set_up(trap, "winter", 8, "");
    cr_assert_str_eq(reason_for('T', "en"),
                     "That letter is in every word of the dictionary that fits.");
    cr_assert_str_eq(reason_for('I', "en"), "");
    set_up(trap, "winter", 8, "ER");
    cr_assert_not_null(strstr(reason_for('T', "fr"), "tous les mots"));
    set_up("banter\nsister\nwinter\n", "winter", 8, "TER");
    cr_assert_str_eq(reason_for('I', "en"), "That letter is the likeliest.");
    cr_assert_str_eq(reason_for('N', "fr"), "Cette lettre est la plus probable.");
    cr_assert_str_eq(reason_for('S', "en"), "");
}

Test(hangman_advice, a_word_in_no_dictionary_is_judged_by_its_spelling)
{
    set_up(NULL, "zorbling", 2, "ZORBLNGE");
    cr_assert_eq(belief(0, "words"), 0);
    cr_assert_gt(belief(0, "I"), 0.5);
    cr_assert_gt(belief(0, "Q"), 0);
    cr_assert_eq(belief(0, "E"), 0);
    cr_assert_float_eq(chance_with('I'), belief(0, "I"), 0.05);
    cr_assert_gt(judged('Q').cost, 0.5);
    cr_assert_str_eq(reason_for('I', "en"), "That letter is the likeliest.");
}

Test(hangman_advice, an_unknown_french_word_may_well_have_an_odd_letter)
{
    set_up(NULL, "zorbling", 2, "");
    state = state_from_spec("hangman(lang=fr,word=mangeassiez)", 0);
    for (const char *guess = "MANGESI"; *guess != '\0'; guess++)
        play_move(state, (char[]){*guess, '\0'});
    cr_assert_eq(belief(0, "words"), 0);
    cr_assert_gt(belief(0, "Z"), 0.015);
    games_state_free(state);
}

Test(hangman_advice, more_tries_make_an_unknown_word_likelier_to_be_found)
{
    double last = -1;
    for (int tries = 1; tries <= 16; tries += 5) {
        set_up(trap, "zorb", tries, "Z");
        cr_assert_gt(chance_with('E'), last);
        last = chance_with('E');
    }
    set_up(trap, "zorb", 26, "Z");
    cr_assert_eq(chance_with('E'), 1);
}

/* Has `hard` play the game out. Returns its result less the chance that it gave once no word fit.
 */
static double surprise(void)
{
    double given = -1;
    games_action action;
    while (games_bot_choose(hard, state, 1, &action) == GAMES_OK) {
        if (given < 0 && belief(0, "words") == 0)
            given = chance_with((char)('A' + action));
        assert_ok(games_state_apply(state, action));
    }
    return given < 0 ? 0 : hangman_is_won(game) - given;
}

Test(hangman_advice, unknown_words_are_found_about_as_often_as_is_said)
{
    enum { STRIDE = 4 };
    static const char *const langs[] = {"en", "fr"};
    for (size_t lang = 0; lang < 2; lang++) {
        const hangman_dict *all = hangman_dict_builtin(langs[lang]);
        size_t count = hangman_dict_count(all), size = 0;
        char *known = calloc(count, HANGMAN_MAX_WORD + 1);
        for (size_t i = 1; i < count; i += STRIDE)
            size += (size_t)sprintf(known + size, "%s\n", hangman_dict_word(all, i));
        set_up(known, "zorb", 8, "");
        free(known);
        double sum = 0;
        size_t games = 0;
        for (size_t i = 0; i < count; i += STRIDE, games++) {
            hangman_free(game);
            state = state_from_spec(
                formatted("hangman(lang=%s,word=%s)", langs[lang], hangman_dict_word(all, i)), 0);
            game = hangman_from_state(state);
            assert_ok(hangman_set_dict(game, dict));
            sum += surprise();
        }
        cr_assert_float_eq(sum / (double)games, 0, 0.07, "%s", langs[lang]);
    }
}

static void assert_imagined_as_believed(void)
{
    enum { WORLDS = 500 };
    int with[26] = {0};
    for (uint64_t seed = 0; seed < WORLDS; seed++) {
        char word[HANGMAN_MAX_WORD + 1];
        assert_ok(games_bot_imagine(hard, state, 0, seed));
        snprintf(word, sizeof word, "%s", secret_of(game));
        for (int letter = 0; letter < 26; letter++)
            with[letter] += strchr(word, 'A' + letter) != NULL;
    }
    for (int letter = 0; letter < 26; letter++)
        cr_assert_float_eq((double)with[letter] / WORLDS,
                           belief(0, (char[]){(char)('A' + letter), '\0'}), 0.08);
}

Test(hangman_advice, words_are_imagined_as_they_are_believed)
{
    set_up(trap, "winter", 8, "E");
    assert_imagined_as_believed();
    set_up(trap, "zither", 8, "ZIHA");
    assert_imagined_as_believed();
}

/* Long words that differ in one place make the plans go deepest. */
static void evaluate_long_words(size_t count)
{
    char *text = calloc(count + 1, HANGMAN_MAX_WORD + 1);
    for (size_t i = 0; i < count; i++) {
        char *word = memset(text + i * (HANGMAN_MAX_WORD + 1), 'a', HANGMAN_MAX_WORD);
        word[i % HANGMAN_MAX_WORD] = (char)('a' + i / HANGMAN_MAX_WORD);
        word[HANGMAN_MAX_WORD] = '\n';
    }
    set_up(text, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab", 20, "");
    cr_assert_gt(chance_with('A'), 0.5);
    free(text);
}

Test(hangman_advice, fits_a_small_stack)
{
    run_on_small_stack(evaluate_long_words, (size_t)26 * HANGMAN_MAX_WORD, "long words");
}
