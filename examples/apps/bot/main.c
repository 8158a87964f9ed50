/* games-bot: a built-in bot as a program, which reads views and writes moves. */
#include "shared/flags/options.h"
#include "shared/inputs/records.h"
#include "shared/system/files.h"
#include "shared/system/seed.h"
#include "shared/text/fail.h"

#include <stdio.h>

static void answer(games_bot *bot, const char *view, size_t size, size_t line, uint64_t seed)
{
    /* The last view of a game that was cut short is not a valid position. */
    if (strstr(view, "\"over\":true") != NULL)
        return;
    games_error error;
    games_state *state = games_state_from_json(view, size, derived_seed(seed, 2 * line), &error);
    if (state == NULL)
        fail(EXIT_BAD_DATA, "standard input: line %zu: %s", line, error.message);
    if (games_state_to_move(state) != GAMES_NOBODY) {
        games_action action;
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
        {"seed", "N", "repeat the same choices (default: at random)", NULL, &given, 0}, {0}};
    const program self = {"games-bot", "[BOT]",
                          "Read a JSON view on each line, and answer with a move. BOT is random, "
                          "normal (default), hard or 'hard(simulations=N)'.",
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
