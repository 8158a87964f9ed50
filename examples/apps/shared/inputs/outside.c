#include "outside.h"

#include "loaded_games.h"

#include <string.h>

const games_rules *loaded_game_named(const char *name)
{
    const games_rules *const *each = loaded_games();
    while (*each != NULL && strcmp((*each)->name, name) != 0)
        each++;
    return *each;
}

bool is_from_outside(const games_state *state)
{
    return loaded_game_named(games_state_game(state)) != NULL;
}
