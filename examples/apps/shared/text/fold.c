#include "fold.h"

#include <string.h>

/* The plain form of the character at `*text`, which it steps past. A space parts two words. */
static const char *plain_form(const char **text, char own[2])
{
    static const char *const signs[][2] = {
        {"♣", "c"},
        {"♧", "c"},
        {"♦", "d"},
        {"♢", "d"},
        {"♥", "h"},
        {"♡", "h"},
        {"❤", "h"},
        {"♠", "s"},
        {"♤", "s"},
        {"œ", "oe"},
        {"Œ", "oe"},
        {"’", " "},
        {"…", " "},
        /* Variation selectors, which draw a suit as text or as an emoji. */
        {"\ufe0e", ""},
        {"\ufe0f", ""}};
    static const char latin[] = "aaaaaaaceeeeiiiidnooooo ouuuuyty"; /* From U+00C0 and U+00E0. */
    const unsigned char *bytes = (const unsigned char *)*text;
    for (size_t i = 0; bytes[0] >= 0x80 && i < sizeof signs / sizeof *signs; i++)
        if (strncmp(*text, signs[i][0], strlen(signs[i][0])) == 0) {
            *text += strlen(signs[i][0]);
            return signs[i][1];
        }
    if (bytes[0] == 0xcc && (bytes[1] & 0xc0) == 0x80) { /* An accent that follows its letter. */
        *text += 2;
        return "";
    }
    bool accented = bytes[0] == 0xc3 && (bytes[1] & 0xc0) == 0x80;
    bool kept = bytes[0] >= 0x80 || (bytes[0] >= '0' && bytes[0] <= '9');
    int lower = bytes[0] | 0x20;
    own[0] = accented ? latin[bytes[1] & 0x1f] : kept ? **text : ' ';
    if (lower >= 'a' && lower <= 'z')
        own[0] = (char)lower;
    *text += 1 + accented;
    return own;
}

folded fold_until(const char *text, const char *end)
{
    folded result = {""};
    size_t used = 0;
    while (text < end && used + 3 < sizeof result.text) {
        char own[2] = "";
        for (const char *plain = plain_form(&text, own); *plain != '\0'; plain++)
            if (*plain != ' ' || (used > 0 && result.text[used - 1] != ' '))
                result.text[used++] = *plain;
    }
    if (used > 0 && result.text[used - 1] == ' ')
        result.text[used - 1] = '\0';
    return result;
}

folded fold(const char *text)
{
    return fold_until(text, text + strlen(text));
}

bool is_one_of(const char *text, const char *spellings)
{
    folded plain = fold(text);
    while (*plain.text != '\0' && *spellings != '\0') {
        const char *end = spellings + strcspn(spellings, "|");
        if (strcmp(plain.text, fold_until(spellings, end).text) == 0)
            return true;
        spellings = end + (*end == '|');
    }
    return false;
}
