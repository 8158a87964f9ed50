/* The catalogue tells the truth about what specs take. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>
#include <jansson.h>

#include <string.h>

static bool is_taken(bool of_bot, const char *owner, const char *option, const char *value)
{
    const char *spec = formatted("%s(%s=%s)", owner, option, value);
    games_error error;
    if (of_bot)
        games_bot_free(games_bot_new(spec, &error));
    else
        games_state_free(games_state_new(spec, 1, &error));
    /* A value may be in range, and still clash with another option's default. */
    return error.status == GAMES_OK || error.status == GAMES_ERR_FLEET_TOO_BIG ||
           strstr(error.message, "the longer side") != NULL;
}

static void check_option(bool of_bot, const char *owner, games_option option)
{
    if (*option.default_value != '\0')
        cr_expect(is_taken(of_bot, owner, option.name, option.default_value), "%s", option.name);
    if (option.type == GAMES_OPTION_INT || option.type == GAMES_OPTION_LIST) {
        const long long edges[] = {option.min - 1LL, option.min, option.max, option.max + 1LL};
        for (int i = 0; i < 4; i++)
            cr_expect_eq(is_taken(of_bot, owner, option.name, formatted("%lld", edges[i])),
                         i == 1 || i == 2, "%s(%s=%lld)", owner, option.name, edges[i]);
    }
    if (option.type == GAMES_OPTION_LIST) {
        const char *most = "1";
        for (int i = 1; i < option.max_items; i++)
            most = formatted("%s;1", most);
        cr_expect(is_taken(of_bot, owner, option.name, most));
        cr_expect_not(is_taken(of_bot, owner, option.name, formatted("%s;1", most)));
    }
    games_entry value;
    size_t values = 0;
    for (; games_catalog_value(owner, option.name, values, NULL, &value) == GAMES_OK; values++)
        cr_expect(is_taken(of_bot, owner, option.name, value.name), "%s", value.name);
    cr_expect_eq(values > 1, option.type == GAMES_OPTION_CHOICE, "%s", option.name);
    cr_expect_not(is_taken(of_bot, owner, option.name, "?"), "%s", option.name);
}

Test(catalog, gives_the_ranges_and_values_that_specs_take)
{
    games_entry entry;
    games_option option;
    int options = 0;
    for (int of_bot = 0; of_bot < 2; of_bot++)
        for (size_t i = 0;
             (of_bot ? games_catalog_bot : games_catalog_game)(i, NULL, &entry) == GAMES_OK; i++)
            for (size_t k = 0; games_catalog_option(entry.name, k, NULL, &option) == GAMES_OK;
                 k++, options++)
                check_option(of_bot, entry.name, option);
    cr_assert_geq(options, 14);
}

Test(catalog, gives_the_defaults_that_a_bare_name_has)
{
    games_entry game;
    games_option option;
    for (size_t i = 0; games_catalog_game(i, NULL, &game) == GAMES_OK; i++) {
        games_state *usual = state_from_spec(games_default_spec(i), 1);
        char spec[256];
        games_state_spec(usual, spec, sizeof spec);
        cr_expect_str_eq(spec, games_default_spec(i));
        cr_expect_eq(game.players, games_state_players(usual));
        for (size_t k = 0; games_catalog_option(game.name, k, NULL, &option) == GAMES_OK; k++) {
            if (*option.default_value == '\0')
                continue;
            games_state *given = state_from_spec(
                formatted("%s(%s=%s)", game.name, option.name, option.default_value), 1);
            cr_expect(games_state_equal(given, usual), "%s", option.name);
            games_state_free(given);
        }
        games_state_free(usual);
    }
}

static void require_words(json_t *entry)
{
    static const char *const fields[] = {"name", "title", "help"};
    for (int i = 0; i < 3; i++) {
        const char *text = json_string_value(json_object_get(entry, fields[i]));
        cr_assert(text != NULL && *text != '\0' && strstr(text, "<?>") == NULL, "%s", fields[i]);
    }
}

Test(catalog, as_json_has_words_for_everything_in_every_language)
{
    static char text[1 << 16];
    for (size_t lang = 0; games_language(lang) != NULL; lang++) {
        games_catalog_json(voice_of(games_language(lang)), text, sizeof text);
        assert_lacks(text, "<?>");
        json_t *catalog = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
        json_t *entries = json_object_get(catalog, "games"), *entry, *option;
        cr_assert_geq(json_array_size(entries), 4);
        cr_assert_eq(json_array_size(json_object_get(catalog, "bots")), 5);
        json_array_extend(entries, json_object_get(catalog, "bots"));
        for (size_t i = 0; (entry = json_array_get(entries, i)) != NULL; i++) {
            require_words(entry);
            json_t *options = json_object_get(entry, "options");
            for (size_t k = 0; (option = json_array_get(options, k)) != NULL; k++)
                require_words(option);
        }
        json_decref(catalog);
    }
    assert_contains(text, "\"secret\":true");
}

Test(catalog, an_owner_or_an_option_that_it_lacks_is_called_unknown)
{
    games_option option;
    games_entry value;
    assert_status(games_catalog_option("chess", 0, NULL, &option), GAMES_ERR_UNKNOWN_NAME);
    assert_status(games_catalog_value("hangman", "colour", 0, NULL, &value),
                  GAMES_ERR_UNKNOWN_OPTION);
}
