#include "json/parse.h"

#include "text/error.h"
#include "text/utf8.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 16, PADDING = 8 };

/* The text is followed by PADDING NULs. Nothing takes a NUL, so few steps need look for the end. */
typedef struct parser {
    char *text;
    char *at;
    const char *end;
    games_json_node *nodes;
    uint32_t count;
    bool is_too_deep;
} parser;

static uint32_t offset(const parser *in)
{
    return (uint32_t)(in->at - in->text);
}

static bool take(parser *in, char mark)
{
    if (*in->at != mark)
        return false;
    in->at++;
    return true;
}

static void skip_space(parser *in)
{
    while (*in->at == ' ' || *in->at == '\n' || *in->at == '\r' || *in->at == '\t')
        in->at++;
}

static ALWAYS_INLINE bool take_word(parser *in, const char *word)
{
    if (memcmp(in->at, word, strlen(word)) != 0)
        return false;
    in->at += strlen(word);
    return true;
}

static bool take_digits(parser *in)
{
    const char *first = in->at;
    while (*in->at >= '0' && *in->at <= '9')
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
    if (*in->at != '\\') {
        const char *next = in->at;
        int32_t character = (unsigned char)*next < ' ' ? -1 : games_utf8_next(&next, in->end);
        in->at += next - in->at;
        return character;
    }
    const char *simple = memchr(escapes, in->at[1], sizeof escapes);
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

/* Decodes the rest of a string where it lies, since no character is longer than its escape.
 * Returns its new end, or NULL. */
NOINLINE static char *decode_rest(parser *in)
{
    char *end = in->at;
    while (*in->at != '"') {
        int32_t character = take_character(in);
        if (character < 0)
            return NULL;
        end += games_utf8_put(character, end);
    }
    return end;
}

static ALWAYS_INLINE bool take_string(parser *in, uint32_t *start, uint32_t *length)
{
    if (!take(in, '"'))
        return false;
    *start = offset(in);
    char *end = in->at;
    while (games_is_plain_ascii(*end))
        end++;
    in->at = end;
    if (*end != '"' && (end = decode_rest(in)) == NULL)
        return false;
    in->at++;
    *length = (uint32_t)(end - in->text) - *start;
    *end = '\0';
    return true;
}

static games_json_node *add_node(parser *in, uint32_t parent)
{
    games_json_node *node = &in->nodes[in->count++];
    *node = (games_json_node){.parent = parent};
    return node;
}

static bool take_children(parser *in, games_json_node *node, int depth);

static ALWAYS_INLINE bool take_value(parser *in, games_json_node *node, int depth)
{
    skip_space(in);
    node->start = offset(in);
    bool is_whole = true;
    if (*in->at == '"') {
        node->type = GAMES_JSON_STRING;
        is_whole = take_string(in, &node->start, &node->length);
    } else if (take(in, '{') || take(in, '[')) {
        node->type = in->at[-1] == '{' ? GAMES_JSON_OBJECT : GAMES_JSON_ARRAY;
        is_whole = take_children(in, node, depth);
    } else if (take_word(in, "null")) {
        node->type = GAMES_JSON_NULL;
    } else if (take_word(in, "true") || take_word(in, "false")) {
        node->type = GAMES_JSON_BOOL;
    } else {
        node->type = GAMES_JSON_NUMBER;
        is_whole = take_number(in);
        node->length = offset(in) - node->start;
    }
    node->next = in->count;
    if (is_whole)
        skip_space(in);
    return is_whole;
}

static bool take_children(parser *in, games_json_node *node, int depth)
{
    bool is_object = node->type == GAMES_JSON_OBJECT;
    char closer = is_object ? '}' : ']';
    uint32_t index = in->count - 1;
    in->is_too_deep = depth > MAX_DEPTH;
    if (in->is_too_deep)
        return false;
    skip_space(in);
    if (take(in, closer))
        return true;
    do {
        games_json_node *child = add_node(in, index);
        if (is_object) {
            skip_space(in);
            if (!take_string(in, &child->key, &child->key_length))
                return false;
            skip_space(in);
            if (!take(in, ':'))
                return false;
        }
        if (!take_value(in, child, depth + 1))
            return false;
        node->length++;
    } while (take(in, ','));
    return take(in, closer);
}

/* `text` is the caller's, in which nothing has been decoded. */
static games_status refuse(const parser *in, const char *text, games_error *error)
{
    games_span rest = {text + offset(in), (size_t)(in->end - in->at)};
    const char *fault = rest.length == 0     ? "error.json_end"
                        : *rest.text == '\0' ? "error.json_nul"
                                             : "error.json";
    games_status status =
        in->is_too_deep
            ? FAIL(error, GAMES_ERR_TOO_LARGE, "error.json_depth", NUMBER("max", MAX_DEPTH))
            : FAIL(error, GAMES_ERR_SYNTAX, fault, EXCERPT("found", rest));
    int line = 1;
    int column = 1;
    for (const char *at = text; at < rest.text; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + 1;
    }
    games_locate(error, line, column);
    return status;
}

/* But for node 0 and the root, a node is begun only after a comma or an opening bracket. */
static size_t most_nodes(const char *text, size_t size)
{
    uint32_t count = 2;
    for (size_t i = 0; i < size; i++)
        count += (uint8_t)((text[i] == ',') + (text[i] == '[') + (text[i] == '{'));
    return count;
}

games_status games_json_parse(games_json_tree *tree, const char *text, size_t size,
                              games_error *error)
{
    *tree = (games_json_tree){NULL, NULL};
    if (size > GAMES_MAX_JSON)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.json_size", NUMBER("max", GAMES_MAX_JSON));
    size_t room = most_nodes(text, size);
    games_json_node *nodes = malloc(room * sizeof *nodes + size + PADDING);
    if (nodes == NULL)
        return games_report(error, GAMES_ERR_MEMORY);
    char *copy = memcpy(nodes + room, text, size);
    memset(copy + size, 0, PADDING);
    parser in = {.text = copy, .at = copy, .end = copy + size, .nodes = nodes};
    add_node(&in, 0);
    take_word(&in, "\xef\xbb\xbf");
    if (take_value(&in, add_node(&in, 0), 1) && in.at == in.end) {
        *tree = (games_json_tree){nodes, copy};
        return GAMES_OK;
    }
    games_status status = refuse(&in, text, error);
    free(nodes);
    return status;
}
