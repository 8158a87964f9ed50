/* JSON values, built a field or an item at a time. */
#ifndef TABLE_COMMON_FIELDS_H
#define TABLE_COMMON_FIELDS_H

#include <jansson.h>
#include <stdbool.h>

/* These take over both values, and give NULL from the first failure on. */
json_t *with_item(json_t *list, json_t *item);
json_t *with_field(json_t *object, const char *key, json_t *value);
json_t *with_fields(json_t *object, json_t *others);
json_t *with_text(json_t *object, const char *key, char *json);

/* A string, or null for "". */
json_t *text_or_null(const char *text);

/* Whether a field is there, and not null. */
bool is_given(const json_t *value);

#endif
