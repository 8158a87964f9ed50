/* Short texts that are built in pieces. */
#ifndef SHARED_TEXT_PHRASE_H
#define SHARED_TEXT_PHRASE_H

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Returned by value, so that it can be used in place. It has room for every card of a game. */
typedef struct phrase {
    char text[4000];
} phrase;

__attribute__((format(printf, 1, 2))) phrase phrase_of(const char *format, ...);
__attribute__((format(printf, 2, 3))) void append(phrase *to, const char *format, ...);

/* Appends what one of the library's calls writes. It is given its buffer and size. */
#define APPEND_FROM(to, call, ...)                                                                 \
    call(__VA_ARGS__, strchr((to)->text, '\0'), sizeof(phrase) - strlen((to)->text))

/* For a function like printf, whose last named parameter is `format`. */
#define FORMAT_INTO(buffer, size, format)                                                          \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    vsnprintf(buffer, size, format, arguments);                                                    \
    va_end(arguments)

/* What follows the prefix, or NULL if the text does not start with it. */
const char *after_prefix(const char *text, const char *prefix);

/* The columns that a safe text takes. */
int width_of(const char *text);

#endif
