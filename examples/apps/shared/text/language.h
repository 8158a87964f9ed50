/* English or French, chosen once for the whole program. */
#ifndef SHARED_TEXT_LANGUAGE_H
#define SHARED_TEXT_LANGUAGE_H

#include <games/words.h>

/* "en" or "fr". NULL follows the locale's name, which need not be installed. */
void set_language(const char *code);

const char *language(void);
bool in_french(void);

/* One of two texts. A macro, so that the compiler checks both as formats. */
#define TR(english, french) (in_french() ? (french) : (english))

#endif
