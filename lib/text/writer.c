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

void games_write_char(games_writer *out, char character)
{
    if (out->length + 1 < out->size) {
        char *next = out->buffer + out->length;
        next[0] = character;
        next[1] = '\0';
    }
    out->length++;
}

/* Nearly all text is such characters, so they are written a run at a time. */
static size_t count_plain_ascii(const char *text)
{
    size_t count = 0;
    while (text[count] >= ' ' && text[count] <= '~' && text[count] != '"' && text[count] != '\\')
        count++;
    return count;
}

static void write_escaped(games_writer *out, const char *text, bool quoted)
{
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        size_t plain = count_plain_ascii(text);
        if (plain > 0) {
            games_write_bytes(out, text, plain);
            text += plain;
            continue;
        }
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
    write_escaped(out, text, true);
    games_write_char(out, '"');
}
