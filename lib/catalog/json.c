/* The catalogue as JSON. */
#include <games/words.h>

#include "json/write.h"

static void write_values(const char *owner, const char *option, bool titles,
                         const games_voice *voice, games_writer *out)
{
    games_entry value;
    games_json_array(out, titles ? "value_titles" : "values");
    for (size_t i = 0; games_catalog_value(owner, option, i, voice, &value) == GAMES_OK; i++)
        games_json_string(out, NULL, titles ? value.title : value.name);
    games_json_end_array(out);
}

static void begin_entry(games_entry entry, games_writer *out)
{
    games_json_object(out, NULL);
    games_json_string(out, "name", entry.name);
    games_json_string(out, "title", entry.title);
    games_json_string(out, "help", entry.help);
}

static void write_options(const char *owner, const games_voice *voice, games_writer *out)
{
    static const char *const types[] = {[GAMES_OPTION_INT] = "int",
                                        [GAMES_OPTION_BOOL] = "bool",
                                        [GAMES_OPTION_CHOICE] = "choice",
                                        [GAMES_OPTION_LIST] = "list",
                                        [GAMES_OPTION_WORD] = "word"};
    games_option option;
    games_json_array(out, "options");
    for (size_t i = 0; games_catalog_option(owner, i, voice, &option) == GAMES_OK; i++) {
        begin_entry((games_entry){option.name, option.title, option.help, 0}, out);
        games_json_string(out, "type", types[option.type]);
        games_json_string(out, "default", option.default_value);
        if (option.max > 0) {
            games_json_int(out, "min", option.min);
            games_json_int(out, "max", option.max);
        }
        if (option.type == GAMES_OPTION_LIST)
            games_json_int(out, "max_items", option.max_items);
        if (option.type == GAMES_OPTION_CHOICE) {
            write_values(owner, option.name, false, voice, out);
            write_values(owner, option.name, true, voice, out);
        }
        if (option.secret)
            games_json_bool(out, "secret", true);
        games_json_end_object(out);
    }
    games_json_end_array(out);
}

size_t games_catalog_json(const games_voice *voice, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_entry entry;
    games_json_object(&out, NULL);
    games_json_array(&out, "games");
    for (size_t i = 0; games_catalog_game(i, voice, &entry) == GAMES_OK; i++) {
        begin_entry(entry, &out);
        games_json_int(&out, "players", entry.players);
        write_options(entry.name, voice, &out);
        games_json_end_object(&out);
    }
    games_json_end_array(&out);
    games_json_array(&out, "bots");
    for (size_t i = 0; games_catalog_bot(i, voice, &entry) == GAMES_OK; i++) {
        begin_entry(entry, &out);
        write_options(entry.name, voice, &out);
        games_json_end_object(&out);
    }
    games_json_end_array(&out);
    games_json_end_object(&out);
    return out.length;
}
