/* A dictionary from the bytes of a file. */
#include "games/hangman/dict/dict.h"

#include "games/hangman/dict/entries.h"
#include "games/hangman/dict/spelling.h"
#include "text/error.h"
#include "text/utf8.h"

#include <string.h>

/* What a first reading finds. */
typedef struct survey {
    size_t room[HANGMAN_LENGTHS];
    size_t words;  /* Lines of one word, however short or long. */
    size_t others; /* Other lines, not counting blank ones and comments. */
} survey;

static survey survey_lines(hangman_entries entries)
{
    survey found = {0};
    for (games_span entry; hangman_next_entry(&entries, &entry);) {
        hangman_spelling word;
        hangman_spell(&word, entry);
        if (hangman_spells_nothing(&word))
            continue;
        found.words += !word.stopped;
        found.others += word.stopped;
        if (hangman_check_spelling(&word, HANGMAN_MIN_WORD) == GAMES_OK)
            found.room[word.length]++;
    }
    return found;
}

static void fill(hangman_dict *dict, hangman_entries entries)
{
    for (games_span entry; hangman_next_entry(&entries, &entry);) {
        hangman_spelling word;
        hangman_spell(&word, entry);
        games_status status = hangman_check_spelling(&word, HANGMAN_MIN_WORD);
        if (status == GAMES_OK)
            hangman_dict_put(dict, word.letters, word.length);
        else if (!hangman_spells_nothing(&word))
            dict->skipped[hangman_skip_reason(status)]++;
    }
}

/* Reading the text twice lets each word go straight to its bucket, with no list in between. */
static hangman_dict *parse_lines(games_span text, games_error *error)
{
    survey found = survey_lines((hangman_entries){.lines = {text, 0}});
    hangman_entries entries = hangman_open_entries(text, found.words, found.others);
    if (entries.separator != HANGMAN_PLAIN)
        found = survey_lines(entries);
    hangman_dict *dict = hangman_dict_reserve(found.room, error);
    if (dict == NULL)
        return NULL;
    dict->structured = entries.separator != HANGMAN_PLAIN;
    fill(dict, entries);
    return hangman_dict_finish(dict);
}

/* Whether eight bytes are ASCII with no NUL, as most of a large file is. */
static bool is_plain_ascii(const char *bytes)
{
    const uint64_t ones = 0x0101010101010101;
    uint64_t block;
    memcpy(&block, bytes, sizeof block);
    return ((block | (block - ones)) & 0x80 * ones) == 0;
}

/* The offset of the first byte that is not UTF-8 or is a NUL, as in UTF-16; or else the length. */
static size_t valid_length(games_span text)
{
    const char *end = text.text + text.length;
    for (const char *at = text.text; at < end;) {
        const char *start = at;
        if (end - at >= 8 && is_plain_ascii(at))
            at += 8;
        else if ((signed char)*at > 0)
            at++;
        else if (games_utf8_next(&at, end) <= 0)
            return (size_t)(start - text.text);
    }
    return text.length;
}

games_status hangman_dict_check_text(games_span text, games_error *error)
{
    if (text.text == NULL)
        return games_report(error, GAMES_ERR_ARGUMENT);
    if (text.length > HANGMAN_MAX_DICT)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.dict_size");
    size_t valid = valid_length(text);
    if (valid == text.length)
        return GAMES_OK;
    games_lines lines = {{text.text, valid + 1}, 0};
    for (games_span line; games_lines_next_raw(&lines, &line);)
        continue;
    FAIL(error, GAMES_ERR_ENCODING, "error.dict_encoding");
    games_locate(error, lines.number, 0);
    return GAMES_ERR_ENCODING;
}

hangman_dict *hangman_dict_parse(const char *text, size_t size, games_error *error)
{
    games_span bytes = {text, size};
    if (hangman_dict_check_text(bytes, error) != GAMES_OK)
        return NULL;
    return parse_lines(bytes, error);
}
