#include "games/hangman/dict/affixes.h"

#include "text/error.h"
#include "text/lines.h"
#include "text/utf8.h"

#include <games/hangman.h>

#include <stdlib.h>
#include <string.h>

enum { FLAG_CODES = 0x10000, MAX_NULL_AFFIXES = 256 };

typedef enum flag_format { FLAG_CHARACTER, FLAG_BYTE, FLAG_LONG, FLAG_NUMBER } flag_format;

/* What a flag means, as bits. */
enum { FORBIDDEN = 1, NEEDS_AFFIX = 2, COMPOUND_ONLY = 4, CIRCUMFIX = 8, WARNED = 16 };

static const struct {
    const char *keyword;
    uint8_t meaning;
} marks[] = {{"FORBIDDENWORD", FORBIDDEN}, {"NOSUGGEST", FORBIDDEN},
             {"SUBSTANDARD", FORBIDDEN},   {"NEEDAFFIX", NEEDS_AFFIX},
             {"PSEUDOROOT", NEEDS_AFFIX},  {"ONLYINCOMPOUND", COMPOUND_ONLY},
             {"CIRCUMFIX", CIRCUMFIX},     {"WARN", WARNED}};

/* An affix that puts back what it strips, so that a stem which needs an affix is a word after all.
 * Most French words are listed that way. */
typedef struct null_affix {
    bool is_prefix;
    games_span stripped, condition;
    const struct null_affix *next; /* With the same flag. */
    int count;                     /* Of this one and those that follow. */
} null_affix;

struct hangman_affixes {
    flag_format format;
    uint8_t meanings[FLAG_CODES];
    const null_affix *null_affixes[FLAG_CODES];
    size_t alias_count;
    games_span aliases[]; /* The lines AF, of which the first only counts the others. */
};

static void take_bytes(games_span *text, size_t count)
{
    text->text += count;
    text->length -= count;
}

/* A byte that is not UTF-8 stands for itself. */
static int32_t take_character(games_span *text)
{
    const char *next = text->text;
    int32_t character = games_utf8_next(&next, text->text + text->length);
    character = character != GAMES_UTF8_INVALID ? character : (unsigned char)*text->text;
    take_bytes(text, (size_t)(next - text->text));
    return character;
}

/* Takes a flag off a list that is not empty. One that is malformed gives 0, which no file uses. */
static uint16_t take_flag(games_span *flags, flag_format format)
{
    if (format == FLAG_CHARACTER)
        return (uint16_t)take_character(flags);
    if (format == FLAG_NUMBER) {
        games_span digits;
        uint64_t number = 0;
        games_span_split(flags, ',', &digits);
        games_span_number(digits, FLAG_CODES - 1, &number);
        return (uint16_t)number;
    }
    const unsigned char *bytes = (const unsigned char *)flags->text;
    bool pair = format == FLAG_LONG && flags->length > 1;
    take_bytes(flags, pair ? 2 : 1);
    return (uint16_t)(pair ? bytes[0] << 8 | bytes[1] : bytes[0]);
}

/* Replaces an alias by its flags, and gives all that they mean. An unknown alias could stand for
 * anything, so it forbids. */
static unsigned meaning_of(const hangman_affixes *affixes, games_span *flags)
{
    if (affixes->alias_count > 0 && flags->length > 0) {
        uint64_t alias;
        if (!games_span_number(*flags, affixes->alias_count - 1, &alias) || alias == 0)
            return FORBIDDEN;
        *flags = affixes->aliases[alias];
    }
    unsigned meaning = 0;
    for (games_span rest = *flags; rest.length > 0;)
        meaning |= affixes->meanings[take_flag(&rest, affixes->format)];
    return meaning;
}

/* Takes a character, "." or a class such as "[^sx]" off a condition, and tries it on one. */
static bool take_match(games_span *condition, int32_t character)
{
    int32_t wanted = take_character(condition);
    if (wanted != '[')
        return wanted == '.' || wanted == character;
    games_span members;
    games_span_split(condition, ']', &members);
    bool negated = members.length > 0 && *members.text == '^', found = false;
    for (take_bytes(&members, negated); members.length > 0;)
        found |= take_character(&members) == character;
    return found != negated;
}

/* As many characters from the end of a stem as a condition tests, or else all of them. */
static games_span tested_end(games_span stem, games_span condition)
{
    size_t start = stem.length;
    for (; condition.length > 0; take_match(&condition, 0))
        while (start > 0 && (stem.text[--start] & 0xc0) == 0x80)
            continue;
    return games_span_skip(stem, start);
}

static bool applies_to(const null_affix *affix, games_span stem)
{
    games_span stripped = affix->stripped, condition = affix->condition;
    if (stripped.length > stem.length ||
        memcmp(stem.text + (affix->is_prefix ? 0 : stem.length - stripped.length), stripped.text,
               stripped.length) != 0)
        return false;
    games_span tested = affix->is_prefix ? stem : tested_end(stem, condition);
    while (condition.length > 0)
        if (tested.length == 0 || !take_match(&condition, take_character(&tested)))
            return false;
    return true;
}

bool hangman_affixes_forbid(const hangman_affixes *affixes, games_span flags)
{
    return (meaning_of(affixes, &flags) & FORBIDDEN) != 0;
}

