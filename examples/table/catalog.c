/* What a front end needs before any game. */
#include "routes.h"

/* These take over both values, and give NULL from the first failure on. */
static json_t *with_item(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

static json_t *with_field(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static json_t *explained(const char *title, const char *help)
{
    return json_pack("{ssss}", "title", title, "help", help);
}

static json_t *games(void)
{
    json_t *all = json_array();
    for (size_t i = 0; games_default_spec(i) != NULL; i++)
        all = with_item(all, json_string(games_default_spec(i)));
    return all;
}

static json_t *cards(const char *lang)
{
    json_t *all = json_object();
    for (bang_kind kind = 1; bang_kind_name(kind) != NULL; kind++) {
        json_t *card = explained(bang_kind_title(kind, lang), bang_kind_help(kind, lang));
        card = with_field(card, "blue", json_boolean(bang_kind_is_blue(kind)));
        card = with_field(card, "range", json_integer(bang_kind_range(kind)));
        all = with_field(all, bang_kind_name(kind), card);
    }
    return all;
}

static json_t *characters(const char *lang)
{
    json_t *all = json_object();
    for (bang_character who = 1; bang_character_name(who) != NULL; who++)
        all =
            with_field(all, bang_character_name(who),
                       explained(bang_character_title(who, lang), bang_character_help(who, lang)));
    return all;
}

static json_t *roles(const char *lang)
{
    json_t *all = json_object();
    for (bang_role role = 1; bang_role_name(role) != NULL; role++)
        all = with_field(all, bang_role_name(role),
                         explained(bang_role_title(role, lang), bang_role_help(role, lang)));
    return all;
}

response get_catalog(const visit *call)
{
    const char *lang = wants_french(call->asked) ? "fr" : "en";
    json_t *bang =
        json_pack("{sisisososo}", "min_players", BANG_MIN_PLAYERS, "max_players", BANG_MAX_PLAYERS,
                  "cards", cards(lang), "characters", characters(lang), "roles", roles(lang));
    return respond_json(200, json_pack("{sssos[sss]so}", "version", games_version(), "games",
                                       games(), "bots", "random", "normal", "hard", "bang", bang));
}
