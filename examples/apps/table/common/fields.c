#include "fields.h"

#include <stdlib.h>

json_t *with_item(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

json_t *with_field(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

json_t *with_fields(json_t *object, json_t *others)
{
    bool joined = json_object_update(object, others) == 0;
    json_decref(others);
    if (joined)
        return object;
    json_decref(object);
    return NULL;
}

json_t *with_text(json_t *object, const char *key, char *json)
{
    object = with_field(object, key, json_loads(json, 0, NULL));
    free(json);
    return object;
}

json_t *text_or_null(const char *text)
{
    return text[0] != '\0' ? json_string(text) : json_null();
}

bool is_given(const json_t *value)
{
    return value != NULL && !json_is_null(value);
}
