#include "language.h"

#include <stdlib.h>
#include <string.h>

static bool french;

static const char *locale_of_messages(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && *name != '\0')
            return name;
    }
    return "";
}

static bool locale_is_french(void)
{
    const char *locale = locale_of_messages();
    return strncmp(locale, "fr", 2) == 0 && strchr("_.@-", locale[2]) != NULL;
}

void set_language(const char *code)
{
    french = code != NULL ? strcmp(code, "fr") == 0 : locale_is_french();
}

const char *language(void)
{
    return french ? "fr" : "en";
}

bool in_french(void)
{
    return french;
}
