#include "bot_games.h"

#include "games/bang/engine/engine.h"

#include <games/games.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SEED = 3000000, MOST_MOVES = 5000 };

/* The lone `hard` is there to watch the others, so a small budget will do. */
static const char *const viewer_specs[LINE_UPS] = {"hard", "normal", "hard(simulations=60)"};

static games_state *deal(long number, games_rng *rng)
{
    static const int tables[TABLES] = {3, 4, 4, 4, 5, 5, 6, 7};
    char spec[64];
    snprintf(spec, sizeof spec, "bang(players=%d,dodge_city=%s,open=%s)", tables[number % TABLES],
             number % 3 == 0 ? "true" : "false", number % 7 < 2 ? "true" : "false");
    return games_state_new(spec, games_rng_next(rng), NULL);
}

void play_bot_game(long number, line_up bots, bot_game *played)
{
    games_rng rng = {FIRST_SEED + (uint64_t)number};
    games_state *state = deal(number, &rng);
    games_bot *viewer = games_bot_new(viewer_specs[bots], NULL);
    games_bot *other = games_bot_new("normal", NULL);
    if (state == NULL || viewer == NULL || other == NULL)
        abort();
    bang_game *game = (bang_game *)state;
    memcpy(&played->start, game, sizeof *game);
    played->count = 0;
    played->viewers =
        bots == ONE_HARD ? BANG_BIT(games_rng_below(&rng, state->players)) : game->living;
    games_action move;
    while (!games_is_over(state) && state->moves < MOST_MOVES) {
        games_bot *bot = BANG_HAS(played->viewers, state->to_move) ? viewer : other;
        if (games_bot_choose(bot, state, games_rng_next(&rng), &move) != GAMES_OK)
            abort();
        if (played->count < MOVE_CAP)
            played->moves[played->count++] = move;
        bang_apply_legal(game, move);
    }
    played->winners = game->winners;
    games_bot_free(viewer);
    games_bot_free(other);
    games_state_free(state);
}
