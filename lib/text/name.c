#include "text/name.h"

#include "text/error.h"
#include "text/utf8.h"
#include "text/writer.h"

#include <string.h>

games_status games_name_set(games_name name, const char *text)
{
    size_t length = 0;
    while (length <= GAMES_MAX_NAME && text[length] != '\0')
        length++;
    if (length > GAMES_MAX_NAME)
        return GAMES_ERR_NAME_TOO_LONG;
    if (!games_utf8_is_valid(text, length))
        return GAMES_ERR_ENCODING;
    memmove(name, text, length);
    memset(name + length, 0, sizeof(games_name) - length);
    return GAMES_OK;
}

static int position_in(const char *characters, char character)
{
    const char *found = character != '\0' ? strchr(characters, character) : NULL;
    return found != NULL ? (int)(found - characters) : -1;
}

/* Takes what follows a backslash. 0 if it is no escape, since a name cannot hold a NUL either. */
static int32_t read_escape(games_span *rest)
{
    int simple = rest->length > 0 ? position_in("\"\\/nrt", rest->text[0]) : -1;
    if (simple >= 0) {
        *rest = games_span_skip(*rest, 1);
        return "\"\\/\n\r\t"[simple];
    }
    if (rest->length < 5 || rest->text[0] != 'u')
        return 0;
    int32_t character = 0;
    for (int i = 1; i <= 4; i++) {
        int digit = position_in("0123456789ABCDEF", games_upper(rest->text[i]));
        if (digit < 0)
            return 0;
        character = character * 16 + digit;
    }
    *rest = games_span_skip(*rest, 5);
    return character;
}

games_status games_name_read(games_name name, games_span *rest, games_error *error)
{
    games_span text = games_span_trim(*rest);
    if (text.length == 0 || text.text[0] != '"')
        return FAIL(error, GAMES_ERR_SYNTAX, "error.name_quotes");
    char unquoted[sizeof(games_name) + 1];
    games_writer out = games_writer_on(unquoted, sizeof unquoted);
    for (text = games_span_skip(text, 1); text.length > 0 && text.text[0] != '"';) {
        char bytes[GAMES_UTF8_MAX] = {text.text[0]};
        text = games_span_skip(text, 1);
        size_t length = bytes[0] == '\\' ? games_utf8_put(read_escape(&text), bytes) : 1;
        if (bytes[0] == '\0')
            return FAIL(error, GAMES_ERR_SYNTAX, "error.name_escapes");
        games_write_bytes(&out, bytes, length);
    }
    if (text.length == 0)
        return FAIL(error, GAMES_ERR_SYNTAX, "error.name_open");
    *rest = games_span_skip(text, 1);
    return games_report(error, games_name_set(name, unquoted));
}
