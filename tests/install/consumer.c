/* A user's program, built outside the tree by each route: it plays every built-in game to its end,
 * and Nim, whose file .ci/checks/install puts beside this one. */
#include <games/games.h>

#include <stdio.h>

enum { MAX_MOVES = 20000 };

extern const games_rules nim_rules;

static bool plays_to_the_end(const char *spec, games_bot *bot)
{
    const games_rules *own[] = {&nim_rules, NULL};
    games_state *state = games_state_new_among(own, spec, 1, NULL, 0, NULL);
    games_action action;
    for (uint64_t move = 0; move < MAX_MOVES; move++)
        if (games_bot_choose(bot, state, move, &action) != GAMES_OK ||
            games_state_apply(state, action) != GAMES_OK)
            break;
    bool ended = games_state_moves(state) > 0 && games_state_to_move(state) == GAMES_NOBODY;
    games_state_free(state);
    return ended;
}

int main(void)
{
    games_bot *bot = games_bot_new("normal", NULL);
    size_t games = 0;
    while (games_default_spec(games) != NULL && plays_to_the_end(games_default_spec(games), bot))
        games++;
    bool played = games_default_spec(games) == NULL && plays_to_the_end("nim", bot);
    games_bot_free(bot);
    if (played)
        printf("libgames %s played %zu games\n", games_version(), games + 1);
    return !played;
}
