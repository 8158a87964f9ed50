/* A state from a view or a snapshot. A game reads the fields that it needs. Then the state's own
 * view is held against the text, which checks every field that follows from the others. */
#include <games/state.h>

#include "engine/catalog.h"
#include "engine/options.h"
#include "text/error.h"
#include "json/fields.h"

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

static void check_snapshot(games_field view, int viewer)
{
    char version[32];
    games_field snapshot = games_field_at(view, "snapshot");
    games_span found =
        games_field_text(games_field_at(snapshot, "version"), version, sizeof version);
    if (games_field_require(snapshot, viewer == GAMES_EVERYTHING) &&
        strcmp(version, games_version()) != 0)
        view.all->status = FAIL(view.all->error, GAMES_ERR_BAD_VIEW, "error.snapshot_version",
                                EXCERPT("found", found), WORDS("version", games_version()));
}

static games_status match_own_view(const games_state *state, games_field view, int viewer)
{
    if (!games_field_require(games_field_at(view, "viewer"), games_is_viewer(state, viewer)))
        return view.all->status;
    size_t length = games_state_json(state, viewer, NULL, 0);
    char *text = games_allocate(length + 1, view.all->error);
    if (text == NULL)
        return GAMES_ERR_MEMORY;
    games_state_json(state, viewer, text, length + 1);
    games_fields own = {0};
    games_status status = games_json_parse(&own.tree, text, length, view.all->error);
    if (status == GAMES_OK) {
        games_field_match(view, games_fields_root(&own), "spec");
        status = view.all->status;
    }
    free(own.tree.nodes);
    free(text);
    return status;
}

/* A view's spec never holds a secret, and the state would ignore one. */
static bool gives_a_secret(games_options options, const games_setting *settings)
{
    for (size_t i = 0; i < options.count; i++)
        if (options.descriptors[i].secret && settings[i].word.text != NULL)
            return true;
    return false;
}

static games_state *read_state(games_field view, uint64_t seed)
{
    char spec[GAMES_MAX_SPEC + 1];
    games_setting settings[GAMES_MAX_OPTIONS];
    const games_ops *ops = NULL;
    games_field spec_field = games_field_at(view, "spec");
    games_span spec_text = games_field_text(spec_field, spec, sizeof spec);
    /* Only a view of format 1 lacks an option. */
    if (games_field_check(spec_field,
                          games_catalog_read(spec_text, GAMES_FORMAT_1, &ops, settings, NULL)))
        games_field_require(spec_field, !gives_a_secret(*ops->options, settings));
    int viewer = read_viewer(games_field_at(view, "viewer"));
    if (games_field_has(view, "snapshot"))
        check_snapshot(view, viewer);
    games_state *state = games_fields_ok(view) ? games_allocate(ops->size, view.all->error) : NULL;
    if (state == NULL)
        return NULL;
    ops->read_json(state, &(games_source){.settings = settings, .seed = seed}, &view, viewer);
    if (match_own_view(state, view, viewer) == GAMES_OK)
        return state;
    free(state);
    return NULL;
}

games_state *games_state_from_json(const char *json, size_t size, uint64_t seed, games_error *error)
{
    games_fields fields = {.error = error};
    if (json == NULL)
        games_report(error, GAMES_ERR_ARGUMENT);
    if (json == NULL || games_json_parse(&fields.tree, json, size, error) != GAMES_OK)
        return NULL;
    games_state *state = read_state(games_fields_root(&fields), seed);
    free(fields.tree.nodes);
    return state;
}
