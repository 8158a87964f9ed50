#include "fields.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

char *dumped(json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(6));
    json_decref(value);
    return text;
}

char *with_raw_field(char *object, const char *key, char *value)
{
    static const char field[] = ",\"%s\":%s}";
    char *longer = NULL;
    if (object != NULL && value != NULL) {
        size_t kept = strlen(object) - strlen("}");
        longer = realloc(object, kept + sizeof field + strlen(key) + strlen(value));
        if (longer != NULL)
            sprintf(longer + kept, field, key, value);
    }
    if (longer == NULL)
        free(object);
    free(value);
    return longer;
}

json_t *text_or_null(const char *text)
{
    return text[0] != '\0' ? json_string(text) : json_null();
}

json_t *evaluation_json(const games_evaluation *move)
{
    return json_pack("{sf sb sf}", "value", move->value, "proven", move->proven, "ends_in",
                     move->ends_in);
}

bool is_given(const json_t *value)
{
    return value != NULL && !json_is_null(value);
}
