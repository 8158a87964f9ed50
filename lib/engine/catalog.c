#include "engine/catalog.h"

#include "engine/events.h"
#include "engine/options.h"
#include "text/error.h"
#include "text/name.h"

#include <games/state.h>

#include <stdlib.h>

EACH_GAME(DECLARE_PART, ops)

const games_ops *const games_catalog[] = {EACH_GAME(LIST_PART, ops)};

const char *games_default_spec(size_t index)
{
    return index < COUNT_OF(games_catalog) ? games_catalog[index]->default_spec : NULL;
}

static games_status find_game(games_span name, int *game, games_error *error)
{
    const char *names[COUNT_OF(games_catalog)];
    for (size_t i = 0; i < COUNT_OF(names); i++)
        names[i] = games_catalog[i]->name;
    return games_choose(name, names, COUNT_OF(names), game, GAMES_ERR_UNKNOWN_NAME,
                        "error.unknown_game", "", error);
}

games_status games_catalog_read(games_span spec_text, games_format format, const games_ops **ops,
                                games_setting *settings, games_error *error)
{
    games_spec spec;
    int game = 0;
    TRY(games_spec_parse(&spec, spec_text, error));
    TRY(find_game(spec.name, &game, error));
    *ops = games_catalog[game];
    games_add_old_defaults(&spec, format);
    return games_options_read(*(*ops)->options, &spec, settings, error);
}

size_t games_spec_upgrade(const char *spec, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_setting settings[GAMES_MAX_OPTIONS];
    const games_ops *ops;
    if (spec == NULL ||
        games_catalog_read(games_span_of(spec), GAMES_FORMAT_1, &ops, settings, NULL) != GAMES_OK)
        return 0;
    games_write(&out, ops->name);
    games_options_write(*ops->options, settings, &out);
    return out.length;
}

static games_state *start(games_span spec_text, games_format format, games_source source,
                          games_events *events, games_error *error)
{
    games_setting settings[GAMES_MAX_OPTIONS];
    const games_ops *ops;
    if (games_catalog_read(spec_text, format, &ops, settings, error) != GAMES_OK)
        return NULL;
    games_state *state = games_allocate(ops->size, error);
    if (state == NULL)
        return NULL;
    source.settings = settings;
    games_status status = ops->start(state, &source, events, error);
    if (status == GAMES_OK && events != NULL && events->out_of_memory)
        status = games_report(error, GAMES_ERR_MEMORY);
    if (status == GAMES_OK)
        return state;
    free(state);
    return NULL;
}

games_state *games_catalog_start(games_span spec_text, games_format format, uint64_t seed,
                                 games_lines *setup, games_events *events, games_error *error)
{
    const char *no_names[GAMES_MAX_SEATS] = {NULL};
    games_source source = {NULL, seed, no_names, setup, .self_contained = format > GAMES_FORMAT_1};
    return start(spec_text, format, source, events, error);
}

static games_status take_names(const char **taken, const char *const *names, size_t count,
                               games_error *error)
{
    if (names == NULL && count > 0)
        return games_report(error, GAMES_ERR_ARGUMENT);
    for (size_t seat = 0; seat < count && seat < GAMES_MAX_SEATS; seat++) {
        games_name checked;
        games_status status = names[seat] != NULL ? games_name_set(checked, names[seat]) : GAMES_OK;
        if (status != GAMES_OK)
            return FAIL(error, status, "error.seat", NUMBER("seat", seat), REASON(status));
        taken[seat] = names[seat];
    }
    return GAMES_OK;
}

games_state *games_state_new_with_names(const char *spec, uint64_t seed, const char *const *names,
                                        size_t count, games_error *error)
{
    const char *taken[GAMES_MAX_SEATS] = {NULL};
    if (spec == NULL)
        games_report(error, GAMES_ERR_ARGUMENT);
    if (spec == NULL || take_names(taken, names, count, error) != GAMES_OK)
        return NULL;
    games_lines no_setup = {games_span_of(""), 0};
    games_source source = {.seed = seed, .names = taken, .setup = &no_setup};
    games_state *state = start(games_span_of(spec), GAMES_FORMAT, source, NULL, error);
    if (state == NULL || count <= state->players)
        return state;
    FAIL(error, GAMES_ERR_ARGUMENT, "error.too_many_names", NUMBER("count", count),
         NUMBER("max", state->players));
    free(state);
    return NULL;
}

games_state *games_state_new(const char *spec, uint64_t seed, games_error *error)
{
    return games_state_new_with_names(spec, seed, NULL, 0, error);
}
