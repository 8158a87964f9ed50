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

/* How many bytes the blank at the start of the span takes, or 0. */
static size_t leading_blank(games_span span)
{
    if (span.length == 0)
        return 0;
    char first = span.text[0];
    if (first == ' ' || first == '\t' || first == '\r' || first == '\n')
        return 1;
    return span.length >= 2 && first == '\xc2' && span.text[1] == '\xa0' ? 2 : 0;
}

static size_t trailing_blank(games_span span)
{
    for (size_t width = 1; width <= 2 && width <= span.length; width++)
        if (leading_blank(games_span_skip(span, span.length - width)) == width)
            return width;
    return 0;
}

static games_span skip_blanks(games_span span)
{
    for (size_t width; (width = leading_blank(span)) > 0;)
        span = games_span_skip(span, width);
    return span;
}

games_span games_span_trim(games_span span)
{
    span = skip_blanks(span);
    for (size_t width; (width = trailing_blank(span)) > 0;)
        span.length -= width;
    return span;
}

games_span games_span_word(games_span *rest)
{
    *rest = skip_blanks(*rest);
    games_span word = {rest->text, 0};
    for (; rest->length > 0 && leading_blank(*rest) == 0; word.length++)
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

bool games_span_is(games_span span, const char *word)
{
    for (size_t i = 0; i < span.length; i++)
        if (word[i] == '\0' || games_upper(word[i]) != games_upper(span.text[i]))
            return false;
    return word[span.length] == '\0';
}

bool games_spans_match(games_span a, games_span b)
{
    size_t same = 0;
    while (same < a.length && same < b.length &&
           games_upper(a.text[same]) == games_upper(b.text[same]))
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
