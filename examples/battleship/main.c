/* games-battleship: from the command line to a game. */
#include "battleship_console.h"

#include "console/fail.h"
#include "console/language.h"
#include "console/reason.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct setup {
    const char *vs;
    const char *size;
    const char *fleet;
    const char *ships[BS_MAX_SHIPS];
} setup;

/* Takes a length or a side off `text`, with the one separator that follows it. */
static bool take_number(const char **text, const char *separators, int *value)
{
    char digits[8];
    size_t length = strcspn(*text, separators);
    snprintf(digits, sizeof digits, "%.*s", (int)length, *text);
    *text += length + ((*text)[length] != '\0' && (*text)[length + 1] != '\0');
    uint64_t number;
    bool read = length < sizeof digits && parse_number(digits, 1, BS_MAX_SIDE, &number);
    *value = read ? (int)number : 0;
    return read;
}

static void read_size(const char *size, int *width, int *height)
{
    const char *rest = size;
    if (!take_number(&rest, "xX", width) || !take_number(&rest, "", height))
        fail(EXIT_BAD_USAGE,
             TR("--size takes a size from 1x1 to 26x26, not '%s'",
                "--size attend une taille de 1x1 à 26x26, pas « %s »"),
             size);
}

static void put_ship(bs_grid *grid, const char *ship)
{
    char cell[16];
    size_t length = strcspn(ship, ":");
    snprintf(cell, sizeof cell, "%.*s", (int)length, ship);
    const char *rest = ship + length + (ship[length] != '\0');
    bs_position position;
    if (length >= sizeof cell || bs_coord_parse(cell, &position.first) != GAMES_OK ||
        !take_number(&rest, ":", &position.length) ||
        (strcasecmp(rest, "h") != 0 && strcasecmp(rest, "v") != 0))
        fail(EXIT_BAD_USAGE,
             TR("--ship takes a cell, a length and h or v, as in A0:3:h; not '%s'",
                "--ship attend une case, une longueur et h ou v, comme A0:3:h ; pas « %s »"),
             ship);
    position.orientation = strcasecmp(rest, "h") == 0 ? BS_ACROSS : BS_DOWN;
    games_status status = bs_grid_put(grid, NULL, position);
    if (status != GAMES_OK)
        fail(EXIT_BAD_USAGE, "--ship %s: %s", ship, reason_in(in_french(), status));
}

static games_state *start_from_ships(const setup *given, int width, int height)
{
    bs_grid *grid = require(bs_grid_new(width, height, NULL));
    for (int i = 0; i < BS_MAX_SHIPS && given->ships[i] != NULL; i++)
        put_ship(grid, given->ships[i]);
    bs_game *game = require(bs_game_new_solo(grid, true, NULL));
    bs_grid_free(grid);
    return bs_game_as_state(game);
}

/* Writes the option of the spec that `--fleet` stands for. */
static void write_fleet(const char *fleet, char *out)
{
    const char *rest = fleet;
    int count = 0;
    do {
        int length;
        if (!take_number(&rest, ",;", &length) || count == BS_MAX_SHIPS)
            fail(EXIT_BAD_USAGE,
                 TR("--fleet takes up to 32 lengths from 1 to 26, as in 4,3,2; not '%s'",
                    "--fleet attend jusqu'à 32 longueurs de 1 à 26, comme 4,3,2 ; pas « %s »"),
                 fleet);
        out += sprintf(out, "%s%d", count++ == 0 ? ",fleet=" : ";", length);
    } while (*rest != '\0');
}

static games_state *start_game(const setup *given, int players, uint64_t seed)
{
    int width = 10, height = 10;
    if (given->size != NULL)
        read_size(given->size, &width, &height);
    if (given->ships[0] != NULL && players > 1)
        fail(EXIT_BAD_USAGE, TR("--ship is for a solo game", "--ship est réservé au jeu en solo"));
    if (given->ships[0] != NULL)
        return start_from_ships(given, width, height);

    char fleet[sizeof ",fleet=" + BS_MAX_SHIPS * sizeof "26"] = "";
    if (given->fleet != NULL)
        write_fleet(given->fleet, fleet);
    char spec[256];
    snprintf(spec, sizeof spec, "battleship(players=%d,width=%d,height=%d,repeats=true%s)", players,
             width, height, fleet);
    games_error error;
    games_state *state = games_state_new(spec, seed, &error);
    if (state == NULL)
        fail(error.status == GAMES_ERR_MEMORY ? EXIT_BAD_DATA : EXIT_BAD_USAGE,
             TR("%s; change --size or --fleet", "%s ; changez --size ou --fleet"),
             reason_in(in_french(), error.status));
    return state;
}

static const char *default_seats(const setup *given, const game_options *options)
{
    if (given->vs != NULL)
        return vs_computer(given->vs, options) ? "human,computer" : "human,human";
    return options->level != NULL ? "human,computer" : NULL;
}

static session open_table(const setup *given, const game_options *options)
{
    refuse_together("ship", given->ships[0], "fleet", given->fleet);
    refuse_together("ship", given->ships[0], "resume", options->resume);
    refuse_together("size", given->size, "resume", options->resume);
    refuse_together("fleet", given->fleet, "resume", options->resume);
    const char *seats = default_seats(given, options);
    bool match = seats != NULL || (options->seats != NULL && strchr(options->seats, ',') != NULL);
    games_state *start =
        options->resume == NULL ? start_game(given, match ? 2 : 1, options->seed) : NULL;
    session table = session_open("battleship", start, options, seats,
                                 (session_hooks){.help = explain, .hint = suggest});
    games_state_free(start);
    if (match && is_solo(&table))
        fail(EXIT_BAD_USAGE,
             TR("%s: a solo game has no opponent", "%s : une partie en solo n'a pas d'adversaire"),
             options->resume);
    return table;
}

int main(int argc, char **argv)
{
    setup given = {0};
    const flag flags[] = {
        {"vs", "WHO", "play a match against computer or human (default: a solo game)",
         "jouer contre computer ou human (défaut : en solo)", &given.vs, 0},
        {"size", "WxH", "the grid, from 1x1 to 26x26 (default: 10x10)",
         "la grille, de 1x1 à 26x26 (défaut : 10x10)", &given.size, 0},
        {"fleet", "N,N,...", "the ships' lengths (default: 5,4,3,3,2)",
         "les longueurs des navires (défaut : 5,4,3,3,2)", &given.fleet, 0},
        {"ship", "A0:3:h", "fix a ship of a solo game: first cell, length, h or v; repeatable",
         "fixer un navire en solo : première case, longueur, h ou v ; répétable", given.ships,
         BS_MAX_SHIPS},
        {0}};
    const program self = {"games-battleship", NULL, "Play battleship.",
                          "Jouer à la bataille navale.", flags};
    game_options options;
    read_options(&self, argc, argv, &options);
    session table = open_table(&given, &options);
    play_game(&table);
    session_close(&table);
    return finish_output();
}
