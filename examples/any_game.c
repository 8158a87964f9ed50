/* Plays any game from its spec: you have seat 0, and a bot has the others. */
#include <games/games.h>

#include <stdio.h>
#include <time.h>

static games_status ask(const games_state *state, games_action *action)
{
    char text[8192];
    games_state_text(state, 0, text, sizeof text);
    printf("\n%s> ", text);
    if (fgets(text, sizeof text, stdin) == NULL)
        return GAMES_ERR_GAME_OVER;
    return games_action_parse(state, text, action);
}

int main(int argc, char **argv)
{
    games_error error;
    games_state *state = games_state_new(argc > 1 ? argv[1] : "ttt", (uint64_t)time(NULL), &error);
    if (state == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    games_bot *bot = games_bot_new("normal", NULL);
    for (int seat; (seat = games_state_to_move(state)) != GAMES_NOBODY && !feof(stdin);) {
        games_action action;
        games_status status = seat == 0 ? ask(state, &action)
                                        : games_bot_choose(bot, state, (uint64_t)clock(), &action);
        if (status == GAMES_OK)
            status = games_state_apply(state, action);
        if (status != GAMES_OK)
            puts(games_status_message(status));
    }
    printf("Your score: %g\n", games_state_score(state, 0));
    games_bot_free(bot);
    games_state_free(state);
    return 0;
}
