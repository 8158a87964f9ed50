#include "hangman/dict_layout.h"

#include "hangman/spelling.h"

#include <string.h>

enum { SAMPLE_LINES = 1000, TITLE_LINES = 10 };

static const char *const headings[] = {"word",    "words", "mot",   "mots",  "wort",
                                       "palabra", "term",  "ortho", "lemma", "lemme"};

/* Takes a field off a row, without its blanks and quotes. A NULL `row->text` marks the end. */
static bool next_field(games_span *row, char separator, games_span *field)
{
    if (row->text == NULL)
        return false;
    bool quoted = false;
    size_t end = 0;
    for (; end < row->length && (quoted || row->text[end] != separator); end++)
        quoted ^= row->text[end] == '"';
    *field = games_span_trim((games_span){row->text, end});
    if (field->length >= 2 && field->text[0] == '"' && field->text[field->length - 1] == '"')
        *field = games_span_trim((games_span){field->text + 1, field->length - 2});
    *row = end < row->length ? games_span_skip(*row, end + 1) : (games_span){NULL, 0};
    return true;
}

/* A count, a rank, a share or nothing. */
static bool is_figure(games_span field)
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
        if (table->column == 0 && !is_figure(field)) {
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

bool hangman_next_entry(hangman_entries *entries, games_span *entry)
{
    if (!games_lines_next_raw(&entries->lines, entry))
        return false;
    if (entries->separator == HANGMAN_PLAIN || hangman_is_blank_or_comment(*entry))
        return true;
    games_span line = *entry;
    if (entries->separator == HANGMAN_HUNSPELL)
        *entry = hunspell_stem(line);
    else
        *entry = entries->in_quotes ? games_span_of("\"") : word_of_row(entries, line);
    /* In CSV, a note beside a word may run over several lines. */
    if (entries->column > 0 && (entries->separator == ',' || entries->separator == ';'))
        for (size_t i = 0; i < line.length; i++)
            entries->in_quotes ^= line.text[i] == '"';
    return true;
}

/* The column that a row heads as that of the words, or 0 if it is no row of headings. */
static int headed_column(games_span row, char separator)
{
    int found = 0, column = 0;
    size_t best = COUNT_OF(headings);
    for (games_span field; next_field(&row, separator, &field);) {
        column++;
        if (field.length > 0 && is_figure(field))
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
    games_lines ahead = lines;
    for (games_span row; ahead.number < TITLE_LINES && games_lines_next_raw(&ahead, &row);) {
        int column = hangman_is_blank_or_comment(row) ? 0 : headed_column(row, separator);
        if (column > 0 && (separator != ' ' || ahead.number == 1))
            return (hangman_entries){ahead, separator, separator != ' ' ? column : 0, false};
    }
    return (hangman_entries){lines, separator, 0, false};
}

/* Starts past the first line if that is the number of entries, which goes in `count`. */
static hangman_entries as_hunspell(games_lines lines, uint64_t *count)
{
    games_lines ahead = lines;
    games_span line;
    bool counted = games_lines_next(&ahead, &line) &&
                   games_span_number(games_span_trim(hunspell_stem(line)), UINT32_MAX, count);
    return (hangman_entries){counted ? ahead : lines, HANGMAN_HUNSPELL, 0, false};
}

static size_t words_in_sample(hangman_entries entries)
{
    size_t count = 0;
    for (games_span entry;
         entries.lines.number < SAMPLE_LINES && hangman_next_entry(&entries, &entry);) {
        hangman_spelling word;
        hangman_spell(&word, entry);
        count += !word.stopped && word.length > 0;
    }
    return count;
}

hangman_entries hangman_find_layout(games_span text, size_t words, size_t others)
{
    hangman_entries best = {.lines = {text, 0}};
    games_lines lines;
    games_lines_open(&lines, text, NULL);
    uint64_t count = 0, entries = (uint64_t)words + others;
    hangman_entries hunspell = as_hunspell(lines, &count);
    /* Hunspell asks only for a rough count. */
    if (count > 0 && count * 4 >= (entries - 1) * 3 && count * 3 <= entries * 4 &&
        memchr(text.text, '/', text.length) != NULL)
        return hunspell;
    /* A list with the odd "Lesson 12" or "either/or" in it stays a list. */
    if (others <= words)
        return best;
    size_t most = 2 * words_in_sample(best);
    for (const char *separator = ",;\t| /"; *separator != '\0'; separator++) {
        hangman_entries tried =
            *separator == HANGMAN_HUNSPELL ? hunspell : as_table(lines, *separator);
        size_t found = words_in_sample(tried) * (tried.column > 0 ? 2 : 1); /* Headings tell. */
        if (found > most) {
            most = found;
            best = tried;
        }
    }
    return best;
}
