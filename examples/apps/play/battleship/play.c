/* Placing and shooting. A person's solo game has fixed messages of its own. */
#include "battleship_console.h"

#include "shared/system/seed.h"

static games_action clear_action(void)
{
    return bs_move_to_action((bs_move){.verb = BS_CLEAR});
}

static bool is_stuck(const session *table)
{
    return games_state_check(table->state, clear_action()) == GAMES_OK;
}

static void help(const session *table, const char *topic)
{
    (void)topic;
    say_wrapped(
        0, is_placing(table)
               ? TR("Type a cell and h (across) or v (down), such as A0 h; or random, or undo.",
                    "Tapez une case et h (vers la droite) ou v (vers le bas), comme A0 h ; "
                    "ou hasard, ou annuler.")
               : TR("Type a column's letter and a row's number, such as A0. On a grid, H "
                    "is a hit, M a miss, X a sunk ship and S one afloat.",
                    "Tapez la lettre d'une colonne et le numéro d'une ligne, comme A0. Sur "
                    "la grille, H est un tir réussi, M un tir manqué, X un navire coulé et S un "
                    "navire à flot."));
}

/* False if no room was found for the ships still to place. */
static bool place_at_random(session *table)
{
    bs_move moves[BS_MAX_SHIPS];
    /* The complement keeps this seed apart from the one that a bot or a hint gets. */
    uint64_t seed = derived_seed(table->options.seed, ~(uint64_t)games_state_moves(table->state));
    size_t count = bs_game_random_placements(game_of(table), seed, moves, BS_MAX_SHIPS, NULL);
    for (size_t i = 0; i < count; i++)
        session_play(table, bs_move_to_action(moves[i]));
    return count > 0;
}

/* Takes "A0 h" as well as "place A0 h". With no room left, any of them starts afresh. */
static void place(session *table, const char *answer)
{
    const char *rest = after_command(answer, "place", "placer");
    bool clears = is_one_of(answer, "clear|effacer") || (*answer == '\0' && is_stuck(table));
    bool at_random = is_one_of(answer, "random|hasard|au hasard|aléatoire");
    games_action action;
    games_status status =
        games_action_parse(table->state, phrase_of("place %s", rest ? rest : answer).text, &action);
    if (clears || (is_stuck(table) && (at_random || status == GAMES_OK)))
        session_play(table, clear_action());
    if (status == GAMES_OK)
        session_play(table, action);
    else if (status != GAMES_ERR_NOT_A_MOVE)
        say_refusal(status);
    else if (!clears && !at_random)
        help(table, "");
    else if (at_random && !place_at_random(table))
        say_wrapped(0, TR("No room was found for the other ships. Go on by hand.",
                          "Pas de place trouvée pour les autres navires. Continuez à la main."));
}

/* The computer never wastes a turn on a cell shot before, so a slip should not cost a person one.
 */
static bool is_meant(const session *table, bs_move shot)
{
    int seat = games_state_to_move(table->state);
    if (!at_keyboard() || is_solo(table) || table->owner != seat ||
        bs_game_check(game_of(table), shot) != GAMES_OK ||
        bs_game_cell(game_of(table), seat, 1 - seat, shot.cell) == BS_MARK_UNKNOWN)
        return true;
    say_refusal(GAMES_ERR_ALREADY_SHOT);
    return session_confirm(table, TR("Spend your turn on it?", "Y perdre votre tour ?"), false);
}

static void shoot(session *table, const char *answer)
{
    bs_move shot = {.verb = BS_SHOOT};
    games_status status = bs_coord_parse(answer, &shot.cell);
    if (status == GAMES_ERR_SYNTAX)
        help(table, "");
    else if (status != GAMES_OK)
        say_refusal(status);
    else if (is_meant(table, shot))
        session_play(table, bs_move_to_action(shot));
}

static void ask(session *table)
{
    if (is_solo(table))
        say(TR("Turn number %zu\n", "Tour numéro %zu\n"), bs_game_shots_fired(game_of(table), 0));
    else
        say_prompt(table, games_state_to_move(table->state));
    if (is_stuck(table))
        session_ask_move(
            table, TR("Press Enter, or type undo\n", "Appuyez sur Entrée, ou tapez annuler\n"),
            place);
    else if (is_placing(table))
        session_ask_move(
            table,
            TR("Enter its first cell and h or v, as in A0 h; or random for all the rest\n",
               "Entrez sa première case et h ou v, comme A0 h ; ou hasard pour tout le reste\n"),
            place);
    else
        session_ask_move(table, TR("Enter coordinates\n", "Entrez les coordonnées\n"), shoot);
}

static const char *undo_refusal(const session *table)
{
    if (bs_game_shots_fired(game_of(table), 0) == 0)
        return NULL;
    return TR("Only a ship can be taken back, before the first shot.",
              "On ne reprend qu'un navire, avant le premier tir.");
}

static void play_bot(session *table)
{
    bool stuck = is_stuck(table);
    session_play_bot(table);
    /* Ship by ship, a crowded fleet could take for ever. */
    if (stuck)
        place_at_random(table);
}

static bool follows_transcript(const session *table)
{
    return is_solo(table) && table->people == 1;
}

static void tell(const session *table, size_t index, const char *sentence)
{
    bs_event event;
    require_ok(bs_event_at(games_record_events(table->record), index, GAMES_NOBODY, &event));
    bool hit = event.type == BS_EVENT_HIT, sunk = event.type == BS_EVENT_SUNK;
    if (follows_transcript(table) && event.type == BS_EVENT_WIN)
        return;
    const char *answer = hit    ? TR("You hit a ship.", "Vous avez touché un navire.")
                         : sunk ? TR("You sunk a ship.", "Vous avez coulé un navire.")
                                : TR("You missed.", "Vous avez manqué.");
    say_wrapped(2, "%s%s%s",
                ink(hit    ? YELLOW
                    : sunk ? RED
                           : PLAIN),
                follows_transcript(table) ? answer : sentence, ink(PLAIN));
    /* The solo game's messages omit which ship sank, and why a repeated hit misses. */
    bs_ship ship = {0};
    bs_game_ship(game_of(table), GAMES_NOBODY, 0, event.ship, &ship);
    bool puzzling = event.type == BS_EVENT_MISS && on_terminal() &&
                    bs_game_cell(game_of(table), 0, 0, event.move.cell) == BS_MARK_HIT;
    if (follows_transcript(table) && puzzling)
        say_refusal(GAMES_ERR_ALREADY_SHOT);
    if (follows_transcript(table) && sunk && *ship.name != '\0')
        say_line(ship_line(table, GAMES_NOBODY, 0, event.ship).text);
}

static void conclude(const session *table)
{
    if (!follows_transcript(table) || on_terminal())
        show_grids(table, GAMES_NOBODY);
    size_t turns = bs_game_shots_fired(game_of(table), 0);
    if (follows_transcript(table))
        say(TR("You have won in %zu turn%s.\n", "Vous avez gagné en %zu tour%s.\n"), turns,
            turns > 1 ? "s" : "");
    else
        say_verdict(table);
}

const game_hooks battleship_hooks = {.draw = show_grids,
                                     .ask = ask,
                                     .help = help,
                                     .tell = tell,
                                     .conclude = conclude,
                                     .undo_refusal = undo_refusal,
                                     .play_bot = play_bot,
                                     .pace = 150};
