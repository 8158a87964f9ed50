/* The options of a game or a bot. One table of descriptors serves to read a spec, to write one,
 * and to fill the catalogue. An option's words are "OWNER.option.NAME" in the phrasebooks. */
#ifndef LIB_ENGINE_OPTIONS_H
#define LIB_ENGINE_OPTIONS_H

#include "engine/spec.h"
#include "text/writer.h"

/* What only the built-in games' options have. */
typedef struct games_option_quirks {
    games_status if_no_items; /* The refusals of a list that is empty, or too long. */
    games_status if_too_many_items;
    bool secret; /* Never written. */
} games_option_quirks;

static inline bool games_is_secret(const games_option_rule *option)
{
    return option->quirks != NULL && option->quirks->secret;
}

#define VALUES(names) .values = (names), .value_count = COUNT_OF(names)

typedef struct games_options {
    const games_option_rule *descriptors;
    size_t count;
} games_options;

static inline games_options games_options_of(const games_rules *rules)
{
    return (games_options){rules->options, rules->option_count};
}

/* Whether the option can have that value. */
bool games_option_takes(const games_option_rule *option, const char *value);

/* The most that games_options_write() can write. */
size_t games_options_longest(games_options options);

/* Fills a setting for each option, from the spec or with its default. */
games_status games_options_read(games_options options, const games_spec *spec,
                                games_setting *settings, games_error *error);

/* What follows the name in a spec: "(key=value,key=value)", or nothing. */
void games_options_write(games_options options, const games_setting *settings, bool with_secrets,
                         games_writer *out);

#endif
