#include "helpers.h"

#include <stdlib.h>

static const char *letters(int count)
{
    return formatted("%.*s", count, "ABCDEFGHIJKLMNOPQRSTUVWXYZABCDEFGH");
}

static games_status refusal_to_add(const hangman_dict *dict, const char *word)
{
    games_error error;
    cr_assert_null(hangman_dict_with_word(dict, word, &error));
    return error.status;
}

Test(dict, words_are_listed_by_length_then_alphabetically_and_duplicates_merge)
{
    hangman_dict *dict = dict_of("voiture\nmaison\nÉcoles\nMAISON\nabricot\necoles\n");
    cr_assert_str_eq(listed(dict), "ECOLES MAISON ABRICOT VOITURE");
    cr_assert_eq(hangman_dict_skipped(dict), 0);
    cr_assert(hangman_dict_contains(dict, "écolés"));
    cr_assert_not(hangman_dict_contains(dict, "jardin") ||
                  hangman_dict_contains(dict, "jardinier"));
    hangman_dict_free(dict);
}

Test(dict, each_difficulty_has_its_lengths)
{
    const char *text = "";
    for (int length = 1; length <= 34; length++)
        text = formatted("%s%s\n", text, letters(length));
    hangman_dict *dict = dict_of(text);
    const int ranges[][2] = {{6, 6}, {6, 9}, {8, 12}, {13, 32}};
    for (int each = HANGMAN_EASY; each <= HANGMAN_MASTER; each++) {
        int count = ranges[each][1] - ranges[each][0] + 1;
        cr_assert_eq(hangman_dict_count_by_difficulty(dict, each), (size_t)count);
        for (int i = 0; i < count; i++)
            cr_assert_str_eq(hangman_dict_word_by_difficulty(dict, each, (size_t)i),
                             letters(ranges[each][0] + i));
        cr_assert_null(hangman_dict_word_by_difficulty(dict, each, (size_t)count));
    }
    for (int length = -1; length <= 34; length++)
        cr_assert_eq(hangman_dict_count_by_length(dict, length), length >= 6 && length <= 32);
    cr_assert_eq(hangman_dict_skipped(dict), 7);
    cr_assert_str_eq(hangman_dict_pick_by_length(dict, 32, 1, NULL), letters(32));
    hangman_dict_free(dict);
}

Test(dict, a_difficulty_or_a_length_with_no_word_is_an_error_that_says_so)
{
    hangman_dict *dict = dict_of("maison");
    games_error error;
    cr_assert_null(hangman_new(dict, HANGMAN_MASTER, 8, 0, &error));
    assert_status(error.status, GAMES_ERR_NO_WORD_FITS);
    assert_contains(error.message, "no word for the difficulty 'master'");
    cr_assert_null(hangman_dict_pick_by_length(dict, 7, 0, &error));
    assert_contains(error.message, "no word of 7 letters");
    cr_assert_str_eq(hangman_dict_pick_by_difficulty(dict, HANGMAN_NORMAL, 0, &error), "MAISON");
    assert_status(error.status, GAMES_OK);
    hangman_dict_free(dict);
}

Test(dict, a_pick_is_uniform_over_words_and_not_over_lengths)
{
    enum { WORDS = 6, PICKS = 60000 };
    hangman_dict *dict = dict_of("aaaaaa\nbbbbbb\ncccccc\ndddddd\neeeeeee\nfffffffff\ngggggggggg");
    int seen[26] = {0};
    for (uint64_t seed = 0; seed < PICKS; seed++)
        seen[hangman_dict_pick_by_difficulty(dict, HANGMAN_NORMAL, seed, NULL)[0] - 'A']++;
    /* Five standard deviations are 456. */
    for (int word = 0; word < WORDS; word++)
        cr_assert_lt(abs(seen[word] - PICKS / WORDS), 456);
    cr_assert_eq(seen[WORDS], 0);
    hangman_dict_free(dict);
}

Test(dict, adding_a_word_gives_a_new_dictionary)
{
    hangman_dict *dict = dict_of("maison\nvoiture\n");
    hangman_dict *larger = hangman_dict_with_word(dict, "cœurs", NULL);
    cr_assert_str_eq(listed(dict), "MAISON VOITURE");
    hangman_dict_free(dict);
    cr_assert_str_eq(listed(larger), "COEURS MAISON VOITURE");
    hangman_dict_free(larger);
}

