/* Text out, the snprintf way: what does not fit is still counted. */
#ifndef LIB_TEXT_WRITER_H
#define LIB_TEXT_WRITER_H

#include "base/base.h"

#include <games/extras.h>

/* Starts with "" in the buffer, so a public call can return 0 for bad arguments right after. */
games_writer games_writer_on(char *buffer, size_t size);

void games_write(games_writer *out, const char *text);

static inline void games_write_char(games_writer *out, char character)
{
    size_t start = out->length++;
    if (start + 1 < out->size) {
        char *next = out->buffer + start;
        next[0] = character;
        next[1] = '\0';
    }
}

/* In decimal, many times faster than games_write_format(). */
void games_write_number(games_writer *out, long long number);

/* Users' text for a terminal: control characters and malformed bytes come out as escapes. */
void games_write_safe(games_writer *out, const char *text);

/* Users' text in quotes, as JSON and records both hold it. It must be valid UTF-8. */
void games_write_quoted(games_writer *out, const char *text);

#endif
