#include "text/lines.h"

#include "text/error.h"

#include <string.h>

static bool starts_with(games_span text, const char *bytes)
{
    return text.length >= strlen(bytes) && memcmp(text.text, bytes, strlen(bytes)) == 0;
}

games_status games_lines_open(games_lines *lines, games_span text, games_error *error)
{
    *lines = (games_lines){games_span_skip(text, starts_with(text, "\xef\xbb\xbf") ? 3 : 0), 0};
    if (!starts_with(text, "\xff\xfe") && !starts_with(text, "\xfe\xff"))
        return GAMES_OK;
    FAIL(error, GAMES_ERR_ENCODING, "error.utf16");
    games_locate(error, 1, 0);
    return GAMES_ERR_ENCODING;
}

bool games_lines_next_raw(games_lines *lines, games_span *line)
{
    games_span rest = lines->rest;
    if (rest.length == 0)
        return false;
    size_t length = 0;
    while (length < rest.length && rest.text[length] != '\n' && rest.text[length] != '\r')
        length++;
    *line = (games_span){rest.text, length};
    rest = games_span_skip(rest, length);
    lines->rest = games_span_skip(rest, starts_with(rest, "\r\n") ? 2 : rest.length > 0);
    lines->number++;
    return true;
}

bool games_lines_next(games_lines *lines, games_span *line)
{
    while (games_lines_next_raw(lines, line)) {
        *line = games_span_trim(*line);
        if (line->length > 0 && line->text[0] != '#')
            return true;
    }
    return false;
}
