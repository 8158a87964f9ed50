/* games-bang: from the command line to a dealt game. */
#include "bang_console.h"

#include "shared/inputs/deck.h"
#include "shared/inputs/text_file.h"

#include <strings.h>

static int count_items(const char *list)
{
    int count = 1;
    for (; list != NULL && *list != '\0'; list++)
        count += *list == ',';
    return count;
}

/* Without its blanks. */
static phrase item_at(const char *list, int index)
{
    for (; index > 0; index--)
        list = strchr(list, ',') + 1;
    list += strspn(list, " ");
    int length = (int)strcspn(list, ",");
    while (length > 0 && list[length - 1] == ' ')
        length--;
    return phrase_of("%.*s", length, list);
}

static void give_names(bang_setup *setup, int players, const char *list)
{
    if (count_items(list) != players)
        fail(EXIT_BAD_USAGE,
             TR("--players says %d, but --names lists %d",
                "--players indique %d, mais --names en compte %d"),
             players, count_items(list));
    for (int seat = 0; seat < players; seat++) {
        phrase name = item_at(list, seat);
        if (*name.text == '\0')
            fail(EXIT_BAD_USAGE, TR("--names: name %d is empty", "--names : le nom %d est vide"),
                 seat + 1);
        games_status status = bang_setup_name(setup, seat, name.text);
        if (status != GAMES_OK)
            fail(EXIT_BAD_USAGE, TR("--names: name %d: %s", "--names : nom %d : %s"), seat + 1,
                 games_status_text(status, language()));
        for (int other = 0; other < seat; other++)
            if (strcasecmp(item_at(list, other).text, name.text) == 0)
                fail(EXIT_BAD_USAGE,
                     TR("--names: two players are called '%s'",
                        "--names : deux joueurs s'appellent « %s »"),
                     name.text);
    }
}

static games_state *deal(game_options options, const char *names, const char *deck_path)
{
    static const char *const bots[BANG_MAX_PLAYERS] = {"",    "Ada",  "Bob", "Cora",
                                                       "Doc", "Etta", "Finn"};
    int listed = count_items(names != NULL ? names : options.seats);
    if (!has_option(&options.spec, "players") && (names != NULL || listed >= BANG_MIN_PLAYERS))
        set_option(&options.spec, "players", phrase_of("%d", listed).text);
    games_state *sample = start_game(&options.spec, 0);
    int players = games_state_players(sample);
    phrase spec = {""};
    APPEND_FROM(&spec, games_state_spec, sample);
    games_state_free(sample);

    bang_setup *setup = require(bang_setup_new_from_spec(spec.text, NULL));
    if (names != NULL)
        give_names(setup, players, names);
    else if (options.usual_seats != NULL && strstr(options.usual_seats, "computer") != NULL)
        for (int seat = 1; seat < players; seat++)
            require_ok(bang_setup_name(setup, seat, bots[seat]));
    if (deck_path != NULL) {
        deck_file deck = load_deck(deck_path);
        require_ok(bang_setup_deck(setup, deck.cards, deck.count, true));
    }
    games_error error;
    bang_game *game = bang_game_new_from_setup(setup, options.seed, &error);
    bang_setup_free(setup);
    if (game == NULL)
        fail_with(EXIT_BAD_DATA, deck_path, &error);
    return bang_game_as_state(game);
}

int main(int argc, char **argv)
{
    game_options options = {.spec = {.name = "bang", .usual = "players=5"}};
    const char *players = NULL, *names = NULL, *open = NULL, *dodge_city = NULL, *deck = NULL;
    const flag flags[] = {
        {"players", "N", "seat N people at this terminal", "installer N personnes à ce terminal",
         &players, 0},
        {"names", "A,B,C,D", "the same, with their names", "de même, avec leurs noms", &names, 0},
        {"vs", "WHO", "who plays every seat but the first: human or computer",
         "qui joue aux places après la première : human ou computer", &options.vs, 0},
        {"open", NULL, "show every hand and role, and allow undo",
         "montrer les mains et les rôles, et permettre d'annuler", &open, 0},
        {"dodge-city", NULL, "add the cards and characters of Dodge City",
         "ajouter les cartes et les personnages de Dodge City", &dodge_city, 0},
        {"deck", "FILE",
         "deal from a table with the columns kind, rank and suit (240 cards and 1 MiB at most)",
         "distribuer les cartes d'un tableau aux colonnes kind, rank et suit (240 cartes et 1 Mio "
         "au plus)",
         &deck, 0},
        encoding_flag(),
        {0}};
    const program self = {
        "games-bang", NULL, "Play Bang! With no option, you face four computer players.",
        "Jouer à Bang! Sans option, vous affrontez quatre joueurs artificiels.", flags};
    read_game_options(&self, argc, argv, &options);
    for (const flag *each = flags; each->name != NULL; each++)
        if (each->value != &options.vs)
            refuse_together(each->name, *each->value, "resume", options.resume);
    require_flag("encoding", named_encoding(), "deck", deck);
    set_option(&options.spec, "players", players);
    set_option(&options.spec, "open", open != NULL ? "true" : NULL);
    set_option(&options.spec, "dodge_city", dodge_city != NULL ? "true" : NULL);
    bool seated = players != NULL || names != NULL || options.seats != NULL || options.vs != NULL;
    if (!seated && options.resume == NULL)
        options.usual_seats = "human,computer";

    games_state *start = options.resume == NULL ? deal(options, names, deck) : NULL;
    session game = session_open(start, &options, &bang_hooks);
    game.has_no_secrets = bang_game_is_open(game_of(&game));
    session_run(&game);
    return finish_output();
}
