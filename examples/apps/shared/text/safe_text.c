#include "safe_text.h"

#include <string.h>
#include <utf8proc.h>

int32_t decode_utf8(const char *text, size_t *length)
{
    int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, &character);
    *length = size > 0 ? (size_t)size : 1;
    while ((int)*length < utf8proc_utf8class[(uint8_t)*text] && (text[*length] & 0xc0) == 0x80)
        ++*length; /* A malformed sequence counts as one character. */
    return character;
}

size_t utf8_span(const char *text)
{
    size_t span = 0, length;
    while (decode_utf8(text + span, &length) > 0)
        span += length;
    return span;
}

bool is_utf8(const char *text)
{
    return text[utf8_span(text)] == '\0';
}

static bool is_harmless(int32_t character)
{
    bool reorders = (character >= 0x2028 && character <= 0x202e) ||
                    (character >= 0x2066 && character <= 0x2069);
    return character >= 0x20 && (character < 0x7f || character > 0x9f) && !reorders;
}

safe_text safe(const char *text)
{
    safe_text result = {""};
    size_t used = 0;
    while (*text != '\0' && used + 4 < sizeof result.text) {
        size_t length;
        bool kept = is_harmless(decode_utf8(text, &length));
        memcpy(result.text + used, kept ? text : "?", kept ? length : 1);
        used += kept ? length : 1;
        text += length;
    }
    return result;
}

void make_lines_safe(char *text, size_t size)
{
    size_t used = 0;
    for (size_t at = 0, length; at < size; at += length) {
        int32_t character = decode_utf8(text + at, &length);
        bool kept = is_harmless(character) || character == '\n' || character == '\t';
        if (character == '\r' && text[at + 1] == '\n')
            continue;
        memmove(text + used, kept ? text + at : "?", kept ? length : 1);
        used += kept ? length : 1;
    }
    text[used] = '\0';
}

int text_width(const char *text, size_t size)
{
    int width = 0;
    for (size_t at = 0, length; at < size && text[at] != '\0'; at += length) {
        int32_t character = decode_utf8(text + at, &length);
        if (character == '\033')
            length = strcspn(text + at, "m") + 1;
        else
            width += character < 0x80 ? 1 : utf8proc_charwidth(character);
    }
    return width;
}
