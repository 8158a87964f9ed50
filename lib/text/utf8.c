#include "text/utf8.h"

static const int32_t smallest_with_tail[] = {0, 0x80, 0x800, 0x10000};

int32_t games_utf8_next(const char **text, const char *end)
{
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    int tail = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || end - *text < tail)
        return GAMES_UTF8_INVALID;
    int32_t character = bytes[0] & (0x3f >> tail);
    for (int i = 1; i <= tail; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return GAMES_UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < smallest_with_tail[tail] || character > 0x10ffff || surrogate)
        return GAMES_UTF8_INVALID;
    *text += tail;
    return character;
}

size_t games_utf8_put(int32_t character, char out[GAMES_UTF8_MAX])
{
    static const int32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    int tail = 3;
    while (tail > 0 && character < smallest_with_tail[tail])
        tail--;
    out[0] = (char)(lead[tail] | character >> (6 * tail));
    for (int i = 1; i <= tail; i++)
        out[i] = (char)(0x80 | (character >> (6 * (tail - i)) & 0x3f));
    return (size_t)tail + 1;
}

bool games_utf8_is_valid(const char *text, size_t length)
{
    for (const char *end = text + length; text < end;)
        if (games_utf8_next(&text, end) == GAMES_UTF8_INVALID)
            return false;
    return true;
}

bool games_utf8_is_control(int32_t character)
{
    bool separates_or_reorders = (character >= 0x2028 && character <= 0x202e) ||
                                 (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7f && character <= 0x9f) || separates_or_reorders;
}
