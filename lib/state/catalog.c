#include "state/catalog.h"

#include "core/error.h"
#include "core/events.h"
#include "core/spec.h"

#include <games/state.h>

#include <stdlib.h>

extern const games_ops ttt_ops, hangman_ops, bs_ops, bang_ops;

const games_ops *const games_catalog[] = {
    [GAMES_TTT] = &ttt_ops,
    [GAMES_HANGMAN] = &hangman_ops,
    [GAMES_BATTLESHIP] = &bs_ops,
    [GAMES_BANG] = &bang_ops,
};

const char *games_default_spec(size_t index)
{
    return index < COUNT_OF(games_catalog) ? games_catalog[index]->default_spec : NULL;
}

static games_status find_game(games_span name, int *game, games_error *error)
{
    const char *names[COUNT_OF(games_catalog)];
    for (size_t i = 0; i < COUNT_OF(names); i++)
        names[i] = games_catalog[i]->name;
    return games_spec_choose(name, "game", names, COUNT_OF(names), game, GAMES_ERR_UNKNOWN_NAME,
                             error);
}

games_state *games_catalog_start(games_span spec_text, uint64_t seed, games_lines *setup,
                                 games_events *events, games_error *error)
{
    games_spec spec;
    int game = 0;
    if (games_spec_parse(&spec, spec_text, error) != GAMES_OK ||
        find_game(spec.name, &game, error) != GAMES_OK)
        return NULL;
    games_state *state = games_allocate(games_catalog[game]->size, error);
    if (state == NULL)
        return NULL;
    games_source source = {&spec, seed, setup};
    games_status status = games_catalog[game]->start(state, &source, events, error);
    if (status == GAMES_OK && events != NULL && events->out_of_memory)
        status = games_report(error, GAMES_ERR_MEMORY);
    if (status == GAMES_OK)
        return state;
    free(state);
    return NULL;
}

games_state *games_state_new(const char *spec, uint64_t seed, games_error *error)
{
    if (spec == NULL) {
        games_report(error, GAMES_ERR_ARGUMENT);
        return NULL;
    }
    games_lines no_setup = {games_span_of(""), 0};
    return games_catalog_start(games_span_of(spec), seed, &no_setup, NULL, error);
}
