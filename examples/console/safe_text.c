#include "safe_text.h"

#include "encoding.h"

#include <locale.h>
#include <stdbool.h>
#include <string.h>
#include <wchar.h>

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
        character_bytes next = from_locale(&text);
        bool kept = is_harmless(decode_utf8(next.text, &length));
        memcpy(result.text + used, kept ? next.text : "?", kept ? length : 1);
        used += kept ? length : 1;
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
        else if (locale_has_own_encoding())
            width += (int)strlen(to_locale(&(const char *){text + at}).text);
        else
            width += character < 0x300 ? 1 : columns_of(character);
    }
    return width;
}
