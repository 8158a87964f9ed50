#include "helpers.h"

hangman_t *game_after(const char *word, const char *guesses)
{
    hangman_t *game = hangman_new_with_word(word, HANGMAN_DEFAULT_TRIES, NULL);
    cr_assert_not_null(game, "%s was refused", word);
    for (; *guesses != '\0'; guesses++)
        assert_status(hangman_apply(game, (char[]){*guesses, '\0'}), GAMES_OK);
    return game;
}

hangman_dict *dict_of(const char *text)
{
    hangman_dict *dict = hangman_dict_parse(text, strlen(text), NULL);
    cr_assert_not_null(dict);
    return dict;
}

const char *listed(const hangman_dict *dict)
{
    const char *list = "";
    const char *word;
    for (size_t i = 0; (word = hangman_dict_word(dict, i)) != NULL; i++)
        list = formatted("%s%s%s", list, i > 0 ? " " : "", word);
    return list;
}

const char *pattern_of(const hangman_t *game)
{
    char pattern[2 * HANGMAN_MAX_WORD];
    hangman_pattern(game, pattern, sizeof pattern);
    return formatted("%s", pattern);
}

const char *secret_of(const hangman_t *game)
{
    char word[HANGMAN_MAX_WORD + 1];
    hangman_word(game, GAMES_EVERYTHING, word, sizeof word);
    return formatted("%s", word);
}

void assert_bytes_give(const char *bytes, size_t size, const char *words, size_t skipped)
{
    hangman_dict *dict = hangman_dict_parse(bytes, size, NULL);
    cr_assert_not_null(dict);
    cr_assert_str_eq(listed(dict), words);
    cr_assert_eq(hangman_dict_skipped(dict), skipped);
    hangman_dict_free(dict);
}
