/* Text in: pieces of a string that are read without copying. */
#ifndef LIB_TEXT_SPAN_H
#define LIB_TEXT_SPAN_H

#include "base/base.h"

#include <games/extras.h>

games_span games_span_of(const char *text);

/* The span without its first `count` bytes, which it must have. */
games_span games_span_skip(games_span span, size_t count);

/* Takes the next run of non-blanks off `rest`. It is empty at the end. */
games_span games_span_word(games_span *rest);

/* Takes what comes before `separator` off `rest`, with the separator, into `head`. Without a
 * separator it takes everything and returns false. */
bool games_span_split(games_span *rest, char separator, games_span *head);

/* Whether the span is `word`, in any letter case. */
bool games_span_is(games_span span, const char *word);

bool games_spans_match(games_span a, games_span b);

/* The index of the name that the span is, or -1. A NULL name matches nothing. */
int games_span_find(games_span span, const char *const *names, size_t count);

/* Reads a span of decimal digits alone, whose value is at most `largest`. */
bool games_span_number(games_span span, uint64_t largest, uint64_t *number);

/* ASCII only, so that the locale plays no part. */
static inline char games_upper(char character)
{
    return (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
}

#endif
