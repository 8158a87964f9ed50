/* What a program writes is a move exactly when it is one line, blank ones aside, that names a legal
 * one. Anything else is its own fault, told in words that are safe to print. Its last view says
 * "over". */
#include "fuzz/mocks/mock_child.h"
#include "laws.h"

#include "shared/programs/bot_process.h"

#include <stdlib.h>
#include <string.h>

static bool is_blank(uint8_t byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

static games_action move_named(const games_state *state, const uint8_t *data, size_t size)
{
    for (; size > 0 && is_blank(*data); size--)
        data++;
    const uint8_t *end = memchr(data, '\n', size);
    if (end == NULL)
        return GAMES_NO_ACTION;
    for (const uint8_t *rest = end; rest < data + size; rest++)
        if (!is_blank(*rest))
            return GAMES_NO_ACTION;
    size = (size_t)(end - data) - (end[-1] == '\r');
    char *name = as_string(data, size);
    games_action action;
    bool legal = strlen(name) == size && games_action_parse(state, name, &action) == GAMES_OK &&
                 games_state_check(state, action) == GAMES_OK;
    free(name);
    return legal ? action : GAMES_NO_ACTION;
}

static void check_answer(const games_state *state, const uint8_t *data, size_t size)
{
    bot_process bot = {.program = &(bot_program){"mock", "", 1000, 0}};
    games_action action = GAMES_NO_ACTION, meant = move_named(state, data, size);
    bot_fault fault = ask_bot(&bot, state, &action);
    /* What one read does not take in may be heard only at the next call. */
    if (size <= MAX_ANSWER)
        REQUIRE(fault == BOT_OK ? action == meant : meant == GAMES_NO_ACTION);
    REQUIRE(fault == BOT_OK || fault == BOT_CRASH || fault == BOT_FLOOD ||
            fault == BOT_ILLEGAL_MOVE);
    REQUIRE((fault == BOT_OK) == (bot.fault_text[0] == '\0'));
    check_printable(bot.fault_text, false);
    send_last_view(&bot, state, 0, 0);
    check_json(bot.view);
    REQUIRE(strstr(bot.view, "\"over\":true") != NULL);
    close_bot(&bot);
    check_printable(bot.fault_text, false);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mock_children_write(data, size);
    for (size_t game = 0; games_default_spec(game) != NULL; game++) {
        games_state *state = games_state_new(games_default_spec(game), size, NULL);
        check_answer(state, data, size);
        games_state_free(state);
    }
    return 0;
}
