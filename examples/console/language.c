#include "language.h"

#include "encoding.h"
#include "output.h"

#include <string.h>

static bool french;

static bool locale_is_french(void)
{
    const char *locale = locale_name("LC_MESSAGES");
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

void say_refusal(games_status status)
{
    say("%s.\n", games_status_text(status, language()));
}
