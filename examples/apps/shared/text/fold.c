#include "fold.h"

#include "safe_text.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

static bool is_accent(int32_t character)
{
    return character >= 0x300 && character < 0x370;
}

/* Steps past one character, and returns what it is compared as. A space separates words. */
static const char *plain_form(const char **text, char own[5])
{
    /* Unicode derives none of these from a letter. The last two draw a suit as text or emoji. */
    static const char *const signs[][2] = {
        {"♣♧", "c"}, {"♦♢", "d"}, {"♥♡❤", "h"}, {"♠♤", "s"},   {"œ", "oe"},         {"æ", "a"},
        {"ø", "o"},  {"ð", "d"},  {"þ", "t"},   {"’…×÷", " "}, {"\ufe0e\ufe0f", ""}};
    if ((unsigned char)**text < 0x80) {
        int ascii = (unsigned char)*(*text)++;
        own[0] = (char)(isalnum(ascii) ? tolower(ascii) : ' ');
        return own;
    }
    size_t length;
    int32_t character = decode_utf8(*text, &length), parts[4] = {0};
    *text += length;
    if (character < 0 || is_accent(character))
        return character < 0 ? "?" : "";
    utf8proc_decompose_char(character, parts, 4, UTF8PROC_DECOMPOSE, NULL);
    character = utf8proc_tolower(is_accent(parts[1]) ? parts[0] : character);
    utf8proc_encode_char(character, (uint8_t *)own);
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (strstr(signs[i][0], own) != NULL)
            return signs[i][1];
    return own;
}

folded fold_until(const char *text, const char *end)
{
    folded result = {""};
    size_t used = 0;
    while (text < end && used + 5 < sizeof result.text) {
        char own[5] = "";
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

int find_spelling(const char *text, const char *const *entries)
{
    for (int i = 0; entries[i] != NULL; i++)
        if (is_one_of(text, entries[i]))
            return i;
    return -1;
}

phrase usual_spelling(const char *spellings)
{
    return phrase_of("%.*s", (int)strcspn(spellings, "|"), spellings);
}
