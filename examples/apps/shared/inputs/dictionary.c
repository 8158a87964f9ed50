#include "dictionary.h"

#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/language.h"
#include "text_file.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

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

/* The length of a path before its ".dic", or -1. */
static int before_dic(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && strcasecmp(dot, ".dic") == 0 ? (int)(dot - path) : -1;
}

static bool has_aff_beside(const char *path, char aff_path[PATH_MAX])
{
    static const char *const endings[] = {"aff", "AFF"};
    for (size_t i = 0; before_dic(path) >= 0 && i < sizeof endings / sizeof *endings; i++) {
        snprintf(aff_path, PATH_MAX, "%.*s.%s", before_dic(path), path, endings[i]);
        if (access(aff_path, F_OK) == 0)
            return true;
    }
    return false;
}

/* Beside the file, or beside the one that it links to. */
static bool find_aff(const char *path, char aff_path[PATH_MAX])
{
    char target[PATH_MAX];
    return has_aff_beside(path, aff_path) ||
           (realpath(path, target) != NULL && has_aff_beside(target, aff_path));
}

/* Its bytes need not be UTF-8, since Hunspell lets any byte be a flag. */
static hangman_dict *parse_with_aff(const char *text, size_t size, const char *aff_path,
                                    games_error *error)
{
    size_t aff_size;
    char *aff = read_file_or_fail(aff_path, HANGMAN_MAX_AFFIXES, &aff_size);
    if (named_encoding() != NULL) {
        char *bytes = aff;
        aff = decode_text(aff_path, bytes, aff_size);
        aff_size = strlen(aff);
        free(bytes);
    }
    hangman_dict *dict = hangman_dict_parse_hunspell(text, size, aff, aff_size, error);
    free(aff);
    return dict;
}

hangman_dict *parse_dictionary(const char *path, const char *bytes, size_t size, bool warn)
{
    /* The library checks UTF-8 as it reads, which spares a large file a pass through iconv. */
    char *decoded = named_encoding() != NULL ? decode_text(path, bytes, size) : NULL;
    const char *text = decoded != NULL ? decoded : bytes;
    size = decoded != NULL ? strlen(decoded) : size;
    char aff_path[PATH_MAX];
    bool has_aff = find_aff(path, aff_path);
    games_error error;
    hangman_dict *dict = has_aff ? parse_with_aff(text, size, aff_path, &error)
                                 : hangman_dict_parse(text, size, &error);
    free(decoded);
    if (error.status == GAMES_ERR_ENCODING)
        refuse_encoding(path, error.line);
    if (dict == NULL)
        fail_with(EXIT_BAD_DATA, path, &error);
    if (warn && !has_aff && before_dic(path) >= 0 && !hangman_dict_is_plain_list(dict))
        notify(TR("%s: no .aff file is beside it to tell which entries are not words; all are kept",
                  "%s : aucun fichier .aff à côté ne dit quelles entrées ne sont pas des mots ; "
                  "toutes sont gardées"),
               path);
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
