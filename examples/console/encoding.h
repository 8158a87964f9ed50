/* Text is UTF-8 inside the programs. This is the border with a locale that has another encoding. */
#ifndef CONSOLE_ENCODING_H
#define CONSOLE_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

/* Until this is called, and in the C locale, the outside is taken to be UTF-8 too. A locale that is
 * not installed counts if its name gives an encoding, as fr_FR.ISO-8859-1 does. */
void follow_locale_encoding(void);

/* The name of the locale for a category such as "LC_CTYPE", or "". */
const char *locale_name(const char *category);

/* The character of UTF-8 that starts the text, or -1 if it is malformed. */
long decode_utf8(const char *text, size_t *length);

typedef struct character_bytes {
    char text[8];
} character_bytes;

/* Each takes one character off `*text`. `from_locale` keeps one that is UTF-8 already, so that a
 * file's name may stand in a sentence. `to_locale` spells one that the locale lacks in ASCII. */
character_bytes from_locale(const char **text);
character_bytes to_locale(const char **text);

/* Whether `to_locale` gives one byte for each column, and not UTF-8. */
bool locale_has_own_encoding(void);

/* A whole text through `from_locale`. The caller frees it; NULL if memory runs out. */
char *as_utf8(const char *text);

#endif
