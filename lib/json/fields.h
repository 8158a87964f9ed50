/* Reading the fields of a view. The first fault is reported with the path of its field, and sticks.
 * A faulty field reads as a harmless value, so a reader can go on, and look at games_fields_ok()
 * only before it relies on what it has read. */
#ifndef LIB_JSON_FIELDS_H
#define LIB_JSON_FIELDS_H

#include "json/parse.h"

/* The largest count that every reader of JSON holds exactly. */
#define GAMES_MOST_MOVES (INT64_C(1) << 53)

typedef struct games_fields {
    games_json_tree tree;
    games_status status;
    games_error *error;
} games_fields;

typedef struct games_field {
    games_fields *all;
    uint32_t node;
} games_field;

games_field games_fields_root(games_fields *all);
bool games_fields_ok(games_field any);

/* How many keys an object has. */
int games_field_size(games_field object);
bool games_field_has(games_field object, const char *key);
games_field games_field_at(games_field object, const char *key);

/* The size of an array, which must be from `min` to `max`; after a fault, 0. */
int games_field_count(games_field array, int min, int max);
games_field games_field_item(games_field array, int index);

/* A loop over an array of `min` to `max` items. games_field_item() would walk to each afresh. */
#define GAMES_FOR_ITEMS(item, array, min, max)                                                     \
    for (games_field item = games_field_first(array, min, max); (item).node != 0;                  \
         (item) = games_field_next(item))
games_field games_field_first(games_field array, int min, int max);
games_field games_field_next(games_field item);

bool games_field_is_null(games_field field);
bool games_field_is_text(games_field field);
bool games_field_bool(games_field field);
/* After a fault, `min`. */
int64_t games_field_number(games_field field, int64_t min, int64_t max);
int games_field_int(games_field field, int min, int max);
/* An array of `count` numbers from 0 to `max`. */
void games_field_bytes(games_field array, uint8_t *values, int count, int max);
/* From 0 to `count` - 1, or -1 for null. */
int games_field_index(games_field field, int count);
/* A string of digits, since a JSON number may not hold 64 bits. */
uint64_t games_field_uint64(games_field field);
/* It must fit, and hold no NUL. */
games_span games_field_text(games_field field, char *buffer, size_t size);
/* The index of a name. null stands for a first name that is NULL, and a fault gives 0. */
int games_field_choice(games_field field, const char *const *names, size_t count);

/* A fault of the field's own value, unless `holds`, which it returns. */
bool games_field_expect(games_field field, bool holds);
/* A fault unless the field agrees with the rest of the view. Returns games_fields_ok(). */
bool games_field_require(games_field field, bool agrees);
/* The same, with the status that gives the reason. */
bool games_field_check(games_field field, games_status reason);

/* A fault unless `field` holds all that `model`, of another tree, holds, but for its member
 * `except`, which may be NULL. */
void games_field_match(games_field field, games_field model, const char *except);

#endif
