#include "games/hangman/dict/entries.h"

#include "games/hangman/dict/spelling.h"

#include <string.h>

enum { SAMPLE_LINES = 1000, TITLE_ROWS = 10, UNKNOWN_COLUMN = -1 };
enum { MAX_LINES_IN_A_CELL = 254 }; /* As in Excel. */

static const char *const headings[] = {"word",    "words", "mot",   "mots",  "wort",
                                       "palabra", "term",  "ortho", "lemma", "lemme"};

static size_t skip_padding(games_span text, size_t at, char separator)
{
    while (at < text.length && text.text[at] != separator &&
           (text.text[at] == ' ' || text.text[at] == '\t'))
        at++;
    return at;
}

/* The length up to and with the closing quote, if a field opens one and closes it; otherwise 0.
 * Between them, a doubled quote is text. So is a quote in the middle of a field, as in 6" wide. */
static size_t quoted_length(games_span text, char separator)
{
    size_t at = skip_padding(text, 0, separator);
    if (at == text.length || text.text[at] != '"')
        return 0;
    while (++at < text.length)
        if (text.text[at] == '"' && (++at == text.length || text.text[at] != '"'))
            return at;
    return 0;
}

static bool fits_in_a_cell(games_span text)
{
    games_lines lines = {text, 0};
    for (games_span line; games_lines_next_raw(&lines, &line);)
        if (lines.number > MAX_LINES_IN_A_CELL)
            return false;
    return true;
}

/* Whether quotes that hold a line break are one field, or two stray quotes with rows between them.
 * A note may hold separators, so in CSV with headings those do not show that a new row began. */
static bool is_one_field(const hangman_entries *table, games_span text, size_t length)
{
    char separator = table->separator;
    size_t after = skip_padding(text, length, separator);
    if (after < text.length && text.text[after] != separator && text.text[after] != '\n' &&
        text.text[after] != '\r')
        return false;
    bool is_headed_csv = table->column != 0 && (separator == ',' || separator == ';');
    return memchr(text.text, separator, length) == NULL ||
           (is_headed_csv && fits_in_a_cell((games_span){text.text, length}));
}

/* A line, and those that its quoted fields run on to. */
static bool next_row(hangman_entries *table, games_span *row)
{
    games_span text = table->lines.rest;
    if (!games_lines_next_raw(&table->lines, row))
        return false;
    if (memchr(row->text, '"', row->length) == NULL)
        return true;
    for (size_t at = 0; at < row->length; at++) {
        games_span rest = games_span_skip(text, at), line;
        size_t quoted = quoted_length(rest, table->separator);
        if (at + quoted <= row->length || is_one_field(table, rest, quoted))
            at += quoted;
        while (at > row->length && games_lines_next_raw(&table->lines, &line))
            row->length = (size_t)(line.text - row->text) + line.length;
        while (at < row->length && row->text[at] != table->separator)
            at++;
    }
    return true;
}

/* Takes a field off a row, without its blanks and quotes. A NULL `row->text` marks the end. */
static bool next_field(games_span *row, char separator, games_span *field)
{
    if (row->text == NULL)
        return false;
    size_t end = quoted_length(*row, separator);
    while (end < row->length && row->text[end] != separator)
        end++;
    *field = games_span_trim((games_span){row->text, end});
    if (field->length >= 2 && field->text[0] == '"' && field->text[field->length - 1] == '"')
        *field = games_span_trim((games_span){field->text + 1, field->length - 2});
    *row = end < row->length ? games_span_skip(*row, end + 1) : (games_span){NULL, 0};
    return true;
}

/* A count, a rank, a share or nothing. */
static bool is_number(games_span field)
{
    size_t sign = field.length > 0 && (field.text[0] == '-' || field.text[0] == '.');
    return field.length == sign || (field.text[sign] >= '0' && field.text[sign] <= '9');
}

/* Between two fields of text it does not guess: it gives the whole row, which is no word. */
static games_span word_of_row(const hangman_entries *table, games_span row)
{
    games_span word = {row.text, 0}, field, rest = row;
    bool empty = true;
    for (int column = 1; next_field(&rest, table->separator, &field); column++) {
        empty &= field.length == 0;
        if (column == table->column)
            return field;
        if (table->column == 0 && !is_number(field)) {
            if (word.length > 0)
                return row;
            word = field;
        }
    }
    return word.length > 0 || empty ? word : row;
}

/* Flags follow a slash, and notes a tab or a tag such as " po:". */
static games_span hunspell_stem(games_span line)
{
    size_t end = 0;
    while (end < line.length && line.text[end] != '/' && line.text[end] != '\t' &&
           !(line.text[end] == ' ' && end + 3 < line.length && line.text[end + 3] == ':'))
        end++;
    return (games_span){line.text, end};
}

