/* Hangman, on a hangman_t. The word is the argument, or else one of the built-in list. */
#include <games/games.h>

#include <stdio.h>
#include <time.h>

int main(int argc, char **argv)
{
    games_error error;
    hangman_t *game = argc > 1 ? hangman_new_with_word(argv[1], HANGMAN_DEFAULT_TRIES, &error)
                               : hangman_new(hangman_dict_builtin("en"), HANGMAN_NORMAL,
                                             HANGMAN_DEFAULT_TRIES, (uint64_t)time(NULL), &error);
    if (game == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    char text[256], pattern[128];
    while (!hangman_is_over(game)) {
        hangman_gallows(game, text, sizeof text);
        hangman_pattern(game, pattern, sizeof pattern);
        printf("%s%s\nTries left: %d. A letter? ", text, pattern, hangman_tries_left(game));
        if (fgets(text, sizeof text, stdin) == NULL)
            break;
        games_status status = hangman_apply(game, text);
        if (status != GAMES_OK)
            puts(games_status_message(status));
    }
    games_state_verdict(hangman_as_state(game), 0, NULL, text, sizeof text);
    printf("\n%s\n", text);
    hangman_free(game);
    return 0;
}
