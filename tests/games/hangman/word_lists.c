/* The built-in lists, and Debian's. */
#include "helpers.h"

static const char french_path[] = "/usr/share/dict/french";
static const char english_path[] = "/usr/share/dict/american-english";

/* A `known_size` other than 0 stands for one version of the list. */
static hangman_dict *debian_list(const char *path, size_t known_size)
{
    size_t size;
    const char *bytes = file_contents(path, &size);
    if (bytes == NULL)
        cr_skip_test("%s is absent", path);
    if (known_size != 0 && size != known_size)
        cr_skip_test("%s is another version", path);
    return hangman_dict_parse(bytes, size, NULL);
}

static bool is_in_order(const hangman_dict *dict)
{
    for (size_t i = 1; i < hangman_dict_count(dict); i++) {
        const char *before = hangman_dict_word(dict, i - 1);
        const char *word = hangman_dict_word(dict, i);
        if (strlen(before) == strlen(word) ? strcmp(before, word) >= 0
                                           : strlen(before) > strlen(word))
            return false;
    }
    return true;
}

static void assert_counts(hangman_dict *dict, size_t words, size_t easy)
{
    cr_assert_eq(hangman_dict_count(dict), words);
    cr_assert_eq(hangman_dict_count_by_difficulty(dict, HANGMAN_EASY), easy);
    cr_assert(is_in_order(dict));
    hangman_dict_free(dict);
}

static void assert_spelled_as_in(const char *lang, const char *path)
{
    hangman_dict *debian = debian_list(path, 0);
    const char *word;
    cr_assert_gt(hangman_dict_count(hangman_dict_builtin(lang)), 0);
    for (size_t i = 0; (word = hangman_dict_word(hangman_dict_builtin(lang), i)) != NULL; i++)
        cr_assert(hangman_dict_contains(debian, word), "%s is not in %s", word, path);
    hangman_dict_free(debian);
}

Test(debian, wfrench_1_2_7_gives_316681_words)
{
    assert_counts(debian_list(french_path, 4006521), 316681, 14324);
}

Test(debian, wamerican_2020_12_07_gives_63048_words)
{
    assert_counts(debian_list(english_path, 985084), 63048, 9180);
}

Test(builtin, each_list_is_in_order_with_1000_words_and_100_for_each_difficulty)
{
    for (int french = 0; french <= 1; french++) {
        const hangman_dict *dict = hangman_dict_builtin(french ? "fr" : "en");
        cr_assert_geq(hangman_dict_count(dict), 1000);
        cr_assert(is_in_order(dict));
        for (int each = HANGMAN_EASY; each <= HANGMAN_MASTER; each++)
            cr_assert_geq(hangman_dict_count_by_difficulty(dict, each), 100);
        for (int length = HANGMAN_MIN_WORD, index = 0; length <= HANGMAN_MAX_WORD; length++)
            for (size_t left = hangman_dict_count_by_length(dict, length); left > 0; left--)
                cr_assert_eq(
                    strspn(hangman_dict_word(dict, (size_t)index++), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
                    (size_t)length);
    }
}

Test(builtin, the_french_list_has_maison)
{
    cr_assert(hangman_dict_contains(hangman_dict_builtin("fr"), "maison"));
}

Test(builtin, french_words_are_spelled_as_debian_spells_them)
{
    assert_spelled_as_in("fr", french_path);
}

Test(builtin, english_words_are_spelled_as_debian_spells_them)
{
    assert_spelled_as_in("en", english_path);
}
