#include "core/spec.h"

#include "core/choices.h"
#include "core/error.h"

static games_status add_option(games_spec *spec, games_span option, games_error *error)
{
    games_span value = option;
    games_span key;
    if (!games_span_split(&value, '=', &key))
        return games_fail(error, GAMES_ERR_SYNTAX, "Expected key=value, found '%.*s'",
                          SPAN_SHOWN(option));
    if (spec->count == GAMES_MAX_OPTIONS)
        return games_fail(error, GAMES_ERR_TOO_LARGE, "A spec has at most %d options",
                          GAMES_MAX_OPTIONS);
    spec->keys[spec->count] = games_span_trim(key);
    spec->values[spec->count++] = games_span_trim(value);
    return GAMES_OK;
}

games_status games_spec_parse(games_spec *spec, games_span text, games_error *error)
{
    *spec = (games_spec){0};
    if (text.length > GAMES_MAX_SPEC)
        return games_fail(error, GAMES_ERR_TOO_LARGE, "A spec has at most %d bytes",
                          GAMES_MAX_SPEC);
    bool has_options = games_span_split(&text, '(', &spec->name);
    spec->name = games_span_trim(spec->name);
    if (!has_options)
        return GAMES_OK;
    games_span options;
    if (!games_span_split(&text, ')', &options) || games_span_trim(text).length > 0)
        return games_fail(error, GAMES_ERR_SYNTAX, "A spec's options must end with ')'");
    for (bool more = games_span_trim(options).length > 0; more;) {
        games_span option;
        more = games_span_split(&options, ',', &option);
        TRY(add_option(spec, option, error));
    }
    return GAMES_OK;
}

games_status games_spec_choose(games_span word, const char *what, const char *const *names,
                               size_t count, int *index, games_status status, games_error *error)
{
    int found = games_span_find(word, names, count);
    if (found >= 0) {
        *index = found;
        return GAMES_OK;
    }
    char message[sizeof error->message];
    games_writer out = games_writer_on(message, sizeof message);
    games_write_format(&out, "Unknown %s '", what);
    games_write_shown(&out, word);
    games_write(&out, "'; known: ");
    games_write_choices(&out, word, names, count);
    games_fail(error, status, "%s", message);
    return status;
}

games_status games_spec_allow(const games_spec *spec, const char *const *keys, size_t count,
                              games_error *error)
{
    uint32_t given = 0;
    for (size_t i = 0; i < spec->count; i++) {
        int key = 0;
        TRY(games_spec_choose(spec->keys[i], "option", keys, count, &key, GAMES_ERR_UNKNOWN_OPTION,
                              error));
        if (given >> key & 1)
            return games_fail(error, GAMES_ERR_SYNTAX, "The option '%s' is given twice", keys[key]);
        given |= 1U << key;
    }
    return GAMES_OK;
}

bool games_spec_value(const games_spec *spec, const char *key, games_span *value)
{
    for (size_t i = 0; i < spec->count; i++) {
        if (games_span_is(spec->keys[i], key)) {
            *value = spec->values[i];
            return true;
        }
    }
    return false;
}

games_status games_spec_int(const games_spec *spec, const char *key, int least, int most,
                            int *value, games_error *error)
{
    games_span text;
    uint64_t number;
    if (!games_spec_value(spec, key, &text))
        return GAMES_OK;
    if (!games_span_number(text, (uint64_t)most, &number) || (int)number < least)
        return games_fail(error, GAMES_ERR_OPTION_VALUE,
                          "'%s' must be a number from %d to %d, not '%.*s'", key, least, most,
                          SPAN_SHOWN(text));
    *value = (int)number;
    return GAMES_OK;
}

games_status games_spec_choice(const games_spec *spec, const char *key, const char *const *names,
                               size_t count, int *value, games_error *error)
{
    games_span text;
    if (!games_spec_value(spec, key, &text))
        return GAMES_OK;
    char what[64];
    games_writer out = games_writer_on(what, sizeof what);
    games_write_format(&out, "%s value", key);
    return games_spec_choose(text, what, names, count, value, GAMES_ERR_OPTION_VALUE, error);
}

games_status games_spec_bool(const games_spec *spec, const char *key, bool *value,
                             games_error *error)
{
    static const char *const names[] = {"false", "true"};
    int index = *value;
    TRY(games_spec_choice(spec, key, names, COUNT_OF(names), &index, error));
    *value = index == 1;
    return GAMES_OK;
}
