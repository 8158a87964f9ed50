/* From the command line to a dealt game. */
#include "bang_console.h"

#include "console/deck.h"
#include "console/encoding.h"
#include "console/fail.h"
#include "console/language.h"
#include "console/reason.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { USUAL_PLAYERS = 5 };

static int count_items(const char *list)
{
    int count = 1;
    for (; *list != '\0'; list++)
        count += *list == ',';
    return count;
}

static int count_players(const table_options *table, const char *seats)
{
    int players = 0;
    if (table->players != NULL)
        players = (int)flag_number("players", table->players, BANG_MIN_PLAYERS, BANG_MAX_PLAYERS);
    int listed = count_items(table->names != NULL ? table->names : seats != NULL ? seats : "");
    if (table->names == NULL && players != 0)
        return players;
    if (table->names == NULL && listed < BANG_MIN_PLAYERS)
        return USUAL_PLAYERS;
    if (listed < BANG_MIN_PLAYERS || listed > BANG_MAX_PLAYERS)
        fail(EXIT_BAD_USAGE,
             TR("--%s must list %d to %d players, not %d",
                "--%s doit compter de %d à %d joueurs, pas %d"),
             table->names != NULL ? "names" : "seats", BANG_MIN_PLAYERS, BANG_MAX_PLAYERS, listed);
    if (players != 0 && players != listed)
        fail(EXIT_BAD_USAGE,
             TR("--players says %d, but --names lists %d",
                "--players indique %d, mais --names en compte %d"),
             players, listed);
    return listed;
}

static void give_names(bang_setup *setup, int players, const char *list)
{
    char names[BANG_MAX_PLAYERS][GAMES_MAX_NAME + 1];
    for (int seat = 0; seat < players; seat++) {
        list += strspn(list, " ");
        int length = (int)strcspn(list, ",");
        const char *next = list + length + 1;
        while (length > 0 && list[length - 1] == ' ')
            length--;
        snprintf(names[seat], sizeof names[seat], "%.*s", length, list);
        list = next;
        if (length == 0)
            fail(EXIT_BAD_USAGE, TR("--names: name %d is empty", "--names : le nom %d est vide"),
                 seat + 1);
        games_status status = length > GAMES_MAX_NAME ? GAMES_ERR_NAME_TOO_LONG
                                                      : bang_setup_name(setup, seat, names[seat]);
        if (status != GAMES_OK)
            fail(EXIT_BAD_USAGE, TR("--names: name %d: %s", "--names : nom %d : %s"), seat + 1,
                 reason_in(in_french(), status));
        for (int other = 0; other < seat; other++)
            if (strcasecmp(names[other], names[seat]) == 0)
                fail(EXIT_BAD_USAGE,
                     TR("--names: two players are called '%s'",
                        "--names : deux joueurs s'appellent « %s »"),
                     names[seat]);
    }
}

static void give_default_names(bang_setup *setup, int players, bool against_computer)
{
    static const char *const bots[] = {"Ada", "Bob", "Cora", "Doc", "Etta", "Finn"};
    for (int seat = 0; seat < players; seat++) {
        char name[GAMES_MAX_NAME];
        snprintf(name, sizeof name, TR("Player %d", "Joueur %d"), seat + 1);
        require_ok(
            bang_setup_name(setup, seat, against_computer && seat > 0 ? bots[seat - 1] : name));
    }
}

bang_game *deal_game(const table_options *table, const game_options *options)
{
    int players = count_players(table, options->seats);
    bang_setup *setup = require(bang_setup_new(players, NULL));
    require_ok(bang_setup_open(setup, table->open != NULL));
    char *names = table->names != NULL ? require(as_utf8(table->names)) : NULL;
    if (names != NULL)
        give_names(setup, players, names);
    else
        give_default_names(setup, players, table->against_computer);
    free(names);
    if (table->deck != NULL) {
        deck_file deck = load_deck(table->deck);
        require_ok(bang_setup_deck(setup, deck.cards, deck.count, true));
    }
    games_error error;
    bang_game *game = bang_game_new_from_setup(setup, options->seed, &error);
    bang_setup_free(setup);
    if (game == NULL)
        fail_with(EXIT_BAD_DATA, table->deck != NULL ? table->deck : "bang", &error);
    return game;
}
