/* games-battleship: from the command line to a game. */
#include "battleship_console.h"

/* Adds its length to a list, and its line to a record's set-up. */
static void add_ship(const char *ship, phrase *lengths, phrase *lines)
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
    append(lengths, "%s%d", *lengths->text != '\0' ? "," : "", (int)length);
    append(lines, "ship ");
    APPEND_FROM(lines, bs_coord_name, first);
    append(lines, " %s\n", is_one_of(way, "h") ? "h" : "v");
}

/* It exits if the library refuses the last of the ships, which was typed as `ship`. */
static games_record *set_up(game_spec spec, const char *lengths, const char *lines,
                            const char *ship)
{
    set_option(&spec, "fleet", lengths);
    phrase text = phrase_of("libgames 2\ngame %s\n%smoves\n", spec_text(&spec).text, lines);
    games_error error;
    games_record *record = games_record_parse(text.text, strlen(text.text), &error);
    if (record == NULL)
        fail(EXIT_BAD_USAGE, "--ship %s: %s", ship, games_status_text(error.status, language()));
    return record;
}

static void require_solo(game_spec spec)
{
    set_option(&spec, "fleet", "1");
    games_state *sample = start_game(&spec, 0);
    int players = games_state_players(sample);
    games_state_free(sample);
    if (players > 1)
        fail(EXIT_BAD_USAGE, TR("--ship is for a solo game", "--ship est réservé au jeu en solo"));
}

/* A record's set-up fixes ships under any option. */
static games_state *start_from_ships(game_spec spec, const char *const *ships)
{
    if (has_option(&spec, "fleet"))
        refuse_together("ship", "", "option fleet", "");
    require_solo(spec);
    phrase lengths = {""}, lines = {""};
    games_record *record = NULL;
    for (int i = 0; i < BS_MAX_SHIPS && ships[i] != NULL; i++) {
        add_ship(ships[i], &lengths, &lines);
        games_record_free(record);
        record = set_up(spec, lengths.text, lines.text, ships[i]);
    }
    games_state *start = require(games_state_clone(games_record_state(record), NULL));
    games_record_free(record);
    return start;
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
    read_game_options(&self, argc, argv, &options);
    refuse_together("ship", ships[0], "fleet", fleet);
    refuse_together("ship", ships[0], "resume", options.resume);
    refuse_together("size", size, "resume", options.resume);
    refuse_together("fleet", fleet, "resume", options.resume);
    set_size(&options.spec, size, BS_MAX_SIDE);
    set_option(&options.spec, "fleet", fleet);
    bool match = options.usual_seats != NULL || (options.seats && strchr(options.seats, ','));
    if (match)
        options.spec.usual = "players=2,repeats=true";

    options.names_a_secret |= ships[0] != NULL;
    games_state *start = ships[0] != NULL ? start_from_ships(options.spec, ships)
                                          : start_game(&options.spec, options.seed);
    session table = session_open(start, &options, &battleship_hooks);
    if (match && is_solo(&table))
        fail(EXIT_BAD_USAGE,
             TR("a solo game has no opponent", "une partie en solo n'a pas d'adversaire"));
    session_run(&table);
    return finish_output();
}
