#include "engine/catalog.h"

#include "engine/options.h"
#include "text/error.h"

#include <games/state.h>

extern const games_rules ttt_rules, hangman_rules, bs_rules, bang_rules, mnk_rules;

static const games_rules *const built_in[] = {&ttt_rules, &hangman_rules, &bs_rules, &bang_rules,
                                              &mnk_rules};

const games_rules *games_game_at(const games_rules *const *own, size_t index)
{
    if (index < COUNT_OF(built_in))
        return built_in[index];
    for (index -= COUNT_OF(built_in); own != NULL && *own != NULL; own++)
        if (index-- == 0)
            return *own;
    return NULL;
}

const games_rules *games_game_named(const games_rules *const *own, games_span name)
{
    const games_rules *rules;
    for (size_t i = 0; (rules = games_game_at(own, i)) != NULL; i++)
        if (games_span_is(name, rules->name))
            break;
    return rules;
}

const char *games_default_spec(size_t index)
{
    return index < COUNT_OF(built_in) ? built_in[index]->shortcuts->default_spec : NULL;
}

static games_status refuse_name(const games_rules *const *own, games_span name, games_error *error)
{
    const char *names[COUNT_OF(built_in) + GAMES_MAX_OWN_GAMES];
    size_t count = 0;
    for (const games_rules *rules; (rules = games_game_at(own, count)) != NULL;)
        names[count++] = rules->name;
    games_choose(name, names, count, &(int){0}, GAMES_ERR_UNKNOWN_NAME, "error.unknown_game", "",
                 error);
    return GAMES_ERR_UNKNOWN_NAME;
}

games_status games_catalog_read(const games_rules *const *own, games_span spec_text,
                                games_format format, const games_rules **rules,
                                games_setting *settings, games_error *error)
{
    games_spec spec;
    TRY(games_spec_parse(&spec, spec_text, error));
    if ((*rules = games_game_named(own, spec.name)) == NULL)
        return refuse_name(own, spec.name, error);
    games_add_old_defaults(&spec, format);
    return games_options_read(games_options_of(*rules), &spec, settings, error);
}

size_t games_spec_upgrade(const char *spec, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_setting settings[GAMES_MAX_OPTIONS];
    const games_rules *rules;
    if (spec == NULL || games_catalog_read(NULL, games_span_of(spec), GAMES_FORMAT_1, &rules,
                                           settings, NULL) != GAMES_OK)
        return 0;
    games_write(&out, rules->name);
    games_options_write(games_options_of(rules), settings, true, &out);
    return out.length;
}
