#include "engine/start.h"

#include "base/rng.h"
#include "engine/events.h"
#include "text/error.h"

#include <string.h>

games_status games_fail_in(const games_rules *rules, games_error *error, games_status status,
                           const char *key, const games_slot *slots)
{
    games_phrasebook book = games_book_with(games_book_for(NULL), rules->name, rules->words);
    return games_fail_with(&book, error, status, KEY("%s.%s", rules->name, key), slots);
}

static bool next_line(const games_setup *setup, games_span *line)
{
    return games_lines_next(((const games_source *)setup)->setup, line);
}

static games_status refuse(const games_setup *setup, games_status status, const char *key,
                           const games_slot *slots)
{
    const games_source *source = (const games_source *)setup;
    return games_fail_in(source->rules, source->error, status, key, slots);
}

void games_fill_trailer(games_trailer *trailer, const games_source *source)
{
    trailer->rng = games_rng_seed(source->seed, GAMES_RNG_DEAL);
    trailer->seed = source->seed;
    for (size_t i = 0; i < source->rules->option_count; i++) {
        trailer->options[i].number = source->settings[i].number;
        memcpy(trailer->options[i].items, source->settings[i].items, GAMES_MAX_LIST);
    }
}

games_status games_begin(games_state *state, games_source source, games_events *events)
{
    games_lines no_setup = {{"", 0}, 0};
    source.calls = (games_setup){next_line, refuse};
    source.setup = source.setup != NULL ? source.setup : &no_setup;
    *state = (games_state){.rules = source.rules, .players = 2};
    if (source.rules->shortcuts == NULL)
        games_fill_trailer(games_trailer_of(state), &source);
    games_turn turn = games_turn_for(state, events);
    games_report(source.error, GAMES_OK);
    games_status status =
        source.rules->start(state, &(games_start){source.settings, &turn, &source.calls});
    /* A game may well have assigned its whole struct. */
    state->rules = source.rules;
    if (status != GAMES_OK)
        return source.error != NULL && source.error->status == status
                   ? status
                   : games_report(source.error, status);
    games_span unread;
    if (games_lines_next(source.setup, &unread))
        return FAIL(source.error, GAMES_ERR_SYNTAX, "error.setup_line", EXCERPT("found", unread));
    if (events != NULL && events->out_of_memory)
        return games_report(source.error, GAMES_ERR_MEMORY);
    return GAMES_OK;
}

void games_settings_of(const games_state *state, games_setting *settings)
{
    const games_rules *rules = state->rules;
    const games_trailer *trailer = games_trailer_of(state);
    memset(settings, 0, rules->option_count * sizeof *settings);
    if (trailer == NULL && rules->shortcuts->settings != NULL)
        rules->shortcuts->settings(state, settings);
    for (size_t i = 0; trailer != NULL && i < rules->option_count; i++) {
        settings[i].number = trailer->options[i].number;
        memcpy(settings[i].items, trailer->options[i].items, GAMES_MAX_LIST);
    }
}
