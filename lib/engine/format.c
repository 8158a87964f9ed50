#include "engine/format.h"

/* To correct a default, add its old value here. */
static const struct {
    const char *game, *option, *value;
} format_1_defaults[] = {{"bang", "ending", "death"}};

static bool has_option(const games_spec *spec, const char *name)
{
    for (size_t i = 0; i < spec->count; i++)
        if (games_span_is(spec->keys[i], name))
            return true;
    return false;
}

void games_add_old_defaults(games_spec *spec, games_format format)
{
    for (size_t i = 0; format == GAMES_FORMAT_1 && i < COUNT_OF(format_1_defaults); i++) {
        /* A spec with no room left has unknown options, and will be refused anyway. */
        if (games_span_is(spec->name, format_1_defaults[i].game) &&
            !has_option(spec, format_1_defaults[i].option) && spec->count < GAMES_MAX_OPTIONS) {
            spec->keys[spec->count] = games_span_of(format_1_defaults[i].option);
            spec->values[spec->count++] = games_span_of(format_1_defaults[i].value);
        }
    }
}
