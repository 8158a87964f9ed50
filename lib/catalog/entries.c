/* The games, the bots and their options, joined to their words. */
#include <games/words.h>

#include "bots/levels.h"
#include "engine/catalog.h"
#include "engine/voice.h"

#include <games/state.h>

/* What has options: a game or a bot. */
typedef struct holder {
    games_key key; /* What the keys of its words start with. */
    games_options options;
} holder;

static holder game_at(size_t index)
{
    return (holder){games_key_of("%s", games_catalog[index]->name), *games_catalog[index]->options};
}

static holder bot_at(size_t index)
{
    return (holder){games_key_of("common.bot.%s", games_level_names[index]),
                    games_level_options[index]};
}

static games_status find_owner(const char *name, holder *found)
{
    if (name == NULL)
        return GAMES_ERR_ARGUMENT;
    for (size_t i = 0; games_default_spec(i) != NULL; i++) {
        if (games_span_is(games_span_of(name), games_catalog[i]->name)) {
            *found = game_at(i);
            return GAMES_OK;
        }
    }
    int level = games_span_find(games_span_of(name), games_level_names, GAMES_LEVELS);
    if (level < 0)
        return GAMES_ERR_UNKNOWN_NAME;
    *found = bot_at((size_t)level);
    return GAMES_OK;
}

static games_entry entry_of(const char *name, const char *key, const games_voice *voice)
{
    const games_phrasebook *book = games_voice_book(voice);
    return (games_entry){name, games_words(book, KEY("%s.title", key)),
                         games_words(book, KEY("%s.help", key)), 0};
}

games_status games_catalog_game(size_t index, const games_voice *voice, games_entry *game)
{
    if (games_default_spec(index) == NULL || game == NULL)
        return GAMES_ERR_ARGUMENT;
    *game = entry_of(games_catalog[index]->name, game_at(index).key.text, voice);
    game->players = games_catalog[index]->usual_players;
    return GAMES_OK;
}

games_status games_catalog_bot(size_t index, const games_voice *voice, games_entry *bot)
{
    if (index >= GAMES_LEVELS || bot == NULL)
        return GAMES_ERR_ARGUMENT;
    *bot = entry_of(games_level_names[index], bot_at(index).key.text, voice);
    return GAMES_OK;
}

games_status games_catalog_option(const char *owner, size_t index, const games_voice *voice,
                                  games_option *option)
{
    holder found;
    TRY(find_owner(owner, &found));
    if (index >= found.options.count || option == NULL)
        return GAMES_ERR_ARGUMENT;
    const games_descriptor *from = &found.options.descriptors[index];
    games_entry words =
        entry_of(from->name, KEY("%s.option.%s", found.key.text, from->name), voice);
    *option = (games_option){.name = words.name,
                             .title = words.title,
                             .help = words.help,
                             .type = from->type,
                             .default_value = from->default_value,
                             .min = from->min,
                             .max = from->max,
                             .max_items = from->type == GAMES_OPTION_LIST ? GAMES_MAX_ITEMS : 0,
                             .secret = from->secret};
    return GAMES_OK;
}

games_status games_catalog_value(const char *owner, const char *option, size_t index,
                                 const games_voice *voice, games_entry *value)
{
    holder found;
    TRY(find_owner(owner, &found));
    if (option == NULL || value == NULL)
        return GAMES_ERR_ARGUMENT;
    for (size_t i = 0; i < found.options.count; i++) {
        const games_descriptor *from = &found.options.descriptors[i];
        if (!games_span_is(games_span_of(option), from->name))
            continue;
        if (index >= from->value_count)
            return GAMES_ERR_ARGUMENT;
        const char *name = from->values[index];
        games_key key = games_key_of("%s.option.%s.value.%s", found.key.text, from->name, name);
        *value = (games_entry){name, games_words(games_voice_book(voice), key.text), "", 0};
        return GAMES_OK;
    }
    return GAMES_ERR_UNKNOWN_OPTION;
}
