/* The built-in list, and the player's own file. */
#include "hangman_console.h"

#include "shared/inputs/dictionary.h"
#include "shared/system/files.h"
#include "shared/system/folders.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

void locate_words(word_list *words, const char *dict_flag)
{
    *words = (word_list){.alone = dict_flag != NULL};
    int length = dict_flag != NULL ? snprintf(words->path, PATH_MAX, "%s", dict_flag)
                                   : user_data_path("dico.txt", words->path, PATH_MAX);
    if (length >= PATH_MAX)
        fail(EXIT_BAD_DATA, "%.60s...: %s", words->path, strerror(ENAMETOOLONG));
}

char *load_words(word_list *words, bool may_be_missing, size_t *size)
{
    bool missing = access(words->path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
    *size = 0;
    char *bytes = missing && may_be_missing
                      ? require(strdup(""))
                      : read_file_or_fail(words->path, HANGMAN_MAX_DICT, size);
    bool first_time = words->of_file == NULL;
    hangman_dict_free(words->of_file);
    words->of_file = parse_dictionary(words->path, bytes, *size, first_time);
    return bytes;
}

const hangman_dict *all_words(word_list *words)
{
    if (words->alone)
        return words->of_file;
    hangman_dict_free(words->merged);
    words->merged = require(hangman_dict_merge(words->builtin, words->of_file, NULL));
    return words->merged;
}

void free_words(word_list *words)
{
    hangman_dict_free(words->of_file);
    hangman_dict_free(words->merged);
}
