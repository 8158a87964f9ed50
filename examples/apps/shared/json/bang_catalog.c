#include "bang_catalog.h"

#include "fields.h"

#include <games/games.h>

static json_t *title_and_help(const char *title, const char *help)
{
    return json_pack("{ssss}", "title", title, "help", help);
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

json_t *bang_catalog(const char *lang)
{
    return json_pack("{si si so so so}", "min_players", BANG_MIN_PLAYERS_NO_SHERIFF, "max_players",
                     BANG_MAX_PLAYERS, "cards", cards(lang), "characters", characters(lang),
                     "roles", roles(lang));
}
