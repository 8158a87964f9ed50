#include "json/fields.h"

#include "text/error.h"

#include <string.h>

static const games_json_node *node_of(games_field field)
{
    return &field.all->tree.nodes[field.node];
}

static games_span key_of(games_field field)
{
    return (games_span){field.all->tree.text + node_of(field)->key, node_of(field)->key_length};
}

/* Of a string or a number. */
static games_span text_of(games_field field)
{
    return (games_span){field.all->tree.text + node_of(field)->start, node_of(field)->length};
}

static bool same_bytes(games_span a, games_span b)
{
    return a.length == b.length && *a.text == *b.text && memcmp(a.text, b.text, a.length) == 0;
}

static games_field other(games_field field, uint32_t node)
{
    return (games_field){field.all, node};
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
        games_write(out, key_of(field).text);
        return;
    }
    int index = 0;
    for (uint32_t at = node->parent + 1; at != field.node; at = node_of(other(field, at))->next)
        index++;
    games_write_format(out, "[%d]", index);
}

/* `child` is the key of a field that is at fault in `field`, or "". */
NOINLINE static void fault(games_field field, const char *child, const char *key,
                           games_status reason)
{
    if (!games_fields_ok(field))
        return;
    char path[128];
    games_writer out = games_writer_on(path, sizeof path);
    write_path(field, &out);
    if (*child != '\0')
        games_write_format(&out, "%s%s", out.length > 0 ? "." : "", child);
    field.all->status = FAIL(field.all->error, reason, out.length > 0 ? key : "error.view_object",
                             WORDS("field", path), REASON(reason));
}

bool games_field_expect(games_field field, bool holds)
{
    if (!holds)
        fault(field, "", "error.field_value", GAMES_ERR_BAD_VIEW);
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

static uint32_t find(games_field object, games_span key)
{
    uint32_t found = 0;
    if (!games_field_expect(object, is(object, GAMES_JSON_OBJECT)))
        return 0;
    const games_json_node *nodes = object.all->tree.nodes;
    for (uint32_t at = object.node + 1; at < nodes[object.node].next; at = nodes[at].next) {
        if (!same_bytes(key_of(other(object, at)), key))
            continue;
        if (found != 0)
            fault(object, key.text, "error.field_repeated", GAMES_ERR_BAD_VIEW);
        found = at;
    }
    return found;
}

int games_field_size(games_field object)
{
    return (int)node_of(object)->length;
}

bool games_field_has(games_field object, const char *key)
{
    return find(object, games_span_of(key)) != 0;
}

static games_field member(games_field object, games_span key)
{
    uint32_t found = find(object, key);
    if (found == 0)
        fault(object, key.text, "error.field_missing", GAMES_ERR_BAD_VIEW);
    return other(object, found);
}

games_field games_field_at(games_field object, const char *key)
{
    return member(object, games_span_of(key));
}

int games_field_count(games_field array, int min, int max)
{
    int count = (int)node_of(array)->length;
    return games_field_expect(array, is(array, GAMES_JSON_ARRAY) && count >= min && count <= max)
               ? count
               : 0;
}

games_field games_field_item(games_field array, int index)
{
    if (!games_field_expect(array, is(array, GAMES_JSON_ARRAY) &&
                                       (uint32_t)index < node_of(array)->length))
        return other(array, 0);
    games_field item = other(array, array.node + 1);
    while (index-- > 0)
        item.node = node_of(item)->next;
    return item;
}

games_field games_field_first(games_field array, int min, int max)
{
    return other(array, games_field_count(array, min, max) > 0 ? array.node + 1 : 0);
}

games_field games_field_next(games_field item)
{
    uint32_t next = node_of(item)->next;
    return other(item, next < node_of(other(item, node_of(item)->parent))->next ? next : 0);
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
    return games_field_expect(field, is(field, GAMES_JSON_BOOL)) && *text_of(field).text == 't';
}

/* No view has a fraction, but some writers turn 3 into 3.0. */
static games_span without_zero_fraction(games_span number)
{
    size_t length = number.length;
    while (length > 1 && number.text[length - 1] == '0')
        length--;
    return number.text[length - 1] == '.' ? (games_span){number.text, length - 1} : number;
}

int64_t games_field_number(games_field field, int64_t min, int64_t max)
{
    if (!games_field_expect(field, is(field, GAMES_JSON_NUMBER)))
        return min;
    games_span text = without_zero_fraction(text_of(field));
    bool is_negative = min < 0 && *text.text == '-';
    uint64_t number = 0;
    bool fits = games_span_number(games_span_skip(text, is_negative), INT64_MAX, &number);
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
    games_span text = text_of(field);
    if (games_field_expect(field, games_field_is_text(field) && text.length < size &&
                                      strlen(text.text) == text.length))
        games_write_bytes(&out, text.text, text.length);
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
    if (games_field_is_null(field) && names[0] == NULL)
        return 0;
    int index = games_field_is_text(field) ? games_span_find(text_of(field), names, count) : -1;
    return games_field_expect(field, index >= 0) ? index : 0;
}

bool games_field_require(games_field field, bool agrees)
{
    if (!agrees)
        fault(field, "", "error.field_disagrees", GAMES_ERR_BAD_VIEW);
    return games_fields_ok(field);
}

bool games_field_check(games_field field, games_status reason)
{
    if (reason != GAMES_OK)
        fault(field, "", "error.field_reason", reason);
    return games_fields_ok(field);
}

static bool same_value(games_field field, games_field model)
{
    switch (node_of(model)->type) {
    case GAMES_JSON_BOOL:
        return games_field_bool(field) == games_field_bool(model);
    case GAMES_JSON_NUMBER:
        return same_bytes(text_of(field), text_of(model)) ||
               games_field_number(field, -INT64_MAX, INT64_MAX) ==
                   games_field_number(model, -INT64_MAX, INT64_MAX);
    case GAMES_JSON_STRING:
        return same_bytes(text_of(field), text_of(model));
    case GAMES_JSON_ARRAY:
        return node_of(field)->length == node_of(model)->length;
    default:
        return true;
    }
}

/* Whether both have the same children in the same order. No key need then be searched for, and
 * none can be repeated. */
static bool has_same_order(games_field field, games_field model)
{
    if (is(model, GAMES_JSON_ARRAY))
        return true;
    if (node_of(field)->length != node_of(model)->length)
        return false;
    games_field item = other(field, field.node + 1);
    for (games_field part = other(model, model.node + 1); part.node < node_of(model)->next;
         part.node = node_of(part)->next) {
        if (!same_bytes(key_of(item), key_of(part)))
            return false;
        item.node = node_of(item)->next;
    }
    return true;
}

void games_field_match(games_field field, games_field model, const char *except)
{
    if (!games_field_require(field, is(field, node_of(model)->type) && same_value(field, model)) ||
        node_of(model)->next == model.node + 1)
        return;
    bool is_in_order = has_same_order(field, model);
    games_field item = other(field, field.node + 1);
    games_field part = other(model, model.node + 1);
    for (; part.node < node_of(model)->next && games_fields_ok(field);
         part.node = node_of(part)->next) {
        if (except == NULL || strcmp(key_of(part).text, except) != 0)
            games_field_match(is_in_order ? item : member(field, key_of(part)), part, NULL);
        if (is_in_order)
            item.node = node_of(item)->next;
    }
}
