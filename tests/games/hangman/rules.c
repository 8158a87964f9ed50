#include "helpers.h"

static void assert_refused(hangman_t *game, const char *letter, games_status reason)
{
    hangman_t *before = hangman_clone(game, NULL);
    games_error error;
    assert_status(hangman_check(game, letter), reason);
    assert_status(hangman_apply(game, letter), reason);
    cr_assert_null(hangman_after(game, letter, &error));
    assert_status(error.status, reason);
    cr_assert(games_state_equal(hangman_as_state(game), hangman_as_state(before)));
    hangman_free(before);
}

static const char *gallows_of(const hangman_t *game)
{
    char picture[128];
    cr_assert_lt(hangman_gallows(game, picture, sizeof picture), sizeof picture);
    return formatted("%s", picture);
}

Test(rules, the_word_starts_hidden_and_shows_in_capitals)
{
    hangman_t *game = game_after("maison", "");
    cr_assert_str_eq(pattern_of(game), "_ _ _ _ _ _");
    cr_assert_eq(hangman_length(game), 6);
    assert_ok(hangman_apply(game, "m"));
    assert_ok(hangman_apply(game, " A\n"));
    cr_assert_str_eq(pattern_of(game), "M A _ _ _ _");
    hangman_free(game);
}

Test(rules, a_right_letter_uncovers_every_place_and_costs_nothing)
{
    hangman_t *game = game_after("BANANA", "A");
    cr_assert_str_eq(pattern_of(game), "_ A _ A _ A");
    cr_assert_eq(hangman_tries_left(game), 8);
    hangman_free(game);
}

Test(rules, a_wrong_letter_costs_one_try_and_letters_keep_their_order)
{
    hangman_t *game = game_after("BANANA", "zna");
    char tried[27];
    cr_assert_eq(hangman_tried(game, tried, sizeof tried), 3);
    cr_assert_str_eq(tried, "ZNA");
    cr_assert_eq(hangman_misses(game), 1);
    cr_assert_eq(hangman_tries_left(game), 7);
    hangman_free(game);
}

Test(rules, the_eighth_wrong_letter_loses_and_shows_the_word)
{
    hangman_t *game = game_after("MAISON", "BCDEFGH");
    char word[8];
    cr_assert_not(hangman_is_over(game));
    cr_assert_eq(hangman_word(game, 0, word, sizeof word), 0);
    cr_assert_eq(hangman_word(game, GAMES_NOBODY, word, sizeof word), 0);
    assert_ok(hangman_apply(game, "J"));
    cr_assert(hangman_is_over(game) && !hangman_is_won(game));
    hangman_word(game, 0, word, sizeof word);
    cr_assert_str_eq(word, "MAISON");
    cr_assert_eq(games_state_score(hangman_as_state(game), 0), -1);
    assert_refused(game, "M", GAMES_ERR_GAME_OVER);
    hangman_free(game);
}

Test(rules, a_word_found_with_one_try_left_is_a_win_and_takes_no_more_letters)
{
    hangman_t *game = game_after("MAISON", "BCDEFGHMAISON");
    cr_assert(hangman_is_over(game) && hangman_is_won(game));
    cr_assert_eq(games_state_score(hangman_as_state(game), 0), 1);
    assert_refused(game, "Z", GAMES_ERR_GAME_OVER);
    hangman_free(game);
}

Test(rules, a_repeated_letter_is_refused_whether_right_or_wrong_in_any_form)
{
    hangman_t *game = game_after("MAISON", "AE");
    const char *again[] = {"A", "a", "à", "E", "É", "e\u0301"};
    for (size_t i = 0; i < sizeof again / sizeof *again; i++)
        assert_refused(game, again[i], GAMES_ERR_ALREADY_TRIED);
    hangman_free(game);
}

Test(rules, a_non_letter_is_refused_and_costs_no_try)
{
    hangman_t *game = game_after("MAISON", "");
    const char *bad[] = {"", " ", "ab", "a b", "a1", "œ", "ß", "×", "я", "\u0301", "😀", "\xc3"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_refused(game, bad[i], GAMES_ERR_NOT_A_LETTER);
    for (int byte = 1; byte < 256; byte++)
        if ((byte < 'A' || byte > 'Z') && (byte < 'a' || byte > 'z'))
            assert_refused(game, (char[]){(char)byte, '\0'}, GAMES_ERR_NOT_A_LETTER);
    hangman_free(game);
}

Test(rules, a_word_that_could_not_be_won_is_refused)
{
    const char *bad[] = {"porte-clef", "l'école", "r2d2", "a b", "", "  ", "привет", "\xe9t\xe9"};
    games_error error;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        cr_assert_null(hangman_new_with_word(bad[i], 8, &error));
        assert_status(error.status, GAMES_ERR_NOT_A_WORD);
    }
    cr_assert_null(
        hangman_new_with_word(formatted("%.33s", "abcdefghijklmnopqrstuvwxyzabcdefg"), 8, &error));
    assert_status(error.status, GAMES_ERR_WORD_TOO_LONG);
}

