#include "json/parse.h"

#include "text/error.h"
#include "text/utf8.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 16 };

/* The text is read twice: to check it and count its nodes, and then to fill them. */
typedef struct parser {
    const char *text;
    const char *at;
    const char *end;
    games_json_node *nodes; /* NULL the first time. */
    uint32_t count;
    bool is_too_deep;
} parser;

static bool take(parser *in, char mark)
{
    bool found = in->at < in->end && *in->at == mark;
    in->at += found;
    return found;
}

static void skip_space(parser *in)
{
    while (take(in, ' ') || take(in, '\n') || take(in, '\r') || take(in, '\t'))
        continue;
}

static bool take_word(parser *in, const char *word)
{
    bool found =
        (size_t)(in->end - in->at) >= strlen(word) && memcmp(in->at, word, strlen(word)) == 0;
    in->at += found ? strlen(word) : 0;
    return found;
}

static bool take_digits(parser *in)
{
    const char *first = in->at;
    while (in->at < in->end && *in->at >= '0' && *in->at <= '9')
        in->at++;
    return in->at > first;
}

static bool take_number(parser *in)
{
    take(in, '-');
    if ((!take(in, '0') && !take_digits(in)) || (take(in, '.') && !take_digits(in)))
        return false;
    if (!take(in, 'e') && !take(in, 'E'))
        return true;
    if (!take(in, '+'))
        take(in, '-');
    return take_digits(in);
}

/* The value of the escape "\uXXXX", or -1. */
static int32_t take_unit(parser *in)
{
    static const char digits[] = "0123456789ABCDEF";
    int32_t unit = take_word(in, "\\u") ? 0 : -1;
    for (int i = 0; i < 4 && unit >= 0; i++) {
        const char *digit = in->at < in->end ? strchr(digits, games_upper(*in->at++)) : NULL;
        unit = digit != NULL && *digit != '\0' ? unit * 16 + (int32_t)(digit - digits) : -1;
    }
    return unit;
}

/* -1 for what a string cannot hold, half a surrogate pair included. */
static int32_t take_character(parser *in)
{
    static const char escapes[8] = "\"\\/bfnrt";
    if (*in->at != '\\')
        return (unsigned char)*in->at < ' ' ? -1 : games_utf8_next(&in->at, in->end);
    const char *simple = in->at + 1 < in->end ? memchr(escapes, in->at[1], sizeof escapes) : NULL;
    if (simple != NULL) {
        in->at += 2;
        return "\"\\/\b\f\n\r\t"[simple - escapes];
    }
    int32_t high = take_unit(in);
    if (high < 0xd800 || high > 0xdfff)
        return high;
    int32_t low = high < 0xdc00 ? take_unit(in) : -1;
    return low >= 0xdc00 && low <= 0xdfff ? 0x10000 + (high - 0xd800) * 0x400 + low - 0xdc00 : -1;
}

int32_t games_json_next_character(const char **at)
{
    if (**at == '"')
        return -1;
    if (**at > 0 && **at < 0x7f && **at != '\\')
        return *(*at)++;
    /* The text has been checked, so the character is whole, and ends before a quote does. */
    size_t length = 2;
    while (length < sizeof "\\ud83e\\udd20" - 1 && (*at)[length - 1] != '"' && (*at)[length] != '"')
        length++;
    parser in = {.at = *at, .end = *at + length};
    int32_t character = take_character(&in);
    *at = in.at;
    return character;
}

static bool take_string(parser *in)
{
    if (!take(in, '"'))
        return false;
    while (!take(in, '"'))
        if (in->at == in->end || take_character(in) < 0)
            return false;
    return true;
}

static bool take_value(parser *in, uint32_t parent, uint32_t key, int depth);

static bool take_children(parser *in, games_json_node *node, uint32_t index, int depth)
{
    bool is_object = node->type == GAMES_JSON_OBJECT;
    char closer = is_object ? '}' : ']';
    in->is_too_deep = depth > MAX_DEPTH;
    if (in->is_too_deep)
        return false;
    skip_space(in);
    if (take(in, closer))
        return true;
    do {
        skip_space(in);
        uint32_t key = is_object ? (uint32_t)(in->at - in->text) + 1 : 0;
        if (is_object && !take_string(in))
            return false;
        skip_space(in);
        if ((is_object && !take(in, ':')) || !take_value(in, index, key, depth + 1))
            return false;
        node->count++;
    } while (take(in, ','));
    return take(in, closer);
}

static bool take_value(parser *in, uint32_t parent, uint32_t key, int depth)
{
    skip_space(in);
    uint32_t index = in->count++;
    games_json_node node = {.key = key, .start = (uint32_t)(in->at - in->text), .parent = parent};
    bool is_whole = true;
    if (take(in, '{') || take(in, '[')) {
        node.type = in->at[-1] == '{' ? GAMES_JSON_OBJECT : GAMES_JSON_ARRAY;
        is_whole = take_children(in, &node, index, depth);
    } else if (take_word(in, "null")) {
        node.type = GAMES_JSON_NULL;
    } else if (take_word(in, "true") || take_word(in, "false")) {
        node.type = GAMES_JSON_BOOL;
    } else if (in->at < in->end && *in->at == '"') {
        node.type = GAMES_JSON_STRING;
        node.start++;
        is_whole = take_string(in);
    } else {
        node.type = GAMES_JSON_NUMBER;
        is_whole = take_number(in);
    }
    node.next = in->count;
    if (in->nodes != NULL)
        in->nodes[index] = node;
    if (is_whole)
        skip_space(in);
    return is_whole;
}

static bool take_text(parser *in)
{
    in->at = in->text;
    in->count = 1;
    take_word(in, "\xef\xbb\xbf");
    return take_value(in, 0, 0, 1) && in->at == in->end;
}

static games_status refuse(const parser *in, games_error *error)
{
    games_span rest = {in->at, (size_t)(in->end - in->at)};
    const char *fault = rest.length == 0     ? "error.json_end"
                        : *rest.text == '\0' ? "error.json_nul"
                                             : "error.json";
    games_status status =
        in->is_too_deep
            ? FAIL(error, GAMES_ERR_TOO_LARGE, "error.json_depth", NUMBER("max", MAX_DEPTH))
            : FAIL(error, GAMES_ERR_SYNTAX, fault, EXCERPT("found", rest));
    int line = 1;
    int column = 1;
    for (const char *at = in->text; at < in->at; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + 1;
    }
    games_locate(error, line, column);
    return status;
}

games_status games_json_parse(games_json_tree *tree, const char *text, size_t size,
                              games_error *error)
{
    *tree = (games_json_tree){text, size, NULL};
    if (size > GAMES_MAX_JSON)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.json_size", NUMBER("max", GAMES_MAX_JSON));
    parser in = {.text = text, .end = text + size};
    if (!take_text(&in))
        return refuse(&in, error);
    tree->nodes = in.nodes = games_allocate(in.count * sizeof *in.nodes, error);
    if (in.nodes == NULL)
        return GAMES_ERR_MEMORY;
    take_text(&in);
    return GAMES_OK;
}