bool hangman_next_stem(games_lines *lines, games_span *stem, games_span *flags)
{
    games_span line;
    if (!games_lines_next_raw(lines, &line))
        return false;
    *stem = hunspell_stem(line);
    size_t start = stem->length, end = start;
    if (start < line.length && line.text[start] == '/')
        for (end = ++start; end < line.length && line.text[end] != ' ' && line.text[end] != '\t';)
            end++;
    *flags = (games_span){line.text + start, end - start};
    while (stem->length > 0 && stem->text[stem->length - 1] == ' ')
        stem->length--;
    return true;
}

bool hangman_next_entry(hangman_entries *entries, games_span *entry)
{
    if (entries->separator == HANGMAN_PLAIN)
        return games_lines_next_raw(&entries->lines, entry);
    if (entries->separator == HANGMAN_HUNSPELL)
        return hangman_next_stem(&entries->lines, entry, &(games_span){0});
    if (!next_row(entries, entry))
        return false;
    if (!hangman_is_blank_or_comment(*entry))
        *entry = word_of_row(entries, *entry);
    return true;
}

/* The column that a row heads as that of the words, or 0 if it is no row of headings. */
static int headed_column(games_span row, char separator)
{
    int found = 0, column = 0;
    size_t best = COUNT_OF(headings);
    for (games_span field; next_field(&row, separator, &field);) {
        column++;
        if (field.length > 0 && is_number(field))
            return 0;
        size_t heading = (size_t)games_span_find(field, headings, COUNT_OF(headings));
        if (heading < best) {
            best = heading;
            found = column;
        }
    }
    return column > 1 ? found : 0;
}

/* Starts past the headings, and any title above them. */
static hangman_entries as_table(games_lines lines, char separator)
{
    hangman_entries ahead = {lines, separator, UNKNOWN_COLUMN};
    games_span row;
    for (int rows = 1; rows <= TITLE_ROWS && next_row(&ahead, &row); rows++) {
        int column = hangman_is_blank_or_comment(row) ? 0 : headed_column(row, separator);
        if (column > 0 && (separator != ' ' || rows == 1))
            return (hangman_entries){ahead.lines, separator, separator != ' ' ? column : 0};
    }
    return (hangman_entries){lines, separator, 0};
}

games_lines hangman_hunspell_lines(games_span text, uint64_t *count)
{
    games_lines lines;
    games_lines_open(&lines, text, NULL);
    games_lines ahead = lines;
    games_span line;
    bool counted = games_lines_next(&ahead, &line) &&
                   games_span_number(games_span_trim(hunspell_stem(line)), UINT32_MAX, count);
    return counted ? ahead : lines;
}

static bool is_word(games_span entry)
{
    hangman_spelling word;
    return hangman_read_word(&word, entry, 1) != GAMES_ERR_NOT_A_WORD;
}

/* Whether most rows have several fields, and some have a word under the heading. */
static bool fits_its_headings(hangman_entries table)
{
    size_t rows = 0, divided = 0;
    bool has_word = false;
    for (games_span row; table.lines.number < SAMPLE_LINES && next_row(&table, &row);) {
        if (hangman_is_blank_or_comment(row))
            continue;
        rows++;
        if (memchr(row.text, table.separator, row.length) != NULL) {
            divided++;
            has_word |= is_word(word_of_row(&table, row));
        }
    }
    return has_word && 2 * divided > rows;
}

static size_t words_in_sample(hangman_entries entries)
{
    size_t count = 0;
    for (games_span entry;
         entries.lines.number < SAMPLE_LINES && hangman_next_entry(&entries, &entry);)
        count += is_word(entry);
    return count;
}

hangman_entries hangman_open_entries(games_span text, size_t words, size_t others)
{
    hangman_entries best = {.lines = {text, 0}};
    games_lines lines;
    games_lines_open(&lines, text, NULL);
    uint64_t count = 0, entries = (uint64_t)words + others;
    hangman_entries hunspell = {hangman_hunspell_lines(text, &count), HANGMAN_HUNSPELL, 0};
    /* Hunspell asks only for a rough count. */
    if (count > 0 && count * 4 >= (entries - 1) * 3 && count * 3 <= entries * 4 &&
        memchr(text.text, '/', text.length) != NULL)
        return hunspell;
    /* This comes first, since notes of many lines could pass for a list. */
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        hangman_entries table = as_table(lines, *separator);
        if (table.column > 0 && fits_its_headings(table))
            return table;
    }
    /* A list with the odd "Lesson 12" or "either/or" in it stays a list. */
    if (others <= words)
        return best;
    size_t most = 2 * words_in_sample(best);
    for (const char *separator = ",;\t| /"; *separator != '\0'; separator++) {
        hangman_entries tried =
            *separator == HANGMAN_HUNSPELL ? hunspell : as_table(lines, *separator);
        /* A column that is headed as the words counts double. */
        size_t found = words_in_sample(tried) * (tried.column > 0 ? 2 : 1);
        if (found > most) {
            most = found;
            best = tried;
        }
    }
    return best;
}
