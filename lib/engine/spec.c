#include "engine/spec.h"

#include "text/error.h"

static games_status add_option(games_spec *spec, games_span option, games_error *error)
{
    games_span value = option;
    games_span key;
    if (!games_span_split(&value, '=', &key))
        return FAIL(error, GAMES_ERR_SYNTAX, "error.spec_pair", EXCERPT("found", option));
    if (spec->count == GAMES_MAX_OPTIONS)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.spec_options",
                    NUMBER("max", GAMES_MAX_OPTIONS));
    spec->keys[spec->count] = games_span_trim(key);
    spec->values[spec->count++] = games_span_trim(value);
    return GAMES_OK;
}

games_status games_spec_parse(games_spec *spec, games_span text, games_error *error)
{
    *spec = (games_spec){0};
    if (text.length > GAMES_MAX_SPEC)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.spec_bytes", NUMBER("max", GAMES_MAX_SPEC));
    bool has_options = games_span_split(&text, '(', &spec->name);
    spec->name = games_span_trim(spec->name);
    if (!has_options)
        return GAMES_OK;
    games_span options;
    if (!games_span_split(&text, ')', &options) || games_span_trim(text).length > 0)
        return FAIL(error, GAMES_ERR_SYNTAX, "error.spec_end");
    for (bool more = games_span_trim(options).length > 0; more;) {
        games_span option;
        more = games_span_split(&options, ',', &option);
        TRY(add_option(spec, option, error));
    }
    return GAMES_OK;
}
