#include "text/span.h"

#include <string.h>

games_span games_span_of(const char *text)
{
    return (games_span){text, strlen(text)};
}

games_span games_span_skip(games_span span, size_t count)
{
    return (games_span){span.text + count, span.length - count};
}

static games_span skip_blanks(games_span span)
{
    for (size_t width; (width = games_blank_at(span.text, span.length)) > 0;)
        span = games_span_skip(span, width);
    return span;
}

games_span games_span_word(games_span *rest)
{
    *rest = skip_blanks(*rest);
    games_span word = {rest->text, 0};
    for (; rest->length > 0 && games_blank_at(rest->text, rest->length) == 0; word.length++)
        *rest = games_span_skip(*rest, 1);
    return word;
}

bool games_span_split(games_span *rest, char separator, games_span *head)
{
    const char *found = memchr(rest->text, separator, rest->length);
    *head = (games_span){rest->text, found != NULL ? (size_t)(found - rest->text) : rest->length};
    *rest = games_span_skip(*rest, head->length + (found != NULL));
    return found != NULL;
}

/* The cases of a letter differ in one bit, so most pairs are settled without changing either. */
static bool same_letter(char a, char b)
{
    return a == b || ((a ^ b) == ('a' ^ 'A') && games_upper(a) == games_upper(b));
}

bool games_span_is(games_span span, const char *word)
{
    for (size_t i = 0; i < span.length; i++)
        if (word[i] == '\0' || !same_letter(word[i], span.text[i]))
            return false;
    return word[span.length] == '\0';
}

bool games_spans_match(games_span a, games_span b)
{
    size_t same = 0;
    while (same < a.length && same < b.length && same_letter(a.text[same], b.text[same]))
        same++;
    return same == a.length && same == b.length;
}

int games_span_find(games_span span, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (names[i] != NULL && games_span_is(span, names[i]))
            return (int)i;
    return -1;
}

bool games_span_number(games_span span, uint64_t largest, uint64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < span.length; i++) {
        uint64_t digit = (uint64_t)(span.text[i] - '0');
        if (digit > 9 || digit > largest || value > (largest - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (span.length > 0)
        *number = value;
    return span.length > 0;
}