Test(dict, each_reason_to_refuse_a_word_has_its_own_status)
{
    hangman_dict *dict = dict_of("élèves");
    assert_status(refusal_to_add(dict, "élève"), GAMES_ERR_WORD_TOO_SHORT);
    assert_status(refusal_to_add(dict, "porte-clef"), GAMES_ERR_NOT_A_WORD);
    assert_status(refusal_to_add(dict, "maison\njardin"), GAMES_ERR_NOT_A_WORD);
    assert_status(refusal_to_add(dict, "ELEVÉS"), GAMES_ERR_WORD_EXISTS);
    assert_status(refusal_to_add(dict, letters(33)), GAMES_ERR_WORD_TOO_LONG);
    assert_status(refusal_to_add(dict, formatted("%sœ", letters(31))), GAMES_ERR_WORD_TOO_LONG);
    assert_status(refusal_to_add(dict, NULL), GAMES_ERR_ARGUMENT);
    cr_assert_str_eq(listed(dict), "ELEVES");
    hangman_dict_free(dict);
}

Test(dict, merging_keeps_each_word_once_and_adds_up_skipped_lines)
{
    hangman_dict *first = dict_of("maison\nvoiture\nun\n");
    hangman_dict *second = dict_of("jardin\nmaison\ndeux\n");
    hangman_dict *both = hangman_dict_merge(first, second, NULL);
    cr_assert_str_eq(listed(both), "JARDIN MAISON VOITURE");
    cr_assert_eq(hangman_dict_skipped(both), 2);
    cr_assert_str_eq(listed(second), "JARDIN MAISON");
    hangman_dict_free(first);
    hangman_dict_free(second);
    hangman_dict_free(both);
}

/* Every word of 12 letters from A and B, twice and shuffled, after a long common start. */
Test(dict, shuffled_words_that_share_a_long_start_come_out_in_order)
{
    enum { BITS = 12, WORDS = 1 << BITS, LINE = HANGMAN_MAX_WORD + 1 };
    char *text = scratch_memory((size_t)2 * WORDS * LINE + 1);
    for (size_t i = 0; i < (size_t)2 * WORDS; i++) {
        char *line = memset(text + i * LINE, 'z', LINE);
        for (int bit = 0; bit < BITS; bit++)
            line[LINE - 2 - bit] = (char)('a' + (i * 2731 >> bit & 1));
        line[LINE - 1] = '\n';
    }
    hangman_dict *dict = dict_of(text);
    cr_assert_eq(hangman_dict_count(dict), WORDS);
    for (size_t i = 1; i < WORDS; i++)
        cr_assert_lt(strcmp(hangman_dict_word(dict, i - 1), hangman_dict_word(dict, i)), 0);
    hangman_dict_free(dict);
}

Test(dict, difficulties_have_names)
{
    hangman_difficulty difficulty = HANGMAN_EASY;
    assert_status(hangman_difficulty_parse("Master", &difficulty), GAMES_OK);
    assert_status(hangman_difficulty_parse("extreme", &difficulty), GAMES_ERR_OPTION_VALUE);
    assert_status(hangman_difficulty_parse(NULL, &difficulty), GAMES_ERR_ARGUMENT);
    cr_assert_str_eq(hangman_difficulty_name(difficulty), "master");
    cr_assert_null(hangman_difficulty_name(4));
}

Test(dict, bad_arguments_get_defined_answers)
{
    const hangman_dict *english = hangman_dict_builtin("en");
    games_error error;
    cr_assert(hangman_dict_builtin("de") == NULL && hangman_dict_builtin(NULL) == NULL);
    cr_assert_null(hangman_dict_parse(NULL, 0, NULL));
    cr_assert_null(hangman_dict_merge(english, NULL, NULL));
    cr_assert_null(hangman_dict_word(NULL, 0));
    cr_assert_null(hangman_dict_pick_by_length(NULL, 6, 0, NULL));
    cr_assert_null(hangman_dict_pick_by_difficulty(english, -1, 0, &error));
    assert_status(error.status, GAMES_ERR_ARGUMENT);
    cr_assert_eq(hangman_dict_count(NULL) + hangman_dict_skipped(NULL), 0);
    cr_assert_eq(hangman_dict_count_by_difficulty(english, 4), 0);
    cr_assert_not(hangman_dict_contains(NULL, "maison") || hangman_dict_contains(english, NULL));
    hangman_dict_free(NULL);
}

Test(dict, holds_nothing_that_is_no_word)
{
    hangman_dict *dict = dict_of("garden\n");
    cr_assert(hangman_dict_contains(dict, "garden"));
    cr_assert_not(hangman_dict_contains(dict, "garden!"));
    hangman_dict_free(dict);
}

Test(dict, a_built_in_one_outlives_a_call_to_free_it)
{
    const hangman_dict *builtin = hangman_dict_builtin("en");
    size_t count = hangman_dict_count(builtin);
    hangman_dict_free((hangman_dict *)builtin);
    cr_assert_eq(hangman_dict_count(hangman_dict_builtin("en")), count);
}
