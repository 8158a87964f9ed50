/* Reading and writing single characters of UTF-8. */
#ifndef LIB_TEXT_UTF8_H
#define LIB_TEXT_UTF8_H

#include <games/core.h>

#include <limits.h>

enum { GAMES_UTF8_INVALID = -1, GAMES_UTF8_MAX = 4 };

/* The character at `*text`, which must lie before `end`, and a step past it. A malformed byte
 * gives GAMES_UTF8_INVALID and a step of one. */
int32_t games_utf8_next(const char **text, const char *end);

/* Writes a character, and returns how many bytes it took. */
size_t games_utf8_put(int32_t character, char out[GAMES_UTF8_MAX]);

bool games_utf8_is_valid(const char *text, size_t length);

/* Whether a terminal would obey the character rather than show it. */
bool games_utf8_is_control(int32_t character);

/* Whether a byte stands for itself between quotes: ASCII, but for controls, `"` and `\`. */
static inline bool games_is_plain_ascii(char byte)
{
    static const char table[UCHAR_MAX + 1] = "................................"
                                             "++.+++++++++++++++++++++++++++++"
                                             "++++++++++++++++++++++++++++.+++"
                                             "+++++++++++++++++++++++++++++++.";
    return table[(unsigned char)byte] == '+';
}

#endif
