#include "json/fields.h"

#include "text/error.h"
#include "text/utf8.h"

#include <string.h>

static const games_json_node *node_of(games_field field)
{
    return &field.all->tree.nodes[field.node];
}

static const char *text_at(games_field field, uint32_t offset)
{
    return field.all->tree.text + offset;
}

static games_field other(games_field field, uint32_t node)
{
    return (games_field){field.all, node};
}

/* False if it holds a NUL. */
static bool write_string(const char *at, games_writer *out)
{
    for (int32_t character; (character = games_json_next_character(&at)) >= 0;) {
        char bytes[GAMES_UTF8_MAX];
        if (character == 0)
            return false;
        games_write_bytes(out, bytes, games_utf8_put(character, bytes));
    }
    return true;
}

/* Its keys are those that a reader asked for, so it is safe to print. */
static void write_path(games_field field, games_writer *out)
{
    const games_json_node *node = node_of(field);
    if (node->parent == 0)
        return;
    write_path(other(field, node->parent), out);
    if (node->key != 0) {
        games_write(out, out->length > 0 ? "." : "");
        write_string(text_at(field, node->key), out);
        return;
    }
    int index = 0;
    for (uint32_t at = node->parent + 1; at != field.node; at = node_of(other(field, at))->next)
        index++;
    games_write_format(out, "[%d]", index);
}

/* `child` is the key of a field that is at fault in `field`, or NULL. */
static void fault(games_field field, const char *child, const char *key, games_status reason)
{
    if (!games_fields_ok(field))
        return;
    char path[128];
    games_writer out = games_writer_on(path, sizeof path);
    write_path(field, &out);
    if (child != NULL)
        games_write_format(&out, "%s%s", out.length > 0 ? "." : "", child);
    field.all->status = FAIL(field.all->error, reason, out.length > 0 ? key : "error.view_object",
                             WORDS("field", path), REASON(reason));
}

bool games_field_expect(games_field field, bool holds)
{
    if (!holds)
        fault(field, NULL, "error.field_value", GAMES_ERR_BAD_VIEW);
    return holds;
}

static bool is(games_field field, games_json_type type)
{
    return node_of(field)->type == type;
}

games_field games_fields_root(games_fields *all)
{
    return (games_field){all, 1};
}

bool games_fields_ok(games_field any)
{
    return any.all->status == GAMES_OK;
}

static bool key_is(const char *at, const char *key)
{
    for (; *key != '\0'; key++)
        if (games_json_next_character(&at) != *key)
            return false;
    return *at == '"';
}

static uint32_t find(games_field object, const char *key)
{
    uint32_t found = 0;
    if (!games_field_expect(object, is(object, GAMES_JSON_OBJECT)))
        return 0;
    const games_json_node *nodes = object.all->tree.nodes;
    for (uint32_t at = object.node + 1; at < nodes[object.node].next; at = nodes[at].next) {
        if (!key_is(text_at(object, nodes[at].key), key))
            continue;
        if (found != 0)
            fault(object, key, "error.field_repeated", GAMES_ERR_BAD_VIEW);
        found = at;
    }
    return found;
}

int games_field_size(games_field object)
{
    return (int)node_of(object)->count;
}

bool games_field_has(games_field object, const char *key)
{
    return find(object, key) != 0;
}

games_field games_field_at(games_field object, const char *key)
{
    uint32_t found = find(object, key);
    if (found == 0)
        fault(object, key, "error.field_missing", GAMES_ERR_BAD_VIEW);
    return other(object, found);
}

int games_field_count(games_field array, int min, int max)
{
    int count = (int)node_of(array)->count;
    return games_field_expect(array, is(array, GAMES_JSON_ARRAY) && count >= min && count <= max)
               ? count
               : 0;
}

games_field games_field_item(games_field array, int index)
{
    if (!games_field_expect(array,
                            is(array, GAMES_JSON_ARRAY) && (uint32_t)index < node_of(array)->count))
        return other(array, 0);
    games_field item = other(array, array.node + 1);
    while (index-- > 0)
        item.node = node_of(item)->next;
    return item;
}

games_field games_field_next(games_field item)
{
    return other(item, node_of(item)->next);
}

bool games_field_is_null(games_field field)
{
    return is(field, GAMES_JSON_NULL);
}

bool games_field_is_text(games_field field)
{
    return is(field, GAMES_JSON_STRING);
}

bool games_field_bool(games_field field)
{
    return games_field_expect(field, is(field, GAMES_JSON_BOOL)) &&
           *text_at(field, node_of(field)->start) == 't';
}

