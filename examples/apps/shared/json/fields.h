/* JSON values, built a field or an item at a time. */
#ifndef SHARED_JSON_FIELDS_H
#define SHARED_JSON_FIELDS_H

#include <games/bot.h>
#include <jansson.h>
#include <stdbool.h>

/* These take over both values, and give NULL from the first failure on. */
json_t *with_item(json_t *list, json_t *item);
json_t *with_field(json_t *object, const char *key, json_t *value);
json_t *with_fields(json_t *object, json_t *others);

/* The value as text, which the caller frees. It takes over the value, and gives NULL on failure. */
char *dumped(json_t *value);

/* with_field() for JSON that is text already, since parsing the library's would cost more than all
 * the rest of an answer. The object must have a field, and the key must need no escape. */
char *with_raw_field(char *object, const char *key, char *value);

/* A string, or null for "". */
json_t *text_or_null(const char *text);

/* A move's `value`, `proven` and `ends_in`. */
json_t *evaluation_json(const games_evaluation *move);

/* Whether a field is there, and not null. */
bool is_given(const json_t *value);

#endif
