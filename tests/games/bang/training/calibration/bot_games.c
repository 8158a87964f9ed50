#include "bot_games.h"

#include "games/bang/engine/engine.h"

#include <games/games.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SEED = 3000000, MOST_MOVES = 5000 };

void play_bot_game(long number, const char *bot_spec, bot_game *played)
{
    static const int tables[] = {3, 4, 4, 5, 5, 5, 5, 6, 6, 7, 7};
    char spec[64];
    snprintf(spec, sizeof spec, "bang(players=%d,dodge_city=%s,open=%s)",
             tables[number % (long)COUNT_OF(tables)], number % 3 == 0 ? "true" : "false",
             number % 10 == 0 ? "true" : "false");
    games_rng rng = {FIRST_SEED + (uint64_t)number};
    games_state *state = games_state_new(spec, games_rng_next(&rng), NULL);
    games_bot *bot = games_bot_new(bot_spec, NULL);
    if (state == NULL || bot == NULL)
        abort();
    bang_game *game = (bang_game *)state;
    memcpy(&played->start, game, sizeof *game);
    played->count = 0;
    games_action move;
    while (game->base.moves < MOST_MOVES &&
           games_bot_choose(bot, state, games_rng_next(&rng), &move) == GAMES_OK) {
        if (played->count < MOVE_CAP)
            played->moves[played->count++] = move;
        bang_apply_legal(game, move);
    }
    played->winners = game->winners;
    games_bot_free(bot);
    games_state_free(state);
}
