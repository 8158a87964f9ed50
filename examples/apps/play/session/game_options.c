#include "game_options.h"

#include "play/terminal/keyboard.h"
#include "shared/inputs/loaded_games.h"
#include "shared/system/seed.h"

#include <games/rules.h>

enum { MAX_OPTIONS = 16, MAX_PACE = 60000 };

static void choose_game(game_options *game, const char *operand)
{
    const games_rules *const *loaded = loaded_games();
    if (game->plays_any && operand != NULL)
        set_spec(&game->spec, operand);
    else if (game->plays_any && game->resume == NULL && loaded[0] != NULL && loaded[1] == NULL)
        game->spec.name = loaded[0]->name;
}

static void settle_game(game_options *game, const char *seed, const char *pace,
                        const char *const *settings)
{
    static const char *const opponents[] = {HUMAN_NAMES, COMPUTER_NAMES, NULL};
    bool computer = game->vs != NULL ? flag_choice("vs", game->vs, opponents) : game->level != NULL;
    refuse_together("seats", game->seats, "level", game->level);
    refuse_together("vs", game->vs, "seats", game->seats);
    refuse_together("vs human", computer ? NULL : game->vs, "level", game->level);
    refuse_together("option", settings[0], "resume", game->resume);
    game->usual_seats = computer ? "human,computer" : game->vs != NULL ? "human,human" : NULL;
    game->seed = seed != NULL ? flag_number("seed", seed, 0, UINT64_MAX) : secure_seed();
    game->pace = pace != NULL ? (int)flag_number("pace", pace, 0, MAX_PACE) : -1;
    for (int i = 0; i < MAX_OPTIONS && settings[i] != NULL; i++)
        set_named_option(&game->spec, settings[i]);
    games_option option;
    for (size_t i = 0; games_catalog_option(game->spec.name, i, NULL, &option) == GAMES_OK; i++)
        game->names_a_secret |= option.secret && has_option(&game->spec, option.name);
}

static void finish_help(void *context, const char *operand)
{
    game_options *game = context;
    choose_game(game, operand);
    describe_options(&game->spec, HELP_COLUMN);
}

int read_game_options(const program *self, int argc, char **argv, game_options *game)
{
    const char *seed = NULL, *pace = NULL, *settings[MAX_OPTIONS] = {NULL};
    const flag flags[] = {
        {"option", "NAME=VALUE", "set an option of the game; repeatable",
         "régler une option du jeu ; répétable", settings, MAX_OPTIONS},
        {"seats", "A,B,...",
         "who plays each seat: human, random, normal, hard, search, perfect or a program",
         "qui joue à chaque place : human, random, normal, hard, search, perfect ou un programme",
         &game->seats, 0},
        {"level", "LEVEL",
         "how the computer plays: random, normal (default), hard, search, perfect or a program",
         "niveau de l'ordinateur : random, normal (défaut), hard, search, perfect ou un programme",
         &game->level, 0},
        program_flag(),
        move_time_flag(),
        start_time_flag(),
        {"pace", "MS", "the pause before each move of the computer; any key skips ahead",
         "la pause avant chaque coup de l'ordinateur ; toute touche accélère", &pace, 0},
        {"resume", "FILE", "go on with a saved game", "reprendre une partie enregistrée",
         &game->resume, 0},
        {"seed", "N", "make chance repeatable", "rendre le hasard reproductible", &seed, 0},
        {0}};
    game->command = argv[0];
    open_input();
    int operand =
        read_options(self, argc, argv, &(common_flags){flags, &game->lang, finish_help, game});
    choose_game(game, argv[operand]);
    settle_game(game, seed, pace, settings);
    return operand;
}

const char *console_name(const game_options *game)
{
    return game->plays_any ? "play" : console_of(game->spec.name);
}
