/* New lines at the end of a file, written the way the file already is. */
#include "hangman_console.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>

typedef struct text_file {
    const char *bytes;
    size_t size;
    const char *encoding; /* As iconv names it. */
    size_t width;         /* Of a character such as a newline, in bytes. */
} text_file;

/* Converts UTF-8 in pieces, to `out` unless that is NULL. False if it is malformed, or if the
 * encoding lacks one of its characters. */
static bool convert(const char *text, size_t size, const char *encoding, FILE *out)
{
    iconv_t converter = iconv_open(encoding, "UTF-8");
    if ((intptr_t)converter == -1)
        fail(EXIT_BAD_DATA,
             TR("this system cannot write %s", "ce système ne sait pas écrire en %s"), encoding);
    bool exact = true;
    for (char *rest = (char *)text; exact && size > 0;) {
        char piece[4096];
        char *end = piece;
        size_t room = sizeof piece;
        size_t changed = iconv(converter, &rest, &size, &end, &room);
        exact = changed == 0 || (changed == (size_t)-1 && errno == E2BIG);
        if (out != NULL)
            fwrite(piece, 1, (size_t)(end - piece), out);
    }
    iconv_close(converter);
    return exact;
}

static text_file examine(const char *bytes, size_t size)
{
    if (size >= 2 && memcmp(bytes, "\xff\xfe", 2) == 0)
        return (text_file){bytes, size, "UTF-16LE", 2};
    if (size >= 2 && memcmp(bytes, "\xfe\xff", 2) == 0)
        return (text_file){bytes, size, "UTF-16BE", 2};
    return (text_file){bytes, size, convert(bytes, size, "UTF-16LE", NULL) ? "UTF-8" : "CP1252", 1};
}

static bool holds_at(const text_file *file, size_t offset, char ascii)
{
    char expected[2] = {0};
    expected[strcmp(file->encoding, "UTF-16BE") == 0] = ascii;
    return offset + file->width <= file->size &&
           memcmp(file->bytes + offset, expected, file->width) == 0;
}

static const char *first_line_end(const text_file *file)
{
    for (size_t offset = 0; offset < file->size; offset += file->width) {
        if (holds_at(file, offset, '\n'))
            break;
        if (holds_at(file, offset, '\r'))
            return holds_at(file, offset + file->width, '\n') ? "\r\n" : "\r";
    }
    return "\n";
}

static bool ends_mid_line(const text_file *file)
{
    size_t last = file->size - file->width;
    return file->size > 0 && !holds_at(file, last, '\n') && !holds_at(file, last, '\r');
}

/* As it was typed, or else in plain capitals if the encoding lacks one of its letters. */
static void write_word(const char *word, const char *encoding, FILE *out)
{
    static const char blanks[] = " \t\r\n";
    word += strspn(word, blanks);
    size_t length = strcspn(word, blanks);
    if (convert(word, length, encoding, NULL)) {
        convert(word, length, encoding, out);
        return;
    }
    char capitals[HANGMAN_MAX_WORD + 1];
    hangman_t *game = require(hangman_new_with_word(word, HANGMAN_DEFAULT_TRIES, NULL));
    length = hangman_word(game, GAMES_EVERYTHING, capitals, sizeof capitals);
    hangman_free(game);
    convert(capitals, length, encoding, out);
}

char *with_lines(const char *bytes, size_t *size, const char *const *words, size_t count)
{
    text_file file = examine(bytes, *size);
    const char *line_end = first_line_end(&file);
    char *longer = NULL;
    FILE *out = require(open_memstream(&longer, size));
    fwrite(file.bytes, 1, file.size, out);
    if (ends_mid_line(&file))
        convert(line_end, strlen(line_end), file.encoding, out);
    for (size_t i = 0; i < count; i++) {
        write_word(words[i], file.encoding, out);
        convert(line_end, strlen(line_end), file.encoding, out);
    }
    bool whole = !ferror(out);
    return require(fclose(out) == 0 && whole ? longer : NULL);
}
