/* Users' text, made harmless for a terminal. */
#ifndef SHARED_TEXT_SAFE_TEXT_H
#define SHARED_TEXT_SAFE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The character that starts the text, and its length in bytes. -1 if it is malformed. */
int32_t decode_utf8(const char *text, size_t *length);

/* How many bytes at the start of a text are UTF-8, and whether all of them are. */
size_t utf8_span(const char *text);
bool is_utf8(const char *text);

/* Returned by value, so that it can be used in place: printf("%s", safe(name).text). */
typedef struct safe_text {
    char text[1024];
} safe_text;

/* The text in UTF-8, with `?` for each control or malformed character, cut if very long. */
safe_text safe(const char *text);

/* The same in place, for `size` bytes of any kind before a NUL. It keeps tabs and newlines. */
void make_lines_safe(char *text, size_t size);

/* How many columns of a terminal `size` bytes of safe text take. Colour codes take none. */
int text_width(const char *text, size_t size);

#endif
