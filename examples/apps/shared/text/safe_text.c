#include "safe_text.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>

/* The character that starts the text, or -1 if it is malformed. */
static long decode_utf8(const char *text, size_t *length)
{
    static const long smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *length = 1;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return bytes[0] < 0x80 ? bytes[0] : -1;
    size_t expected = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    long character = bytes[0] & (0x7f >> expected);
    for (; *length < expected; ++*length) {
        if ((bytes[*length] & 0xc0) != 0x80)
            return -1;
        character = character << 6 | (bytes[*length] & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    return character < smallest[expected] || character > 0x10ffff || surrogate ? -1 : character;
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

/* Text is UTF-8 whatever the user's locale says. Where C.UTF-8 is missing too, characters are still
 * told apart, and each is taken to be one column wide. */
static int columns_of(long character)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (utf8 == (locale_t)0)
        return 1;
    locale_t before = uselocale(utf8);
    int columns = wcwidth((wchar_t)character);
    uselocale(before);
    freelocale(utf8);
    return columns >= 0 ? columns : 1;
}

static bool is_harmless(long character)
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

int text_width(const char *text, size_t size)
{
    int width = 0;
    for (size_t at = 0, length; at < size && text[at] != '\0'; at += length) {
        long character = decode_utf8(text + at, &length);
        if (character == '\033')
            length = strcspn(text + at, "m") + 1;
        else
            width += character < 0x300 ? 1 : columns_of(character);
    }
    return width;
}
