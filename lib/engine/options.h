/* The options of a game or a bot. One table of descriptors serves to read a spec, to write one,
 * and to fill the catalogue. An option's words are "OWNER.option.NAME" in the phrasebooks. */
#ifndef LIB_ENGINE_OPTIONS_H
#define LIB_ENGINE_OPTIONS_H

#include "engine/spec.h"
#include "text/writer.h"

#include <games/words.h>

enum { GAMES_MAX_ITEMS = 32 };

typedef struct games_descriptor {
    const char *name;
    games_option_type type;
    const char *default_value; /* The default as a spec writes it; "" for none. */
    int min;
    int max;
    const char *const *values; /* Of a choice. */
    unsigned value_count;
    games_status if_no_items; /* The refusals of a list that is empty, or too long. */
    games_status if_too_many_items;
    bool secret; /* Never written. */
} games_descriptor;

#define VALUES(names) .values = (names), .value_count = COUNT_OF(names)

typedef struct games_options {
    const games_descriptor *descriptors;
    size_t count;
} games_options;

/* The value of one option. Settings go in arrays, in the order of their descriptors. */
typedef struct games_setting {
    int number; /* A number, a boolean, the index of a choice, or the count of a list. 0 for none.
                 */
    uint8_t items[GAMES_MAX_ITEMS];
    games_span word; /* Its text is NULL if none was given. The owner checks it. */
} games_setting;

/* Fills a setting for each option, from the spec or with its default. */
games_status games_options_read(games_options options, const games_spec *spec,
                                games_setting *settings, games_error *error);

/* What follows the name in a spec: "(key=value,key=value)", or nothing. */
void games_options_write(games_options options, const games_setting *settings, games_writer *out);

#endif
