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

static void check_index(const games_state *state, int32_t index)
{
    games_action action;
    int32_t again;
    if (games_index_to_action(state, index, &action) == GAMES_OK)
        REQUIRE(games_action_to_index(state, action, &again) == GAMES_OK && again == index);
}

static void check_in_game(const char *spec, const char *name, uint32_t number, size_t seed)
{
    games_state *state = games_state_new(spec, seed, NULL);
    games_state_playout(state, seed, seed % 16);
    check_name(state, name);
    check_action(state, (games_action)number);
    check_index(state, (int32_t)number);
    games_state_free(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *name = as_string(data, size);
    uint32_t number = 0;
    for (size_t i = 0; i < size && i < sizeof number; i++)
        number = number << 8 | data[i];
    for (size_t game = 0; games_default_spec(game) != NULL; game++)
        check_in_game(games_default_spec(game), name, number, size);
    check_in_game("mnk(width=7,height=6,line=4,gravity=true)", name, number, size);
    check_in_game("battleship(fleet=3;1,touching=false,again=true)", name, number, size);
    check_in_game("bang(players=3,dodge_city=true)", name, number, size);
    check_typed_names(name);
    free(name);
    return 0;
}
