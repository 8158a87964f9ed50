#include "engine/new.h"

#include "engine/catalog.h"
#include "engine/validate.h"
#include "text/error.h"
#include "text/name.h"

#include <games/state.h>

#include <stdlib.h>

games_state *games_new_state(games_source source, games_events *events)
{
    games_state *state = games_allocate(games_size_of(source.rules), source.error);
    if (state != NULL && games_begin(state, source, events) == GAMES_OK &&
        games_validate_state(state, source.error) == GAMES_OK)
        return state;
    free(state);
    return NULL;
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

games_state *games_new_from_spec(const games_rules *const *own, const char *spec,
                                 const char *const *names, size_t count, games_source source)
{
    games_setting settings[GAMES_MAX_OPTIONS];
    games_error *error = source.error;
    source.settings = settings;
    if (spec == NULL)
        games_report(error, GAMES_ERR_ARGUMENT);
    if (spec == NULL || games_rules_validate(own, error) != GAMES_OK ||
        take_names(source.names, names, count, error) != GAMES_OK ||
        games_catalog_read(own, games_span_of(spec), GAMES_FORMAT, &source.rules, settings,
                           error) != GAMES_OK)
        return NULL;
    games_state *state = games_new_state(source, NULL);
    if (state == NULL || count <= (size_t)state->players)
        return state;
    FAIL(error, GAMES_ERR_ARGUMENT, "error.too_many_names", NUMBER("count", count),
         NUMBER("max", state->players));
    free(state);
    return NULL;
}

games_state *games_state_new_among(const games_rules *const *own, const char *spec, uint64_t seed,
                                   const char *const *names, size_t count, games_error *error)
{
    return games_new_from_spec(own, spec, names, count,
                               (games_source){.seed = seed, .error = error});
}

games_state *games_state_new_with_names(const char *spec, uint64_t seed, const char *const *names,
                                        size_t count, games_error *error)
{
    return games_state_new_among(NULL, spec, seed, names, count, error);
}

games_state *games_state_new(const char *spec, uint64_t seed, games_error *error)
{
    return games_state_new_among(NULL, spec, seed, NULL, 0, error);
}