bool hangman_affixes_allow(const hangman_affixes *affixes, games_span stem, games_span flags)
{
    unsigned meaning = meaning_of(affixes, &flags) & (FORBIDDEN | NEEDS_AFFIX | COMPOUND_ONLY);
    while (meaning == NEEDS_AFFIX && flags.length > 0) {
        const null_affix *affix = affixes->null_affixes[take_flag(&flags, affixes->format)];
        for (; affix != NULL; affix = affix->next)
            if (applies_to(affix, stem))
                return true;
    }
    return meaning == 0;
}

static bool is_affix(games_span keyword)
{
    return games_span_is(keyword, "SFX") || games_span_is(keyword, "PFX");
}

/* What must be known before a flag can be read, wherever it stands in the file. */
typedef struct settings {
    games_span charset, format, marked[COUNT_OF(marks)];
    bool forbids_warned;
    size_t aliases, affixes;
    bool has_lines, has_keywords;
} settings;

static settings read_settings(games_lines lines)
{
    settings found = {0};
    for (games_span line; games_lines_next(&lines, &line);) {
        games_span keyword = games_span_word(&line);
        found.has_lines = true;
        found.has_keywords |= *keyword.text >= 'A' && *keyword.text <= 'Z';
        if (is_affix(keyword))
            found.affixes++;
        else if (games_span_is(keyword, "AF"))
            found.aliases++;
        else if (games_span_is(keyword, "SET"))
            found.charset = games_span_word(&line);
        else if (games_span_is(keyword, "FLAG"))
            found.format = games_span_word(&line);
        else if (games_span_is(keyword, "FORBIDWARN"))
            found.forbids_warned = true;
        else
            for (size_t i = 0; i < COUNT_OF(marks); i++)
                if (games_span_is(keyword, marks[i].keyword))
                    found.marked[i] = games_span_word(&line);
    }
    return found;
}

/* By default a flag is one byte, which has become one character if the files were converted. */
static flag_format format_of(const settings *file)
{
    if (games_span_is(file->format, "long"))
        return FLAG_LONG;
    if (games_span_is(file->format, "num"))
        return FLAG_NUMBER;
    bool bytes = games_span_is(file->charset, "UTF-8") && !games_span_is(file->format, "UTF-8");
    return bytes ? FLAG_BYTE : FLAG_CHARACTER;
}

static void mark_flags(hangman_affixes *affixes, settings file)
{
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        uint8_t meaning = marks[i].meaning;
        if (meaning == WARNED)
            meaning = file.forbids_warned ? FORBIDDEN : 0;
        if (file.marked[i].length > 0)
            affixes->meanings[take_flag(&file.marked[i], affixes->format)] |= meaning;
    }
}

static games_span zero_as_empty(games_span text)
{
    return games_span_is(text, "0") ? games_span_skip(text, 1) : text;
}

/* Reads "FLAG STRIPPED ADDED/FLAGS CONDITION". If it is a null affix whose own flags leave a whole
 * word, it goes in `slot` and the result is true. */
static bool read_affix(hangman_affixes *affixes, games_span line, null_affix *slot)
{
    games_span flag = games_span_word(&line);
    games_span stripped = zero_as_empty(games_span_word(&line));
    games_span own_flags = games_span_word(&line), added;
    bool complete = own_flags.length > 0;
    games_span_split(&own_flags, '/', &added);
    added = zero_as_empty(added);
    if (!complete || added.length != stripped.length ||
        memcmp(added.text, stripped.text, added.length) != 0 ||
        meaning_of(affixes, &own_flags) != 0)
        return false;
    const null_affix **first = &affixes->null_affixes[take_flag(&flag, affixes->format)];
    *slot = (null_affix){.stripped = stripped,
                         .condition = games_span_word(&line),
                         .next = *first,
                         .count = *first != NULL ? (*first)->count + 1 : 1};
    *first = slot;
    return true;
}

static games_status read_tables(hangman_affixes *affixes, games_lines lines, null_affix *slot,
                                games_error *error)
{
    for (games_span line; games_lines_next(&lines, &line);) {
        games_span keyword = games_span_word(&line);
        if (games_span_is(keyword, "AF")) {
            affixes->aliases[affixes->alias_count++] = games_span_word(&line);
        } else if (is_affix(keyword) && read_affix(affixes, line, slot)) {
            slot->is_prefix = games_span_is(keyword, "PFX");
            /* Each entry may have to try them all. */
            if (slot++->count > MAX_NULL_AFFIXES)
                return FAIL(error, GAMES_ERR_TOO_LARGE, "error.aff_size");
        }
    }
    return GAMES_OK;
}

hangman_affixes *hangman_affixes_read(games_span text, games_error *error)
{
    if (text.length > HANGMAN_MAX_AFFIXES) {
        FAIL(error, GAMES_ERR_TOO_LARGE, "error.aff_size");
        return NULL;
    }
    games_lines lines;
    games_lines_open(&lines, text, NULL);
    settings file = read_settings(lines);
    if (file.has_lines != file.has_keywords || memchr(text.text, '\0', text.length) != NULL) {
        FAIL(error, GAMES_ERR_SYNTAX, "error.aff_text");
        return NULL;
    }
    hangman_affixes *affixes = games_allocate(sizeof *affixes + file.aliases * sizeof(games_span) +
                                                  file.affixes * sizeof(null_affix),
                                              error);
    if (affixes == NULL)
        return NULL;
    affixes->format = format_of(&file);
    mark_flags(affixes, file);
    if (read_tables(affixes, lines, (null_affix *)(affixes->aliases + file.aliases), error) ==
        GAMES_OK)
        return affixes;
    free(affixes);
    return NULL;
}
