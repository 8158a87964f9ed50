#include "dictionary.h"

#include "fail.h"
#include "files.h"
#include "language.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

bool is_mostly_skipped(const hangman_dict *dict)
{
    return hangman_dict_skipped(dict) > hangman_dict_count(dict);
}

static void say_why_skipped(const char *path, const hangman_dict *dict)
{
    notify(TR("%s: most lines were skipped (words kept: %zu)",
              "%s : la plupart des lignes sont ignorées (mots retenus : %zu)"),
           path, hangman_dict_count(dict));
    size_t count = hangman_dict_skipped_for(dict, GAMES_ERR_NOT_A_WORD);
    if (count > 0)
        notify(TR("not one word in Latin letters: %zu; put one a line, or head its column 'word'",
                  "pas un mot seul en lettres latines : %zu ; mettez-en un par ligne, ou intitulez "
                  "sa colonne « mot »"),
               count);
    count = hangman_dict_skipped_for(dict, GAMES_ERR_WORD_TOO_SHORT);
    if (count > 0)
        notify(TR("under %d letters: %zu", "moins de %d lettres : %zu"), HANGMAN_MIN_WORD, count);
    count = hangman_dict_skipped_for(dict, GAMES_ERR_WORD_TOO_LONG);
    if (count > 0)
        notify(TR("over %d letters: %zu", "plus de %d lettres : %zu"), HANGMAN_MAX_WORD, count);
}

hangman_dict *parse_dictionary(const char *path, const char *bytes, size_t size, bool warn)
{
    /* The library checks UTF-8 as it reads, which spares a large file a pass through iconv. */
    char *text = named_encoding() != NULL ? decode_text(path, bytes, size) : NULL;
    games_error error;
    hangman_dict *dict =
        hangman_dict_parse(text != NULL ? text : bytes, text != NULL ? strlen(text) : size, &error);
    free(text);
    if (error.status == GAMES_ERR_ENCODING)
        refuse_encoding(path, error.line);
    if (dict == NULL)
        fail_with(EXIT_BAD_DATA, path, &error);
    if (warn && is_mostly_skipped(dict))
        say_why_skipped(path, dict);
    return dict;
}

hangman_dict *load_dictionary(const char *path)
{
    size_t size;
    char *bytes = read_file_or_fail(path, HANGMAN_MAX_DICT, &size);
    hangman_dict *dict = parse_dictionary(path, bytes, size, true);
    free(bytes);
    return dict;
}
