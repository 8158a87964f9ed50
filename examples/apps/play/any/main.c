/* games-play: any game at a terminal, in the library's words. */
#include "menu.h"

#include "shared/inputs/loaded_games.h"

#include <games/rules.h>

#include <strings.h>

static void list_games(void)
{
    games_voice *voice = require(new_voice(language()));
    say_line(TR("Name one of these games, or load another with --game FILE:",
                "Indiquez un de ces jeux, ou chargez-en un autre par --game FICHIER :"));
    games_entry game;
    for (size_t i = 0; games_catalog_game(i, voice, &game) == GAMES_OK; i++)
        say_columns(COMMAND_COLUMN, game.name, game.help);
    games_voice_free(voice);
}

/* With this hook, the first person gets a hand-over too: any game may deal secrets at its start. */
static void introduce(const session *game, int seat)
{
    if (games_state_players(game->state) > 1 && (game->people == 1 || !game->has_no_secrets))
        say(TR("You are %s.\n", "Vous êtes %s.\n"), player_name(game, seat).text);
}

static bool has_secrets(const games_state *state)
{
    return state->rules->resample != NULL && !bang_game_is_open(bang_game_from_const_state(state));
}

int main(int argc, char **argv)
{
    game_options options = {.plays_any = true};
    const flag flags[] = {
        game_flag(),
        {"vs", "WHO", "who plays every seat but the first: computer (default) or human",
         "qui joue aux places après la première : computer (défaut) ou human", &options.vs, 0},
        {0}};
    const program self = {"games-play", "[SPEC]",
                          "Play any game. SPEC is a game, such as ttt or 'nim(heaps=3;4;5)'. "
                          "Without it, play the only game that was loaded, or list the games.",
                          "Jouer à tout jeu. SPEC est un jeu, comme ttt ou 'nim(heaps=3;4;5)'. "
                          "Sans lui, jouer au seul jeu chargé, ou donner la liste des jeux.",
                          flags};
    if (read_game_options(&self, argc, argv, &options) < argc - 1)
        fail(EXIT_BAD_USAGE, TR("name one game", "indiquez un seul jeu"));
    if (options.resume != NULL && *options.spec.given.text != '\0')
        fail(EXIT_BAD_USAGE, TR("a spec with options does not go with --resume",
                                "un jeu avec des options ne va pas avec --resume"));
    if (options.resume == NULL && options.spec.name == NULL) {
        list_games();
        return finish_output();
    }
    if (options.resume == NULL && options.usual_seats == NULL)
        options.usual_seats = "human,computer";

    const game_hooks hooks = {.ask = ask_from_menu,
                              .help = explain_menu,
                              .hint = menu_entry,
                              .introduce = introduce,
                              .pace = 400,
                              .most_bot_moves = 10000};
    games_state *start = options.resume == NULL ? start_game(&options.spec, options.seed) : NULL;
    session game = session_open(start, &options, &hooks);
    const char *found = games_state_game(game.state);
    if (options.spec.name != NULL && strcasecmp(options.spec.name, found) != 0)
        fail(EXIT_BAD_DATA, TR("%s: this is a game of %s", "%s : c'est une partie de %s"),
             options.resume, found);
    game.has_no_secrets = !has_secrets(game.state);
    session_run(&game);
    return finish_output();
}
