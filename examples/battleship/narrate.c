/* Events as sentences, and the names of players and ships. */
#include "battleship_console.h"

#include "console/fail.h"
#include "console/language.h"
#include "console/screen.h"

#include <stdio.h>
#include <string.h>

safe_text player_name(const session *table, int seat)
{
    safe_text name;
    bool bot = session_is_bot(table, seat);
    if (bot && (is_solo(table) || session_people(table) > 0))
        return safe(TR("The computer", "L'ordinateur"));
    snprintf(name.text, sizeof name.text, "%s %d",
             bot ? TR("Computer", "Ordinateur") : TR("Player", "Joueur"), seat + 1);
    return name;
}

static const char *translated(const char *name)
{
    static const char *const names[][2] = {
        {"", "Navire"},          {"Carrier", "Porte-avions"}, {"Battleship", "Cuirassé"},
        {"Cruiser", "Croiseur"}, {"Submarine", "Sous-marin"}, {"Destroyer", "Torpilleur"}};
    for (size_t i = 0; in_french() && i < sizeof names / sizeof *names; i++)
        if (strcmp(name, names[i][0]) == 0)
            return names[i][1];
    return *name != '\0' ? name : "Ship";
}

static bs_ship ship_of(const bs_game *game, int index)
{
    bs_ship ship;
    require_ok(bs_game_ship(game, GAMES_NOBODY, 0, index, &ship));
    return ship;
}

safe_text ship_label(const bs_game *game, int index)
{
    bs_ship ship = ship_of(game, index);
    char label[2 * GAMES_MAX_NAME];
    snprintf(label, sizeof label, "%s (%d)", translated(ship.name), ship.length);
    return safe(label);
}

static bool is_you(const session *table, int seat)
{
    return session_people(table) == 1 && !session_is_bot(table, seat);
}

static void tell_shot(const session *table, bs_event shot)
{
    bool missed = shot.type == BS_EVENT_MISS;
    bool sunk = shot.type == BS_EVENT_SUNK;
    const char *highlight = ink(missed ? PLAIN : sunk ? RED : YELLOW);
    if (is_you(table, shot.seat)) {
        say("%s%s%s\n", highlight,
            missed ? TR("You missed.", "Vous avez manqué.")
            : sunk ? TR("You sunk a ship.", "Vous avez coulé un navire.")
                   : TR("You hit a ship.", "Vous avez touché un navire."),
            ink(PLAIN));
    } else {
        char cell[8];
        bs_coord_name(shot.move.cell, cell, sizeof cell);
        say(TR("%s shoots at %s: %s%s%s.\n", "%s tire en %s : %s%s%s.\n"),
            player_name(table, shot.seat).text, cell, highlight,
            missed ? TR("missed", "manqué")
            : sunk ? TR("sunk", "coulé")
                   : TR("hit", "touché"),
            ink(PLAIN));
    }
    const bs_game *game = game_of(table);
    /* A miss that leaves a hit on the grid would puzzle a player. */
    int target = is_solo(table) ? 0 : 1 - shot.seat;
    if (missed && on_terminal() &&
        bs_game_cell(game, GAMES_NOBODY, target, shot.move.cell) == BS_MARK_HIT)
        say_line(TR("That cell was already hit.", "Cette case était déjà touchée."));
    if (sunk && (!is_solo(table) || ship_of(game, shot.ship).name[0] != '\0'))
        say_wrapped(0, TR("Sunk: %s.", "Coulé : %s."), ship_label(game, shot.ship).text);
}

static void tell_win(const session *table, int seat)
{
    size_t turns = bs_game_shots_fired(game_of(table), seat);
    const char *plural = turns > 1 ? "s" : "";
    if (is_you(table, seat))
        say(TR("You have won in %zu turn%s.\n", "Vous avez gagné en %zu tour%s.\n"), turns, plural);
    else
        say(TR("%s has won in %zu turn%s.\n", "%s a gagné en %zu tour%s.\n"),
            player_name(table, seat).text, turns, plural);
}

void narrate(const session *table, size_t first)
{
    const games_events *events = games_record_events(table->record);
    for (bs_event event; bs_event_at(events, first, GAMES_NOBODY, &event) == GAMES_OK; first++) {
        if (event.type == BS_EVENT_WIN)
            tell_win(table, event.seat);
        else if (event.type != BS_EVENT_MOVE)
            tell_shot(table, event);
        else if (event.ship == bs_game_ship_count(game_of(table)) - 1 && !is_you(table, event.seat))
            say(TR("%s has placed a fleet.\n", "%s a placé sa flotte.\n"),
                player_name(table, event.seat).text);
    }
}
