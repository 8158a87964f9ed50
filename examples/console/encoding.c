#include "encoding.h"

#include "fold.h"

#include <ctype.h>
#include <iconv.h>
#include <langinfo.h>
#include <locale.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ASCII = 128, MAX_UTF8 = sizeof(character_bytes) };

static bool own_encoding;
static character_bytes upper_half[ASCII]; /* Each byte from 128 as UTF-8, or "". */

const char *locale_name(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && *name != '\0')
            return name;
    }
    return "";
}

static void find_encoding(char *encoding, size_t size)
{
    const char *name = locale_name("LC_CTYPE");
    const char *dot = strchr(name, '.');
    locale_t installed = newlocale(LC_CTYPE_MASK, name, (locale_t)0);
    if (installed == (locale_t)0) {
        const char *named = dot != NULL ? dot + 1 : "";
        snprintf(encoding, size, "%.*s", (int)strcspn(named, "@"), named);
        return;
    }
    locale_t before = uselocale(installed);
    snprintf(encoding, size, "%s", nl_langinfo(CODESET));
    uselocale(before);
    freelocale(installed);
}

void follow_locale_encoding(void)
{
    char encoding[64];
    find_encoding(encoding, sizeof encoding);
    if (*encoding == '\0' || is_one_of(encoding, "UTF-8|UTF8|ANSI_X3.4-1968|US-ASCII|ASCII"))
        return;
    iconv_t converter = iconv_open("UTF-8", encoding);
    own_encoding = (intptr_t)converter != -1;
    for (int i = 0; own_encoding && i < ASCII; i++) {
        char byte = (char)(ASCII + i), *in = &byte, *out = upper_half[i].text;
        size_t left = 1, room = sizeof upper_half[i].text - 1;
        iconv(converter, &in, &left, &out, &room);
        iconv(converter, NULL, NULL, &out, &room); /* Some hold a letter back for its accent. */
    }
    if (own_encoding)
        iconv_close(converter);
}

bool locale_has_own_encoding(void)
{
    return own_encoding;
}

long decode_utf8(const char *text, size_t *length)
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

static character_bytes take(const char **text, size_t length)
{
    character_bytes taken = {""};
    memcpy(taken.text, *text, length);
    *text += length;
    return taken;
}

character_bytes from_locale(const char **text)
{
    size_t length;
    if (decode_utf8(*text, &length) >= 0 || !own_encoding)
        return take(text, length);
    character_bytes byte = take(text, 1);
    character_bytes known = upper_half[(unsigned char)*byte.text - ASCII];
    return *known.text != '\0' ? known : byte;
}

/* "œ" gives "oe", and "♥" gives "H" as in a record. */
static character_bytes in_ascii(const char *utf8, long character)
{
    character_bytes plain = {"?"};
    folded letters = fold(utf8);
    bool suit = character >= 0x2660 && character <= 0x2667;
    bool capital = suit || (character >= 0xc0 && character <= 0xde) || character == 0x152;
    if (islower((unsigned char)*letters.text))
        snprintf(plain.text, sizeof plain.text, "%c%.1s",
                 capital ? toupper(*letters.text) : *letters.text, letters.text + 1);
    static const char *const signs[][2] = {{"’", "'"},  {"…", "..."}, {"«", "\""},
                                           {"»", "\""}, {"×", "x"},   {"\u00a0", " "}};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (strcmp(utf8, signs[i][0]) == 0)
            snprintf(plain.text, sizeof plain.text, "%s", signs[i][1]);
    return plain;
}

character_bytes to_locale(const char **text)
{
    size_t length;
    long character = decode_utf8(*text, &length);
    character_bytes utf8 = take(text, length);
    if (character < ASCII || !own_encoding)
        return utf8;
    for (int i = 0; i < ASCII; i++)
        if (strcmp(utf8.text, upper_half[i].text) == 0)
            return (character_bytes){{(char)(ASCII + i)}};
    return in_ascii(utf8.text, character);
}

char *as_utf8(const char *text)
{
    char *result = calloc(strlen(text) + 1, MAX_UTF8);
    for (char *end = result; result != NULL && *text != '\0';)
        end = stpcpy(end, from_locale(&text).text);
    return result;
}
