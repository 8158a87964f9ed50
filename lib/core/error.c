#include "core/error.h"

#include "core/utf8.h"
#include "core/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

games_status games_report(games_error *error, games_status status)
{
    if (status != GAMES_OK)
        games_fail(error, status, "%s", games_status_message(status));
    else if (error != NULL)
        *error = (games_error){GAMES_OK, 0, 0, ""};
    return status;
}

games_status games_fail(games_error *error, games_status status, const char *format, ...)
{
    if (error == NULL)
        return status;
    char raw[2 * sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    *error = (games_error){status, 0, 0, ""};
    games_writer out = games_writer_on(error->message, sizeof error->message);
    games_write_safe(&out, raw);
    if (out.length >= sizeof error->message) {
        /* Show that it was cut, and cut it between two characters. */
        size_t length = sizeof error->message - sizeof "...";
        while (!games_utf8_is_valid(error->message, length))
            length--;
        memcpy(error->message + length, "...", sizeof "...");
    }
    return status;
}

void games_locate(games_error *error, int line, int column)
{
    if (error != NULL && error->line == 0) {
        error->line = line;
        error->column = column;
    }
}

void *games_allocate(size_t size, games_error *error)
{
    void *block = calloc(1, size);
    games_report(error, block != NULL ? GAMES_OK : GAMES_ERR_MEMORY);
    return block;
}

void *games_duplicate(const void *block, size_t size, games_error *error)
{
    if (block == NULL) {
        games_report(error, GAMES_ERR_ARGUMENT);
        return NULL;
    }
    void *copy = games_allocate(size, error);
    return copy != NULL ? memcpy(copy, block, size) : NULL;
}

void *games_keep(games_status status, const void *block, size_t size, games_error *error)
{
    return status == GAMES_OK ? games_duplicate(block, size, error) : NULL;
}