Test(rules, the_shortest_and_the_longest_words_can_be_won)
{
    hangman_t *shortest = game_after("a", "A");
    hangman_t *longest =
        game_after("AbcdefghijklmnopqrstuvwxyzAbcdef", "ZYXWVUTSRQPONMLKJIHGFEDCBA");
    cr_assert(hangman_is_won(shortest) && hangman_is_won(longest));
    hangman_free(shortest);
    hangman_free(longest);
}

Test(rules, after_leaves_its_argument_unchanged)
{
    hangman_t *game = game_after("MAISON", "M");
    hangman_t *same = game_after("MAISON", "M");
    hangman_t *next = hangman_after(game, "a", NULL);
    cr_assert(games_state_equal(hangman_as_state(game), hangman_as_state(same)));
    cr_assert_str_eq(pattern_of(next), "M A _ _ _ _");
    hangman_free(game);
    hangman_free(same);
    hangman_free(next);
}

Test(rules, tries_are_from_1_to_26)
{
    games_error error;
    cr_assert_null(hangman_new_with_word("MAISON", 0, &error));
    assert_status(error.status, GAMES_ERR_ARGUMENT);
    cr_assert_null(hangman_new(hangman_dict_builtin("en"), HANGMAN_EASY, 27, 0, &error));
    assert_contains(error.message, "1 to 26");
}

Test(gallows, each_of_0_to_8_misses_has_its_own_ascii_picture)
{
    const char *pictures[9];
    for (int misses = 0; misses <= 8; misses++) {
        hangman_t *game = game_after("MAISON", formatted("%.*s", misses, "BCDEFGHJ"));
        pictures[misses] = gallows_of(game);
        cr_assert_eq(strspn(pictures[misses], " +-|=O/\\\n"), strlen(pictures[misses]));
        for (int fewer = 0; fewer < misses; fewer++)
            cr_assert_str_neq(pictures[fewer], pictures[misses]);
        hangman_free(game);
    }
    cr_assert_str_eq(pictures[8], "  +---+\n  |   |\n  |   O\n  |  /|\\\n  |  / \\\n=====\n");
}

Test(gallows, the_last_picture_comes_only_with_the_loss)
{
    for (int tries = 1; tries < 26; tries++) {
        hangman_t *game = hangman_new_with_word("Z", tries, NULL);
        for (int miss = 1; miss <= tries; miss++) {
            assert_status(hangman_apply(game, formatted("%c", 'A' + miss - 1)), GAMES_OK);
            cr_assert_eq(hangman_is_over(game), miss == tries);
            cr_assert_eq(occurrences(gallows_of(game), "/ \\"), miss == tries);
        }
        hangman_free(game);
    }
}

Test(arguments, a_null_game_gets_defined_answers)
{
    char text[4] = "x";
    games_error error;
    cr_assert_null(hangman_new(NULL, HANGMAN_EASY, 8, 0, &error));
    assert_status(error.status, GAMES_ERR_ARGUMENT);
    cr_assert_null(hangman_new_with_word(NULL, 8, NULL));
    cr_assert_null(hangman_clone(NULL, NULL));
    cr_assert_null(hangman_after(NULL, "a", NULL));
    cr_assert_null(hangman_get_dict(NULL));
    cr_assert_null(hangman_as_state(NULL));
    cr_assert_null(hangman_from_const_state(NULL));
    assert_status(hangman_apply(NULL, "a"), GAMES_ERR_ARGUMENT);
    assert_status(hangman_set_dict(NULL, hangman_dict_builtin("en")), GAMES_ERR_ARGUMENT);
    cr_assert_eq(hangman_length(NULL) + hangman_misses(NULL) + hangman_tries_left(NULL), 0);
    cr_assert_not(hangman_is_over(NULL) || hangman_is_won(NULL));
    cr_assert_eq(hangman_pattern(NULL, text, sizeof text) + hangman_tried(NULL, NULL, 0) +
                     hangman_gallows(NULL, NULL, 0) + hangman_word(NULL, 0, NULL, 0),
                 0);
    cr_assert_str_empty(text);
    hangman_free(NULL);
}

Test(arguments, short_buffers_and_strange_viewers_get_defined_answers)
{
    char text[4];
    hangman_t *game = game_after("MAISON", "MAISON");
    cr_assert_eq(hangman_pattern(game, NULL, 0), 11);
    cr_assert_eq(hangman_pattern(game, text, sizeof text), 11);
    cr_assert_str_eq(text, "M A");
    cr_assert_eq(hangman_word(game, 1, text, sizeof text), 0);
    cr_assert_eq(hangman_word(game, -3, text, sizeof text), 0);
    assert_status(hangman_check(game, NULL), GAMES_ERR_ARGUMENT);
    assert_status(hangman_set_dict(game, NULL), GAMES_ERR_ARGUMENT);
    hangman_free(game);
}
