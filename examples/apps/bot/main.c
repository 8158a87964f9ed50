/* games-bot: a built-in bot as a program, which reads views and writes moves. */
#include "shared/flags/options.h"
#include "shared/inputs/loaded_games.h"
#include "shared/inputs/records.h"
#include "shared/system/files.h"
#include "shared/system/seed.h"
#include "shared/text/fail.h"

#include <stdio.h>

/* A loaded game's snapshot is the raw bytes of its state, which no input may set. */
static bool may_be_snapshot(const char *view)
{
    static const char key[] = "\"snapshot\"";
    for (const char *at = view; (at = strstr(at, key)) != NULL;) {
        at += strlen(key);
        if (at[strspn(at, " \t\r")] == ':')
            return true;
    }
    /* The key might be spelt with escapes, which no view has for a letter. */
    for (const char *at = view; (at = strchr(at, '\\')) != NULL && at[1] != '\0'; at += 2)
        if (after_prefix(at, "\\u006") != NULL || after_prefix(at, "\\u007") != NULL)
            return true;
    return false;
}

static games_state *read_view(const char *view, size_t size, size_t line, uint64_t seed)
{
    games_error error;
    bool is_snapshot = may_be_snapshot(view);
    games_state *state =
        games_state_from_json_among(is_snapshot ? NULL : loaded_games(), view, size, seed, &error);
    if (state != NULL)
        return state;
    bool lacks_game =
        error.status == GAMES_ERR_UNKNOWN_NAME && strstr(error.message, "spec") != NULL;
    fail(EXIT_BAD_DATA, "standard input: line %zu: %s%s", line, error.message,
         !lacks_game   ? ""
         : is_snapshot ? ". Of a game from outside, only views are read, and no snapshot"
                       : ". Load its game with --game FILE");
}

static void answer(games_bot *bot, const char *view, size_t size, size_t line, uint64_t seed)
{
    /* The last view of a game that was cut short is not a valid position. */
    if (strstr(view, "\"over\":true") != NULL)
        return;
    games_state *state = read_view(view, size, line, derived_seed(seed, 2 * line));
    if (games_state_to_move(state) != GAMES_NOBODY) {
        games_action action;
        if (games_bot_speed(bot, state) == GAMES_SPEED_REFUSED)
            fail(EXIT_BAD_DATA, "standard input: line %zu: %s", line,
                 games_status_message(GAMES_ERR_UNSOLVABLE));
        require_ok(games_bot_choose(bot, state, derived_seed(seed, 2 * line + 1), &action));
        puts(move_name(state, action).text);
        finish_output();
    }
    games_state_free(state);
}

int main(int argc, char **argv)
{
    const char *given = NULL;
    const flag flags[] = {
        {"seed", "N", "repeat the same choices (default: at random)", NULL, &given, 0},
        game_flag(),
        {0}};
    const program self = {"games-bot", "[BOT]",
                          "Read a JSON view on each line, and answer with a move. BOT is random, "
                          "normal (default), hard, search or perfect; hard and search take "
                          "'(simulations=N)'.",
                          NULL, flags};
    int operand = read_options(&self, argc, argv, NULL);
    if (operand < argc - 1)
        fail(EXIT_BAD_USAGE, "name one bot");
    /* With a fixed default, every copy of this program would place the same fleet. */
    uint64_t seed = given != NULL ? flag_number("seed", given, 0, UINT64_MAX) : secure_seed();
    games_error error;
    games_bot *bot = games_bot_new(operand < argc ? argv[operand] : "normal", &error);
    if (bot == NULL)
        fail_with(EXIT_BAD_USAGE, NULL, &error);
    static char view[GAMES_MAX_JSON + 2]; /* One byte more than the library takes. */
    for (size_t line = 1, size; read_input_line(view, sizeof view, &size); line++)
        answer(bot, view, size, line, seed);
    games_bot_free(bot);
    return finish_output();
}
