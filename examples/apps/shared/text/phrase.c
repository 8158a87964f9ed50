#include "phrase.h"

#include "safe_text.h"

phrase phrase_of(const char *format, ...)
{
    phrase result;
    FORMAT_INTO(result.text, sizeof result.text, format);
    return result;
}

void append(phrase *to, const char *format, ...)
{
    size_t used = strlen(to->text);
    FORMAT_INTO(to->text + used, sizeof to->text - used, format);
}

const char *after_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

int width_of(const char *text)
{
    return text_width(text, strlen(text));
}
