/* A dictionary from the bytes of a file. */
#include "hangman/dict.h"

#include "core/error.h"
#include "core/utf8.h"
#include "hangman/dict_encoding.h"
#include "hangman/dict_layout.h"
#include "hangman/spelling.h"

#include <stdlib.h>
#include <string.h>

enum { UTF16_BOM_SIZE = 2, REPLACEMENT_CHARACTER = 0xfffd };

/* What a first reading finds. */
typedef struct survey {
    size_t room[HANGMAN_LENGTHS];
    size_t words;  /* Lines of one word, however short or long. */
    size_t others; /* But for blank lines and comments. */
    bool all_utf8;
} survey;

static survey take_survey(hangman_entries entries)
{
    survey found = {.all_utf8 = true};
    for (games_span entry; hangman_next_entry(&entries, &entry);) {
        hangman_spelling word;
        found.all_utf8 &= hangman_spell_line(&word, entry) == HANGMAN_UTF8;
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
        hangman_spell_line(&word, entry);
        games_status status = hangman_check_spelling(&word, HANGMAN_MIN_WORD);
        if (status == GAMES_OK)
            hangman_dict_put(dict, word.letters, word.length);
        else if (!hangman_spells_nothing(&word))
            dict->skipped[hangman_skip_reason(status)]++;
    }
}

/* Reading the text twice lets each word go straight to its shelf, with no list in between. */
static hangman_dict *parse_lines(games_span text, games_error *error)
{
    survey found = take_survey((hangman_entries){.lines = {text, 0}});
    hangman_entries entries = hangman_find_layout(text, found.words, found.others);
    if (entries.separator != HANGMAN_PLAIN)
        found = take_survey(entries);
    if (!found.all_utf8 && hangman_check_encoding(entries, error) != GAMES_OK)
        return NULL;
    hangman_dict *dict = hangman_dict_reserve(found.room, error);
    if (dict == NULL)
        return NULL;
    dict->structured = entries.separator != HANGMAN_PLAIN;
    fill(dict, entries);
    return hangman_dict_finish(dict);
}

/* Surrogates and a stray last byte are no letters, so they need no more than a stand-in. */
static int32_t utf16_unit_at(games_span text, size_t offset)
{
    const unsigned char *bytes = (const unsigned char *)text.text;
    if (offset + 1 == text.length)
        return REPLACEMENT_CHARACTER;
    bool big_endian = bytes[0] == 0xfe;
    int32_t unit = bytes[offset + !big_endian] << 8 | bytes[offset + big_endian];
    return unit >= 0xd800 && unit <= 0xdfff ? REPLACEMENT_CHARACTER : unit;
}

/* Returns the length in UTF-8, and with a NULL `out` only measures it. */
static size_t utf16_to_utf8(games_span text, char *out)
{
    char unused[GAMES_UTF8_MAX];
    size_t length = 0;
    for (size_t offset = UTF16_BOM_SIZE; offset < text.length; offset += 2)
        length += games_utf8_put(utf16_unit_at(text, offset), out != NULL ? out + length : unused);
    return length;
}

static hangman_dict *parse_utf16(games_span text, games_error *error)
{
    char *utf8 = games_allocate(utf16_to_utf8(text, NULL) + GAMES_UTF8_MAX, error);
    if (utf8 == NULL)
        return NULL;
    hangman_dict *dict = parse_lines((games_span){utf8, utf16_to_utf8(text, utf8)}, error);
    free(utf8);
    return dict;
}

static bool has_utf16_bom(games_span text)
{
    return text.length >= UTF16_BOM_SIZE && (memcmp(text.text, "\xff\xfe", UTF16_BOM_SIZE) == 0 ||
                                             memcmp(text.text, "\xfe\xff", UTF16_BOM_SIZE) == 0);
}

/* UTF-32, or UTF-16 without its BOM: every line would be skipped, with no hint of why. */
static bool has_unknown_wide_encoding(games_span text)
{
    int zeros = 0;
    for (size_t i = 0; i < 4 && i < text.length; i++)
        zeros += text.text[i] == '\0';
    return zeros >= 2;
}

static games_status check_text(games_span text, games_error *error)
{
    if (text.text == NULL)
        return games_report(error, GAMES_ERR_ARGUMENT);
    if (text.length > HANGMAN_MAX_DICT)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.dict_size");
    if (has_unknown_wide_encoding(text))
        return FAIL(error, GAMES_ERR_ENCODING, "error.dict_wide");
    return GAMES_OK;
}

hangman_dict *hangman_dict_parse(const char *text, size_t size, games_error *error)
{
    games_span bytes = {text, size};
    if (check_text(bytes, error) != GAMES_OK)
        return NULL;
    return has_utf16_bom(bytes) ? parse_utf16(bytes, error) : parse_lines(bytes, error);
}
