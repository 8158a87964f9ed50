/* The games, the bots and their options, joined to their words. */
#include <games/words.h>

#include "bots/levels.h"
#include "engine/catalog.h"
#include "narration/voice.h"

/* What has options: a game or a bot. */
typedef struct holder {
    games_key key; /* What the keys of its words start with. */
    games_options options;
    games_phrasebook book;
} holder;

static holder game_holder(const games_rules *rules, const games_voice *voice)
{
    return (holder){games_key_of("%s", rules->name), games_options_of(rules),
                    games_book_with(games_voice_book(voice), rules->name, rules->words)};
}

static holder bot_holder(size_t index, const games_voice *voice)
{
    return (holder){games_key_of("common.bot.%s", games_level_names[index]),
                    games_level_options[index], *games_voice_book(voice)};
}

static games_status find_owner(const char *name, const games_voice *voice, holder *found)
{
    if (name == NULL)
        return GAMES_ERR_ARGUMENT;
    const games_rules *rules = games_game_named(games_voice_games(voice), games_span_of(name));
    int level = games_span_find(games_span_of(name), games_level_names, GAMES_LEVELS);
    if (rules == NULL && level < 0)
        return GAMES_ERR_UNKNOWN_NAME;
    *found = rules != NULL ? game_holder(rules, voice) : bot_holder((size_t)level, voice);
    return GAMES_OK;
}

static const char *phrase_or(const holder *owner, const char *key, const char *otherwise)
{
    const char *phrase = games_phrase_text(&owner->book, KEY("%s%s", owner->key.text, key));
    return phrase != NULL ? phrase : otherwise;
}

/* `path` leads from the owner's key to the entry's. */
static games_entry entry_of(const holder *owner, const char *path, const char *name,
                            const char *help)
{
    return (games_entry){name, phrase_or(owner, KEY("%s.title", path), name),
                         phrase_or(owner, KEY("%s.help", path), help != NULL ? help : ""), 0};
}

/* 0 for a game that refuses its own defaults. */
static int usual_players(const games_rules *rules)
{
    games_state_room room = {.bytes = {0}};
    games_setting settings[GAMES_MAX_OPTIONS];
    games_options_read(games_options_of(rules), &(games_spec){.count = 0}, settings, NULL);
    games_status status =
        games_begin(&room.state, (games_source){.rules = rules, .settings = settings}, NULL);
    return status == GAMES_OK ? room.state.players : 0;
}

games_status games_catalog_game(size_t index, const games_voice *voice, games_entry *game)
{
    const games_rules *rules = games_game_at(games_voice_games(voice), index);
    if (rules == NULL || game == NULL)
        return GAMES_ERR_ARGUMENT;
    holder owner = game_holder(rules, voice);
    *game = entry_of(&owner, "", rules->name, rules->help);
    game->players = usual_players(rules);
    return GAMES_OK;
}

games_status games_catalog_bot(size_t index, const games_voice *voice, games_entry *bot)
{
    if (index >= GAMES_LEVELS || bot == NULL)
        return GAMES_ERR_ARGUMENT;
    holder owner = bot_holder(index, voice);
    *bot = entry_of(&owner, "", games_level_names[index], NULL);
    return GAMES_OK;
}

games_status games_catalog_option(const char *owner, size_t index, const games_voice *voice,
                                  games_option *option)
{
    holder found;
    TRY(find_owner(owner, voice, &found));
    if (index >= found.options.count || option == NULL)
        return GAMES_ERR_ARGUMENT;
    const games_option_rule *from = &found.options.descriptors[index];
    games_entry words = entry_of(&found, KEY(".option.%s", from->name), from->name, from->help);
    *option = (games_option){.name = words.name,
                             .title = words.title,
                             .help = words.help,
                             .type = from->type,
                             .default_value = from->default_value,
                             .min = from->min,
                             .max = from->max,
                             .max_items = from->type == GAMES_OPTION_LIST ? GAMES_MAX_LIST : 0,
                             .secret = games_is_secret(from)};
    return GAMES_OK;
}

games_status games_catalog_value(const char *owner, const char *option, size_t index,
                                 const games_voice *voice, games_entry *value)
{
    holder found;
    TRY(find_owner(owner, voice, &found));
    if (option == NULL || value == NULL)
        return GAMES_ERR_ARGUMENT;
    for (size_t i = 0; i < found.options.count; i++) {
        const games_option_rule *from = &found.options.descriptors[i];
        if (!games_span_is(games_span_of(option), from->name))
            continue;
        if (index >= from->value_count)
            return GAMES_ERR_ARGUMENT;
        const char *name = from->values[index];
        *value = (games_entry){
            name, phrase_or(&found, KEY(".option.%s.value.%s", from->name, name), name), "", 0};
        return GAMES_OK;
    }
    return GAMES_ERR_UNKNOWN_OPTION;
}
