#include "engine/options.h"

#include "text/error.h"

#include <string.h>

static const char *const booleans[] = {"false", "true"};

static bool read_number(const games_option_rule *option, games_span text, int *number)
{
    uint64_t value;
    if (!games_span_number(text, (uint64_t)option->max, &value) || (int)value < option->min)
        return false;
    *number = (int)value;
    return true;
}

static games_status refuse_number(const games_option_rule *option, const char *key, games_span text,
                                  games_error *error)
{
    return FAIL(error, GAMES_ERR_OPTION_VALUE, key, WORDS("option", option->name),
                NUMBER("min", option->min), NUMBER("max", option->max), EXCERPT("found", text));
}

static games_status refuse_count(const games_option_rule *option, bool is_empty, games_error *error)
{
    games_status status = option->quirks == NULL ? GAMES_ERR_OPTION_VALUE
                          : is_empty             ? option->quirks->if_no_items
                                                 : option->quirks->if_too_many_items;
    return FAIL(error, status, "error.option_items", WORDS("option", option->name),
                NUMBER("max", GAMES_MAX_LIST), REASON(status));
}

static games_status read_list(const games_option_rule *option, games_span rest,
                              games_setting *setting, games_error *error)
{
    if (rest.length == 0)
        return refuse_count(option, true, error);
    for (bool more = true; more;) {
        games_span item;
        int number;
        more = games_span_split(&rest, ';', &item);
        if (!read_number(option, games_span_trim(item), &number))
            return refuse_number(option, "error.option_list", item, error);
        if (setting->number == GAMES_MAX_LIST)
            return refuse_count(option, false, error);
        setting->items[setting->number++] = (uint8_t)number;
    }
    return GAMES_OK;
}

static games_status read_value(const games_option_rule *option, games_span text,
                               games_setting *setting, games_error *error)
{
    bool is_boolean = option->type == GAMES_OPTION_BOOL;
    switch (option->type) {
    case GAMES_OPTION_INT:
        return read_number(option, text, &setting->number)
                   ? GAMES_OK
                   : refuse_number(option, "error.option_number", text, error);
    case GAMES_OPTION_LIST:
        return read_list(option, text, setting, error);
    case GAMES_OPTION_WORD:
        setting->word = text;
        return GAMES_OK;
    default:
        return games_choose(text, is_boolean ? booleans : option->values,
                            is_boolean ? COUNT_OF(booleans) : option->value_count, &setting->number,
                            GAMES_ERR_OPTION_VALUE, "error.unknown_value", option->name, error);
    }
}

bool games_option_takes(const games_option_rule *option, const char *value)
{
    return read_value(option, games_span_of(value), &(games_setting){0}, NULL) == GAMES_OK;
}

size_t games_options_longest(games_options options)
{
    size_t length = strlen(")");
    for (size_t i = 0; i < options.count; i++) {
        const games_option_rule *option = &options.descriptors[i];
        bool is_list = option->type == GAMES_OPTION_LIST;
        length += strlen(option->name) + strlen(",=") +
                  (is_list ? GAMES_MAX_LIST * strlen("255;") : GAMES_MAX_IDENTIFIER);
    }
    return length;
}

/* Puts each value of the spec at the index of its option. */
static games_status sort_values(games_options options, const games_spec *spec, games_span *given,
                                games_error *error)
{
    const char *names[GAMES_MAX_OPTIONS] = {NULL};
    for (size_t i = 0; i < options.count; i++)
        names[i] = options.descriptors[i].name;
    for (size_t i = 0; i < spec->count; i++) {
        int index = 0;
        TRY(games_choose(spec->keys[i], names, options.count, &index, GAMES_ERR_UNKNOWN_OPTION,
                         options.count > 0 ? "error.unknown_option" : "error.no_options", "",
                         error));
        if (given[index].text != NULL)
            return FAIL(error, GAMES_ERR_SYNTAX, "error.option_twice",
                        EXCERPT("option", spec->keys[i]));
        given[index] = spec->values[i];
    }
    return GAMES_OK;
}

games_status games_options_read(games_options options, const games_spec *spec,
                                games_setting *settings, games_error *error)
{
    games_span given[GAMES_MAX_OPTIONS] = {{NULL, 0}};
    TRY(sort_values(options, spec, given, error));
    for (size_t i = 0; i < options.count; i++) {
        const games_option_rule *option = &options.descriptors[i];
        settings[i] = (games_setting){0};
        if (given[i].text != NULL)
            TRY(read_value(option, given[i], &settings[i], error));
        else if (option->default_value[0] != '\0')
            read_value(option, games_span_of(option->default_value), &settings[i], NULL);
    }
    return GAMES_OK;
}

static void write_value(const games_option_rule *option, const games_setting *setting,
                        games_writer *out)
{
    if (option->type == GAMES_OPTION_INT) {
        games_write_number(out, setting->number);
    } else if (option->type == GAMES_OPTION_WORD) {
        games_write_bytes(out, setting->word.text, setting->word.length);
    } else if (option->type == GAMES_OPTION_LIST) {
        for (int i = 0; i < setting->number; i++) {
            if (i > 0)
                games_write_char(out, ';');
            games_write_number(out, setting->items[i]);
        }
    } else {
        games_write(
            out, (option->type == GAMES_OPTION_BOOL ? booleans : option->values)[setting->number]);
    }
}

void games_options_write(games_options options, const games_setting *settings, bool with_secrets,
                         games_writer *out)
{
    char separator = '(';
    for (size_t i = 0; i < options.count; i++) {
        const games_option_rule *option = &options.descriptors[i];
        if (games_is_secret(option) && (!with_secrets || settings[i].word.text == NULL))
            continue;
        games_write_char(out, separator);
        games_write(out, option->name);
        games_write_char(out, '=');
        write_value(option, &settings[i], out);
        separator = ',';
    }
    if (separator == ',')
        games_write_char(out, ')');
}
