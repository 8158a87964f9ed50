/* A state from a view or a snapshot. A game reads the fields that it needs. Then the state's own
 * view is held against the text, which checks every field that follows from the others. */
#include <games/state.h>

#include "engine/catalog.h"
#include "engine/options.h"
#include "engine/validate.h"
#include "items/json.h"
#include "text/error.h"
#include "views/reading.h"
#include "views/snapshot.h"

#include <stdlib.h>
#include <string.h>

static int read_viewer(games_field field)
{
    static const char *const everything[] = {"everything"};
    if (!games_field_is_text(field))
        return games_field_index(field, GAMES_MAX_SEATS);
    games_field_choice(field, everything, 1);
    return GAMES_EVERYTHING;
}

static games_status match_fields(games_field view, const char *own_text, size_t length)
{
    games_fields own = {0};
    TRY(games_json_parse(&own.tree, own_text, length, view.all->error));
    games_field_match(view, games_fields_root(&own), "spec");
    free(own.tree.nodes);
    return view.all->status;
}

/* Most views come back just as they were written, and then no field need be looked at. */
static games_status match_own_view(const games_state *state, int viewer, games_field view,
                                   games_span given)
{
    if (!games_field_require(games_field_at(view, "viewer"), games_is_viewer(state, viewer)))
        return view.all->status;
    /* Its own is seldom longer, so it is seldom written twice. */
    size_t length = given.length;
    char *text = NULL;
    for (size_t size = 0; length >= size; length = games_state_json(state, viewer, text, size)) {
        free(text);
        size = length + 1;
        if ((text = games_allocate(size, view.all->error)) == NULL)
            return GAMES_ERR_MEMORY;
    }
    bool is_same = length == given.length && memcmp(text, given.text, length) == 0;
    games_status status = is_same ? GAMES_OK : match_fields(view, text, length);
    free(text);
    return status;
}

/* A view's spec never holds a secret, and the state would ignore one. */
static bool gives_a_secret(games_options options, const games_setting *settings)
{
    for (size_t i = 0; i < options.count; i++)
        if (games_is_secret(&options.descriptors[i]) && settings[i].word.text != NULL)
            return true;
    return false;
}

static bool read_item(games_reader *in, const char *name, int *values, size_t capacity)
{
    games_reading *reading = (games_reading *)in;
    if (!games_read_item(reading->state, reading->viewer, reading->view, name, values, capacity))
        return games_field_check(games_field_at(reading->view, "game"), GAMES_ERR_BAD_RULES);
    reading->last_item = name;
    return games_fields_ok(reading->view);
}

/* A game that shows items is started, and then given their values. */
static void read_items(games_reading *reading)
{
    games_state *state = reading->state;
    const games_rules *rules = reading->source->rules;
    games_field view = reading->view;
    games_status status = games_begin(state, *reading->source, NULL);
    if (!games_field_check(games_field_at(view, "spec"),
                           status == GAMES_OK ? games_validate_state(state, NULL) : status) ||
        !games_field_require(games_field_at(view, "viewer"),
                             games_is_viewer(state, reading->viewer)))
        return;
    state->moves = (uint64_t)games_field_number(games_field_at(view, "moves"), 0, GAMES_MOST_MOVES);
    state->to_move = games_field_index(games_field_at(view, "to_move"), state->players);
    games_read_items(state, reading->viewer, view);
    if (games_fields_ok(view) && rules->read != NULL) {
        status = rules->read(state, reading->viewer, &reading->calls);
        state->rules = rules;
        games_field_check(games_field_at(view, reading->last_item), status);
    }
    if (games_fields_ok(view))
        games_field_check(games_field_at(view, "game"),
                          games_state_resample(state, reading->viewer, reading->source->seed));
    if (games_fields_ok(view))
        games_field_require(games_field_at(view, "to_move"),
                            games_is_over(state) || games_state_legal(state, NULL, 0) > 0);
}

/* The bytes hold the options too, and the spec must not say otherwise. */
static void read_bytes(games_reading *reading)
{
    games_read_bytes(reading->state, games_field_at(reading->view, "snapshot"));
    if (!games_fields_ok(reading->view))
        return;
    const games_trailer *trailer = games_trailer_of(reading->state);
    for (size_t i = 0; i < reading->source->rules->option_count; i++) {
        const games_setting *said = &reading->source->settings[i];
        games_field_require(games_field_at(reading->view, "spec"),
                            said->number == trailer->options[i].number &&
                                memcmp(said->items, trailer->options[i].items, GAMES_MAX_LIST) ==
                                    0);
    }
}

static void fill_state(games_reading *reading)
{
    const games_rules *rules = reading->state->rules = reading->source->rules;
    if (rules->shortcuts == NULL && games_field_has(reading->view, "snapshot"))
        read_bytes(reading);
    else if (SHORTCUT(rules, has_own_json))
        rules->read(reading->state, reading->viewer, &reading->calls);
    else
        read_items(reading);
}

static games_state *read_state(const games_rules *const *own, games_field view, games_span text,
                               uint64_t seed)
{
    char spec[GAMES_MAX_SPEC + 1];
    games_setting settings[GAMES_MAX_OPTIONS];
    games_source source = {.settings = settings, .seed = seed};
    games_field spec_field = games_field_at(view, "spec");
    games_span spec_text = games_field_text(spec_field, spec, sizeof spec);
    /* Only a view of format 1 lacks an option. */
    if (games_field_check(spec_field, games_catalog_read(own, spec_text, GAMES_FORMAT_1,
                                                         &source.rules, settings, NULL)))
        games_field_require(spec_field, !gives_a_secret(games_options_of(source.rules), settings));
    int viewer = read_viewer(games_field_at(view, "viewer"));
    if (games_field_has(view, "snapshot") &&
        games_field_require(games_field_at(view, "snapshot"), viewer == GAMES_EVERYTHING))
        games_check_snapshot(games_field_at(view, "snapshot"));
    games_state *state =
        games_fields_ok(view) ? games_allocate(games_size_of(source.rules), view.all->error) : NULL;
    if (state == NULL)
        return NULL;
    fill_state(&(games_reading){{read_item}, view, &source, state, viewer, "game"});
    if (match_own_view(state, viewer, view, text) == GAMES_OK)
        return state;
    free(state);
    return NULL;
}

games_state *games_state_from_json_among(const games_rules *const *own, const char *json,
                                         size_t size, uint64_t seed, games_error *error)
{
    games_fields fields = {.error = error};
    if (json == NULL)
        games_report(error, GAMES_ERR_ARGUMENT);
    if (json == NULL || games_rules_validate(own, error) != GAMES_OK ||
        games_json_parse(&fields.tree, json, size, error) != GAMES_OK)
        return NULL;
    games_state *state =
        read_state(own, games_fields_root(&fields), (games_span){json, size}, seed);
    free(fields.tree.nodes);
    return state;
}

games_state *games_state_from_json(const char *json, size_t size, uint64_t seed, games_error *error)
{
    return games_state_from_json_among(NULL, json, size, seed, error);
}
