#include "text/writer.h"

#include "text/utf8.h"

#include <string.h>

games_writer games_writer_on(char *buffer, size_t size)
{
    if (buffer == NULL || size == 0)
        return (games_writer){0};
    buffer[0] = '\0';
    return (games_writer){.buffer = buffer, .size = size};
}

void games_write(games_writer *out, const char *text)
{
    games_write_bytes(out, text, strlen(text));
}

NOINLINE static void write_digits(games_writer *out, unsigned long long number)
{
    if (number > 9)
        write_digits(out, number / 10);
    games_write_char(out, (char)('0' + number % 10));
}

void games_write_number(games_writer *out, long long number)
{
    if (number >= 0 && number <= 9) {
        games_write_char(out, (char)('0' + number));
    } else if (number > 0) {
        write_digits(out, (unsigned long long)number);
    } else {
        games_write_char(out, '-');
        write_digits(out, 0 - (unsigned long long)number);
    }
}

/* Nearly all text is such, so it is copied as it is scanned. Returns the rest. */
static ALWAYS_INLINE const char *write_plain_ascii(games_writer *out, const char *text)
{
    games_writer copy = *out; /* Unlike `*out`, it can stay in registers. */
    for (; games_is_plain_ascii(*text); text++)
        games_write_char(&copy, *text);
    out->length = copy.length;
    return text;
}

NOINLINE static void write_escaped(games_writer *out, const char *text, bool quoted)
{
    for (const char *end = text + strlen(text); (text = write_plain_ascii(out, text)) < end;) {
        const char *start = text;
        int32_t character = games_utf8_next(&text, end);
        if (character == GAMES_UTF8_INVALID)
            games_write_format(out, "\\x%02x", (unsigned char)*start);
        else if (games_utf8_is_control(character))
            games_write_format(out, "\\u%04x", (unsigned)character);
        else if (quoted && (character == '"' || character == '\\'))
            games_write_format(out, "\\%c", *start);
        else
            games_write_bytes(out, start, (size_t)(text - start));
    }
}

void games_write_safe(games_writer *out, const char *text)
{
    write_escaped(out, text, false);
}

void games_write_quoted(games_writer *out, const char *text)
{
    games_write_char(out, '"');
    text = write_plain_ascii(out, text);
    if (*text != '\0')
        write_escaped(out, text, true);
    games_write_char(out, '"');
}
