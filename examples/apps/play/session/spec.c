#include "spec.h"

#include "shared/inputs/loaded_games.h"
#include "shared/text/fail.h"
#include "shared/text/fold.h"
#include "shared/text/language.h"
#include "shared/text/output.h"
#include "shared/text/safe_text.h"

/* In the program's language, with the loaded games. */
static const games_voice *catalogue(void)
{
    static games_voice *voice;
    if (voice == NULL)
        voice = require(new_voice(language()));
    return voice;
}

void set_spec(game_spec *spec, const char *text)
{
    static phrase name;
    text += strspn(text, " \t");
    const char *open = strchr(text, '('), *close = strrchr(text, ')');
    name = phrase_of("%.*s", (int)strcspn(text, "( \t"), text);
    spec->name = name.text;
    games_error error;
    games_state *sample = new_game(text, 0, &error);
    /* Values that do not go together yet may do so with those of `--option`. */
    if (sample == NULL && (error.status != GAMES_ERR_OPTION_VALUE || open == NULL || close == NULL))
        fail_to_start(NULL, &error);
    games_state_free(sample);
    if (open != NULL)
        spec->given = phrase_of("%.*s", (int)(close - open - 1), open + 1);
}

static void swap_separators(char *list, char from, char to)
{
    while ((list = strchr(list, from)) != NULL)
        *list = to;
}

void set_named_option(game_spec *spec, const char *setting)
{
    /* A list is typed with commas, which in a spec would start another option. */
    safe_text plain = safe(setting);
    swap_separators(plain.text, ',', ';');
    if (strchr(plain.text, '=') == NULL || strchr(plain.text, ')') != NULL)
        fail(EXIT_BAD_USAGE,
             TR("expected an option as NAME=VALUE, not '%s'",
                "une option s'écrit NOM=VALEUR, pas « %s »"),
             setting);
    append(&spec->given, "%s%s", *spec->given.text != '\0' ? "," : "", plain.text);
}

void set_option(game_spec *spec, const char *name, const char *value)
{
    if (value != NULL)
        set_named_option(spec, phrase_of("%s=%s", name, value).text);
}

void set_size(game_spec *spec, const char *size, int max_side)
{
    if (size == NULL)
        return;
    int length = (int)strcspn(size, "xX");
    if (size[length] == '\0')
        fail(EXIT_BAD_USAGE,
             TR("--size takes a size from 1x1 to %dx%d, not '%s'",
                "--size attend une taille de 1x1 à %dx%d, pas « %s »"),
             max_side, max_side, size);
    set_option(spec, "width", phrase_of("%.*s", length, size).text);
    set_option(spec, "height", size + length + 1);
}

static bool find_setting(const char *list, const char *name, phrase *value)
{
    while (list != NULL && *list != '\0') {
        const char *equals = strchr(list, '='), *end = list + strcspn(list, ",");
        if (equals != NULL && is_one_of(fold_until(list, equals).text, name)) {
            if (value != NULL)
                *value = phrase_of("%.*s", (int)(end - equals - 1), equals + 1);
            return true;
        }
        list = end + (*end == ',');
    }
    return false;
}

bool has_option(const game_spec *spec, const char *name)
{
    return find_setting(spec->given.text, name, NULL);
}

/* The language of hangman's words follows the program's. */
static bool find_usual(const game_spec *spec, const char *name, phrase *value)
{
    return find_setting(spec->usual, name, value) ||
           (is_one_of(spec->name, "hangman") &&
            find_setting(phrase_of("lang=%s", language()).text, name, value));
}

phrase spec_text(const game_spec *spec)
{
    game_spec whole = *spec;
    games_option option;
    phrase value;
    for (size_t i = 0; games_catalog_option(spec->name, i, catalogue(), &option) == GAMES_OK; i++)
        if (!has_option(spec, option.name) && find_usual(spec, option.name, &value))
            set_option(&whole, option.name, value.text);
    return phrase_of("%s(%s)", spec->name, whole.given.text);
}

games_state *start_game(const game_spec *spec, uint64_t seed)
{
    games_error error;
    games_state *state = new_game(spec_text(spec).text, seed, &error);
    if (state == NULL)
        fail_to_start(NULL, &error);
    return state;
}

const char *console_of(const char *game)
{
    return strcmp(game, "mnk") == 0 ? "ttt" : game;
}

games_entry game_entry(const char *name, const games_voice *voice)
{
    games_entry entry = {name, name, "", 0};
    for (size_t i = 0; games_catalog_game(i, voice, &entry) == GAMES_OK; i++)
        if (strcmp(entry.name, name) == 0)
            break;
    return entry;
}

static phrase values_of(const char *game, const games_option *option)
{
    if (option->type == GAMES_OPTION_INT || option->type == GAMES_OPTION_LIST)
        return phrase_of("%d..%d%s", option->min, option->max,
                         option->type == GAMES_OPTION_LIST ? ",..." : "");
    if (option->type != GAMES_OPTION_CHOICE)
        return phrase_of("%s",
                         option->type == GAMES_OPTION_BOOL ? "true|false" : TR("WORD", "MOT"));
    phrase list = {""};
    games_entry value;
    for (size_t i = 0; games_catalog_value(game, option->name, i, catalogue(), &value) == GAMES_OK;
         i++)
        append(&list, "%s%s", i > 0 ? "|" : "", value.name);
    return list;
}

void describe_options(const game_spec *spec, int column)
{
    games_option option;
    for (size_t i = 0; games_catalog_option(spec->name, i, catalogue(), &option) == GAMES_OK; i++) {
        if (i == 0)
            say_line(TR("\nFor --option:", "\nPour --option :"));
        phrase usual = phrase_of("%s", option.default_value), help = phrase_of("%s", option.help);
        find_usual(spec, option.name, &usual);
        swap_separators(usual.text, ';', ',');
        if (*usual.text != '\0')
            append(&help, TR(" Default: %s.", " Défaut : %s."), usual.text);
        say_columns(column,
                    phrase_of("%s=%s", option.name, values_of(spec->name, &option).text).text,
                    help.text);
    }
}
