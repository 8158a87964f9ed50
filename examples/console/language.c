#include "language.h"

#include "reason.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool french;

static bool locale_is_french(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *locale = getenv(variables[i]);
        if (locale != NULL && *locale != '\0')
            return strncmp(locale, "fr", 2) == 0 && strchr("_.@-", locale[2]) != NULL;
    }
    return false;
}

bool set_language(const char *code)
{
    if (code != NULL && strcmp(code, "en") != 0 && strcmp(code, "fr") != 0)
        return false;
    french = code != NULL ? strcmp(code, "fr") == 0 : locale_is_french();
    return true;
}

const char *language(void)
{
    return french ? "fr" : "en";
}

bool in_french(void)
{
    return french;
}

void say_refusal(games_status status)
{
    printf("%s.\n", reason_in(french, status));
}
