/* In every game, a name or a number is refused or stands for a move whose name reads back. */
#include "laws.h"

#include <stdlib.h>
#include <string.h>

static void check_action(const games_state *state, games_action action)
{
    TEXT_OF(name, games_action_name, state, action);
    games_action parsed = GAMES_NO_ACTION;
    games_status status = games_state_check(state, action);
    if (name_length > 0)
        REQUIRE(games_action_parse(state, name, &parsed) == GAMES_OK && parsed == action);
    else
        REQUIRE(status != GAMES_OK);
    games_state *next = games_state_clone(state, NULL);
    REQUIRE(games_state_apply(next, action) == status);
    REQUIRE(games_state_equal(next, state) == (status != GAMES_OK));
    games_state_free(next);
    free(name);
}

static void check_name(const games_state *state, const char *name)
{
    games_action action = GAMES_NO_ACTION;
    if (games_action_parse(state, name, &action) != GAMES_OK) {
        REQUIRE(action == GAMES_NO_ACTION);
        return;
    }
    REQUIRE(games_action_name(state, action, NULL, 0) > 0);
    check_action(state, action);
}

static void check_typed_names(const char *name)
{
    char text[32];
    bang_card card, same_card;
    if (bang_card_parse(name, &card) == GAMES_OK) {
        bang_card_name(card, text, sizeof text);
        REQUIRE(bang_card_parse(text, &same_card) == GAMES_OK);
        REQUIRE(memcmp(&card, &same_card, sizeof card) == 0);
    }
    bs_coord cell, same_cell;
    if (bs_coord_parse(name, &cell) == GAMES_OK) {
        bs_coord_name(cell, text, sizeof text);
        REQUIRE(bs_coord_parse(text, &same_cell) == GAMES_OK && bs_coord_equal(cell, same_cell));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *name = as_string(data, size);
    uint32_t number = 0;
    for (size_t i = 0; i < size && i < sizeof number; i++)
        number = number << 8 | data[i];
    for (size_t game = 0; games_default_spec(game) != NULL; game++) {
        games_state *state = games_state_new(games_default_spec(game), size, NULL);
        games_state_playout(state, size, size % 16);
        check_name(state, name);
        check_action(state, (games_action)number);
        games_state_free(state);
    }
    check_typed_names(name);
    free(name);
    return 0;
}
