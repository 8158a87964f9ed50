/* games-replay: checks a record of any game, and tells it. */
#include "replay.h"

#include "shared/flags/options.h"

#include <stdlib.h>

static int read_viewer(const char *view, const games_state *state)
{
    if (view == NULL || strcmp(view, "everything") == 0)
        return GAMES_EVERYTHING;
    if (strcmp(view, "spectator") == 0)
        return GAMES_NOBODY;
    return (int)flag_number("view", view, 0, (uint64_t)games_state_players(state) - 1);
}

static void tell(replay *game, bool brief)
{
    games_voice *voice = require(games_voice_new(language(), NULL));
    game->voice = voice;
    for (int seat = 0; seat < seats_of(game); seat++)
        require_ok(games_voice_set_name(voice, seat, games_record_player(game->record, seat)));
    if (game->reviewer != NULL)
        review_game(game);
    tell_game(game, brief);
    if (game->reviewer != NULL)
        list_mistakes(game);
    free(game->reviewed);
    games_voice_free(voice);
}

int main(int argc, char **argv)
{
    const char *json = NULL, *each = NULL, *view = NULL, *until = NULL;
    const char *brief = NULL, *evaluate = NULL;
    const flag flags[] = {
        {"brief", NULL, "tell the story alone, without the positions",
         "ne donner que le récit, sans les positions", &brief, 0},
        {"evaluate", NULL, "give each move's chance and the mistakes; with --json, the values",
         "donner les chances de chaque coup et les erreurs ; avec --json, les valeurs", &evaluate,
         0},
        {"json", NULL, "print only the last position's view, as JSON",
         "n'afficher que la vue de la dernière position, en JSON", &json, 0},
        {"each", NULL, "with --json: print a line for every position, with its events",
         "avec --json : afficher une ligne par position, avec ses événements", &each, 0},
        {"view", "SEAT", "whose view: a seat from 0, spectator, or everything (default)",
         "le point de vue : une place à partir de 0, spectator ou everything (défaut)", &view, 0},
        {"moves", "N", "stop after the first N moves", "s'arrêter après les N premiers coups",
         &until, 0},
        game_flag(),
        {0}};
    const program self = {
        "games-replay", "FILE", "Check a record and tell its game. The file - is standard input.",
        "Vérifier une partie enregistrée, et la raconter. Le fichier - est l'entrée standard.",
        flags};
    int operand = read_options(&self, argc, argv, NULL);
    require_flag("each", each, "json", json);
    refuse_together("brief", brief, "json", json);
    if (operand != argc - 1)
        fail(EXIT_BAD_USAGE, TR("name one record", "indiquez une partie enregistrée"));

    games_record *record = load_record(argv[operand], self.name, NULL);
    replay game = {.record = record,
                   .moves = games_record_moves(record),
                   .viewer = read_viewer(view, games_record_state(record))};
    if (until != NULL)
        game.moves = (size_t)flag_number("moves", until, 0, game.moves);
    advisers bots = {0};
    if (evaluate != NULL)
        game.reviewer = &bots;
    if (json != NULL)
        print_views(&game, each != NULL);
    else
        tell(&game, brief != NULL);
    dismiss_advisers(&bots);
    games_record_free(record);
    return finish_output();
}