static size_t run_of(games_span text, const char *characters)
{
    size_t length = 0;
    while (length < text.length && text.text[length] != '\0' &&
           strchr(characters, text.text[length]) != NULL)
        length++;
    return length;
}

/* No view has a fraction, but some writers turn 3 into 3.0. */
int64_t games_field_number(games_field field, int64_t min, int64_t max)
{
    uint32_t start = node_of(field)->start;
    games_span rest = {text_at(field, start), field.all->tree.size - start};
    bool is_negative = is(field, GAMES_JSON_NUMBER) && min < 0 && *rest.text == '-';
    rest = games_span_skip(rest, is_negative);
    games_span digits = {rest.text, run_of(rest, "0123456789")};
    rest = games_span_skip(rest, digits.length);
    bool is_whole = run_of(rest, ".0") == run_of(rest, ".0123456789eE");
    uint64_t number = 0;
    bool fits =
        is(field, GAMES_JSON_NUMBER) && is_whole && games_span_number(digits, INT64_MAX, &number);
    int64_t value = is_negative ? -(int64_t)number : (int64_t)number;
    return games_field_expect(field, fits && value >= min && value <= max) ? value : min;
}

int games_field_int(games_field field, int min, int max)
{
    return (int)games_field_number(field, min, max);
}

void games_field_bytes(games_field array, uint8_t *values, int count, int max)
{
    for (int i = games_field_count(array, count, count) - 1; i >= 0; i--)
        values[i] = (uint8_t)games_field_int(games_field_item(array, i), 0, max);
}

int games_field_index(games_field field, int count)
{
    return games_field_is_null(field) ? -1 : games_field_int(field, 0, count - 1);
}

games_span games_field_text(games_field field, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    bool fits = games_field_is_text(field) &&
                write_string(text_at(field, node_of(field)->start), &out) && out.length < size;
    if (!games_field_expect(field, fits))
        out = games_writer_on(buffer, size);
    return (games_span){buffer, out.length};
}

uint64_t games_field_uint64(games_field field)
{
    char text[sizeof "18446744073709551615"];
    uint64_t word = 0;
    games_field_expect(
        field, games_span_number(games_field_text(field, text, sizeof text), UINT64_MAX, &word));
    return word;
}

int games_field_choice(games_field field, const char *const *names, size_t count)
{
    char text[32];
    if (games_field_is_null(field) && names[0] == NULL)
        return 0;
    int index = games_span_find(games_field_text(field, text, sizeof text), names, count);
    return games_field_expect(field, index >= 0) ? index : 0;
}

bool games_field_require(games_field field, bool agrees)
{
    if (!agrees)
        fault(field, NULL, "error.field_disagrees", GAMES_ERR_BAD_VIEW);
    return games_fields_ok(field);
}

bool games_field_check(games_field field, games_status reason)
{
    if (reason != GAMES_OK)
        fault(field, NULL, "error.field_reason", reason);
    return games_fields_ok(field);
}

static bool same_text(const char *first, const char *second)
{
    int32_t character;
    while ((character = games_json_next_character(&first)) == games_json_next_character(&second))
        if (character < 0)
            return true;
    return false;
}

static bool same_value(games_field field, games_field model)
{
    switch (node_of(model)->type) {
    case GAMES_JSON_BOOL:
        return games_field_bool(field) == games_field_bool(model);
    case GAMES_JSON_NUMBER:
        return games_field_number(field, -INT64_MAX, INT64_MAX) ==
               games_field_number(model, -INT64_MAX, INT64_MAX);
    case GAMES_JSON_STRING:
        return same_text(text_at(field, node_of(field)->start),
                         text_at(model, node_of(model)->start));
    case GAMES_JSON_ARRAY:
        return node_of(field)->count == node_of(model)->count;
    default:
        return true;
    }
}

void games_field_match(games_field field, games_field model, const char *except)
{
    if (!games_field_require(field, is(field, node_of(model)->type) && same_value(field, model)))
        return;
    games_field item = other(field, field.node + 1);
    games_field part = other(model, model.node + 1);
    for (; part.node < node_of(model)->next && games_fields_ok(field);
         part.node = node_of(part)->next) {
        if (is(model, GAMES_JSON_ARRAY)) {
            games_field_match(item, part, "");
            item.node = node_of(item)->next;
        } else {
            char key[32];
            games_writer out = games_writer_on(key, sizeof key);
            write_string(text_at(model, node_of(part)->key), &out);
            if (strcmp(key, except) != 0)
                games_field_match(games_field_at(field, key), part, "");
        }
    }
}
