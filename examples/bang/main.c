/* games-bang: Bang! at a terminal. */
#include "bang_console.h"

#include "console/fail.h"

#include <string.h>

/* Who plays unless `--seats` says so; NULL for people, or for those of a saved game. */
static const char *default_seats(const table_options *table, const game_options *options,
                                 const char *vs)
{
    if (vs != NULL)
        return vs_computer(vs, options) ? "human,computer" : "human";
    bool seated = table->players != NULL || table->names != NULL || options->seats != NULL ||
                  options->resume != NULL;
    return options->level != NULL || !seated ? "human,computer" : NULL;
}

int main(int argc, char **argv)
{
    table_options table = {0};
    const char *vs = NULL;
    const flag flags[] = {
        {"players", "N", "seat 4 to 7 people at this terminal",
         "installer 4 à 7 personnes à ce terminal", &table.players, 0},
        {"names", "A,B,C,D", "the same, with their names", "de même, avec leurs noms", &table.names,
         0},
        {"vs", "WHO", "who plays every seat but the first: human or computer",
         "qui joue aux places après la première : human ou computer", &vs, 0},
        {"open", NULL, "show every hand and role, and allow undo",
         "montrer les mains et les rôles, et permettre d'annuler", &table.open, 0},
        {"deck", "FILE",
         "deal from a table with the columns kind, rank and suit (240 cards and 1 MiB at most)",
         "distribuer les cartes d'un tableau aux colonnes kind, rank et suit (240 cartes et 1 Mio "
         "au plus)",
         &table.deck, 0},
        {0}};
    const program self = {
        "games-bang", NULL, "Play Bang! With no option, you face four computer players.",
        "Jouer à Bang! Sans option, vous affrontez quatre joueurs artificiels.", flags};
    game_options options;
    read_options(&self, argc, argv, &options);
    refuse_together("players", table.players, "resume", options.resume);
    refuse_together("names", table.names, "resume", options.resume);
    refuse_together("deck", table.deck, "resume", options.resume);
    refuse_together("open", table.open, "resume", options.resume);

    const char *seats = default_seats(&table, &options, vs);
    table.against_computer = seats != NULL && strchr(seats, ',') != NULL;
    bang_game *start = options.resume == NULL ? deal_game(&table, &options) : NULL;
    play_game(bang_game_as_const_state(start), &options, seats);
    bang_game_free(start);
    return finish_output();
}
