/* games-battleship: from the command line to a game. */
#include "battleship_console.h"

static void set_size(game_spec *spec, const char *size)
{
    int length = (int)strcspn(size, "xX");
    if (size[length] == '\0')
        fail(EXIT_BAD_USAGE,
             TR("--size takes a size from 1x1 to 26x26, not '%s'",
                "--size attend une taille de 1x1 à 26x26, pas « %s »"),
             size);
    set_option(spec, "width", phrase_of("%.*s", length, size).text);
    set_option(spec, "height", size + length + 1);
}

static void put_ship(bs_grid *grid, const char *ship)
{
    phrase cell = phrase_of("%s", ship);
    char *digits = strchr(cell.text, ':'), *way = strrchr(cell.text, ':');
    if (digits != way)
        *digits++ = *way++ = '\0';
    bs_coord first;
    uint64_t length;
    if (digits == way || bs_coord_parse(cell.text, &first) != GAMES_OK ||
        !parse_number(digits, 1, BS_MAX_SIDE, &length) || !is_one_of(way, "h|v"))
        fail(EXIT_BAD_USAGE,
             TR("--ship takes a cell, a length and h or v, as in A0:3:h; not '%s'",
                "--ship attend une case, une longueur et h ou v, comme A0:3:h ; pas « %s »"),
             ship);
    games_status status = bs_grid_put(
        grid, NULL, (bs_position){(int)length, first, is_one_of(way, "h") ? BS_ACROSS : BS_DOWN});
    if (status != GAMES_OK)
        fail(EXIT_BAD_USAGE, "--ship %s: %s", ship, games_status_text(status, language()));
}

/* Such a game comes from a grid, which takes no option but its size and `repeats`. */
static games_state *start_from_ships(game_spec spec, const char *const *ships)
{
    games_option option;
    for (size_t i = 0; games_catalog_option(spec.name, i, NULL, &option) == GAMES_OK; i++)
        if (has_option(&spec, option.name, NULL) &&
            !is_one_of(option.name, "players|width|height|repeats"))
            refuse_together("ship", "", phrase_of("option %s", option.name).text, "");
    set_option(&spec, "fleet", "1");
    bs_game *sample = bs_game_from_state(start_game(&spec, 0));
    if (bs_game_players(sample) > 1)
        fail(EXIT_BAD_USAGE, TR("--ship is for a solo game", "--ship est réservé au jeu en solo"));
    bs_grid *grid = require(bs_grid_new(bs_game_width(sample), bs_game_height(sample), NULL));
    bs_game_free(sample);
    for (int i = 0; i < BS_MAX_SHIPS && ships[i] != NULL; i++)
        put_ship(grid, ships[i]);
    phrase repeats = {"true"};
    has_option(&spec, "repeats", &repeats);
    bs_game *game = require(bs_game_new_solo(grid, is_one_of(repeats.text, "true"), NULL));
    bs_grid_free(grid);
    return bs_game_as_state(game);
}

int main(int argc, char **argv)
{
    game_options options = {.spec = {.name = "battleship", .usual = "players=1,repeats=true"}};
    const char *size = NULL, *fleet = NULL, *ships[BS_MAX_SHIPS] = {NULL};
    const flag flags[] = {
        {"vs", "WHO", "play a match against computer or human (default: a solo game)",
         "jouer contre computer ou human (défaut : en solo)", &options.vs, 0},
        {"size", "WxH", "the options width and height", "les options width et height", &size, 0},
        {"fleet", "N,N,...", "the option fleet", "l'option fleet", &fleet, 0},
        {"ship", "A0:3:h", "fix a ship of a solo game: first cell, length, h or v; repeatable",
         "fixer un navire en solo : première case, longueur, h ou v ; répétable", ships,
         BS_MAX_SHIPS},
        {0}};
    const program self = {"games-battleship", NULL, "Play battleship.",
                          "Jouer à la bataille navale.", flags};
    read_options(&self, argc, argv, &options);
    refuse_together("ship", ships[0], "fleet", fleet);
    refuse_together("ship", ships[0], "resume", options.resume);
    refuse_together("size", size, "resume", options.resume);
    refuse_together("fleet", fleet, "resume", options.resume);
    if (size != NULL)
        set_size(&options.spec, size);
    set_option(&options.spec, "fleet", fleet);
    bool match = options.usual_seats != NULL || (options.seats && strchr(options.seats, ','));
    if (match)
        options.spec.usual = "players=2,repeats=true";

    games_state *start = ships[0] != NULL ? start_from_ships(options.spec, ships)
                                          : start_game(&options.spec, options.seed);
    session table = session_open(start, &options, &battleship_hooks);
    if (match && is_solo(&table))
        fail(EXIT_BAD_USAGE,
             TR("a solo game has no opponent", "une partie en solo n'a pas d'adversaire"));
    session_run(&table);
    return finish_output();
}
