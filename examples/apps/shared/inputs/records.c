#include "records.h"

#include "loaded_games.h"
#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/language.h"

#include <stdlib.h>
#include <strings.h>

/* Most texts fit the first buffer, and so are written only once. */
enum { USUAL_SIZE = 65536 };

#define RETURN_TEXT_OF(call, ...)                                                                  \
    char *text = malloc(USUAL_SIZE);                                                               \
    size_t size = call(__VA_ARGS__, text, USUAL_SIZE) + 1;                                         \
    if (text == NULL || size <= USUAL_SIZE)                                                        \
        return text;                                                                               \
    free(text);                                                                                    \
    text = malloc(size);                                                                           \
    call(__VA_ARGS__, text, size);                                                                 \
    return text

char *record_as_text(const games_record *record)
{
    RETURN_TEXT_OF(games_record_text, record);
}

char *view_as_json(const games_state *state, int viewer)
{
    RETURN_TEXT_OF(games_state_json, state, viewer);
}

char *view_as_text(const games_state *state, int viewer, const games_voice *voice)
{
    RETURN_TEXT_OF(games_state_overview, state, viewer, voice);
}

char *events_as_json(const games_events *events, size_t first, int viewer)
{
    RETURN_TEXT_OF(games_events_json, events, first, viewer);
}

char *beliefs_as_json(games_bot *bot, const games_state *state, int viewer, uint64_t seed)
{
    RETURN_TEXT_OF(games_bot_beliefs, bot, state, viewer, seed);
}

phrase move_name(const games_state *state, games_action action)
{
    phrase name = {""};
    APPEND_FROM(&name, games_action_name, state, action);
    return name;
}

bool lacks_its_game(const char *text, const games_error *error)
{
    for (int line = 1; line < error->line && *text != '\0'; text++)
        line += *text == '\n';
    text += strspn(text, " \t");
    bool is_at_game = strncasecmp(text, "game", strlen("game")) == 0;
    return error->status == GAMES_ERR_GAME_VERSION ||
           (error->status == GAMES_ERR_UNKNOWN_NAME && is_at_game);
}

games_record *load_record(const char *path, const char *reader, char **text)
{
    size_t size;
    char *bytes = read_file_or_fail(path, GAMES_MAX_RECORD, &size);
    games_error error;
    games_record *record = games_record_parse_among(loaded_games(), bytes, size, &error);
    if (record == NULL && lacks_its_game(bytes, &error)) {
        free(bytes);
        phrase cause = {""};
        APPEND_FROM(&cause, games_error_text, &error, language());
        fail(EXIT_BAD_DATA,
             TR("%s: %s. Load the game that wrote this record: %s --game FILE",
                "%s : %s. Chargez le jeu qui a écrit cette partie : %s --game FICHIER"),
             path, cause.text, reader);
    }
    if (record != NULL && text != NULL)
        *text = bytes;
    else
        free(bytes);
    if (record == NULL)
        fail_with(EXIT_BAD_DATA, path, &error);
    return record;
}
