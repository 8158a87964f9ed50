/* What a front end needs before any game. */
#include "routes.h"

#include "table/tables/guests.h"
#include "table/words/words.h"

#include <string.h>

static json_t *title_and_help(const char *title, const char *help)
{
    return json_pack("{ssss}", "title", title, "help", help);
}

/* The server takes a smaller budget than the library does. */
static void limit_budgets(const json_t *bots)
{
    for (size_t i = 0; i < json_array_size(bots); i++) {
        const json_t *options = json_object_get(json_array_get(bots, i), "options");
        for (size_t j = 0; j < json_array_size(options); j++) {
            const json_t *option = json_array_get(options, j);
            if (strcmp(json_string_value(json_object_get(option, "name")), "simulations") == 0)
                json_integer_set(json_object_get(option, "max"), MAX_SIMULATIONS);
        }
    }
}

static json_t *cards(const char *lang)
{
    json_t *all = json_object();
    for (bang_kind kind = 1; bang_kind_name(kind) != NULL; kind++) {
        json_t *card = title_and_help(bang_kind_title(kind, lang), bang_kind_help(kind, lang));
        card = with_field(card, "blue", json_boolean(bang_kind_is_blue(kind)));
        card = with_field(card, "green", json_boolean(bang_kind_is_green(kind)));
        card = with_field(card, "range", json_integer(bang_kind_range(kind)));
        all = with_field(all, bang_kind_name(kind), card);
    }
    return all;
}

static json_t *characters(const char *lang)
{
    json_t *all = json_object();
    for (bang_character who = 1; bang_character_name(who) != NULL; who++)
        all = with_field(
            all, bang_character_name(who),
            title_and_help(bang_character_title(who, lang), bang_character_help(who, lang)));
    return all;
}

static json_t *roles(const char *lang)
{
    json_t *all = json_object();
    for (bang_role role = 1; bang_role_name(role) != NULL; role++)
        all = with_field(all, bang_role_name(role),
                         title_and_help(bang_role_title(role, lang), bang_role_help(role, lang)));
    return all;
}

response get_catalog(const visit *call)
{
    const char *lang = language_of(call->asked);
    json_t *bang = json_pack("{si si so so so}", "min_players", BANG_MIN_PLAYERS_NO_SHERIFF,
                             "max_players", BANG_MAX_PLAYERS, "cards", cards(lang), "characters",
                             characters(lang), "roles", roles(lang));
    json_t *catalog = catalog_words(lang);
    json_t *bots = with_guests(json_incref(json_object_get(catalog, "bots")), lang);
    limit_budgets(bots);
    json_decref(bots);
    return respond_json(
        200, json_pack("{ss so so}", "version", games_version(), "catalog", catalog, "bang", bang));
}
