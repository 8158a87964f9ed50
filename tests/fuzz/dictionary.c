/* A dictionary holds sorted, distinct words that can be won, and reads back from their list. */
#include "laws.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_word(const hangman_dict *dict, const char *word, const char *before)
{
    size_t length = strlen(word);
    REQUIRE(length >= HANGMAN_MIN_WORD && length <= HANGMAN_MAX_WORD);
    REQUIRE(strlen(before) < length || (strlen(before) == length && strcmp(before, word) < 0));
    REQUIRE(hangman_dict_contains(dict, word));
    hangman_t *game = hangman_new_with_word(word, 1, NULL);
    for (; *word != '\0'; word++) {
        REQUIRE(*word >= 'A' && *word <= 'Z');
        hangman_apply(game, (char[]){*word, '\0'});
    }
    REQUIRE(hangman_is_won(game));
    hangman_free(game);
}

static void check_dictionary(const hangman_dict *dict)
{
    size_t count = hangman_dict_count(dict);
    char *list = malloc(count * (HANGMAN_MAX_WORD + 1) + 1);
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        check_word(dict, hangman_dict_word(dict, i), i > 0 ? hangman_dict_word(dict, i - 1) : "");
        used += (size_t)sprintf(list + used, "%s\n", hangman_dict_word(dict, i));
    }
    hangman_dict *again = hangman_dict_parse(list, used, NULL);
    hangman_dict *both = hangman_dict_merge(dict, again, NULL);
    REQUIRE(hangman_dict_count(again) == count && hangman_dict_skipped(again) == 0);
    REQUIRE(hangman_dict_count(both) == count);
    hangman_dict_free(both);
    hangman_dict_free(again);
    free(list);
}

static void check_as_one_word(const char *word)
{
    games_error error = stale_error();
    hangman_dict *empty = hangman_dict_parse("", 0, NULL);
    hangman_dict *dict = hangman_dict_with_word(empty, word, &error);
    check_outcome(dict, &error);
    REQUIRE(hangman_dict_contains(dict, word) == (dict != NULL));
    hangman_dict_free(dict);
    hangman_dict_free(empty);
}

/* The input is a .dic, a form feed, and its .aff. */
static void check_as_hunspell(const char *text, size_t size)
{
    const char *aff = memchr(text, '\f', size);
    if (aff == NULL)
        return;
    size_t dic_size = (size_t)(aff - text);
    games_error error = stale_error();
    hangman_dict *dict =
        hangman_dict_parse_hunspell(text, dic_size, aff + 1, size - dic_size - 1, &error);
    check_outcome(dict, &error);
    if (dict != NULL)
        check_dictionary(dict);
    hangman_dict_free(dict);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    games_error error = stale_error();
    hangman_dict *dict = hangman_dict_parse((const char *)data, size, &error);
    check_outcome(dict, &error);
    if (dict != NULL)
        check_dictionary(dict);
    hangman_dict_free(dict);
    check_as_hunspell((const char *)data, size);
    char *word = as_string(data, size);
    check_as_one_word(word);
    free(word);
    return 0;
}
