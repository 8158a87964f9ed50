#include "deals.h"

#include "games/bang/engine/legal.h"
#include "games/bang/setup/start.h"

#include <stdlib.h>
#include <string.h>

void deal_a_game(bang_game *game, games_rng *rng)
{
    static const int tables[] = {3, 4, 5, 5, 5, 5, 5, 5, 6, 7};
    bang_setup setup;
    if (bang_setup_init(&setup, tables[games_rng_below(rng, COUNT_OF(tables))], NULL) != GAMES_OK)
        abort();
    setup.ending = BANG_ENDING_DEATH; /* The committed numbers come from these deals. */
    setup.dodge_city = games_rng_below(rng, 5) < 2;
    memset(game, 0, sizeof *game);
    if (bang_begin(game, &setup, games_rng_next(rng), NULL, NULL) != GAMES_OK)
        abort();
}

bool goes_on(const bang_game *game)
{
    return !games_is_over(&game->base) && game->base.moves < MOVE_CAP;
}

games_action random_move(const bang_game *game, games_rng *rng)
{
    games_action legal[GAMES_MAX_LEGAL];
    return legal[games_rng_below(rng, (uint32_t)bang_legal(&game->base, legal, GAMES_MAX_LEGAL))];
}
