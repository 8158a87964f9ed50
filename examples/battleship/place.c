/* Placing a fleet, by hand or at random. */
#include "battleship_console.h"

#include "console/fail.h"
#include "console/fold.h"
#include "console/language.h"
#include "console/prompt.h"
#include "console/screen.h"
#include "console/seed.h"

#include <stdio.h>

static games_action clear_action(void)
{
    return bs_move_to_action((bs_move){.verb = BS_CLEAR});
}

static bool is_stuck(const session *table)
{
    return games_state_check(session_state(table), clear_action()) == GAMES_OK;
}

/* False if no room was found for the ships still to place. */
static bool place_at_random(session *table)
{
    bs_move moves[BS_MAX_SHIPS];
    /* The complement keeps this seed apart from the one that a bot or a hint gets. */
    uint64_t seed =
        derived_seed(table->options.seed, ~(uint64_t)games_state_moves(session_state(table)));
    size_t count = bs_game_random_placements(game_of(table), seed, moves, BS_MAX_SHIPS, NULL);
    for (size_t i = 0; i < count; i++)
        require_ok(games_record_apply(table->record, bs_move_to_action(moves[i])));
    return count > 0;
}

void place_for_bot(session *table)
{
    bool stuck = is_stuck(table);
    session_play_bot(table);
    /* Ship by ship, a crowded fleet could take for ever. */
    if (stuck)
        place_at_random(table);
}

/* Takes "A0 h" as well as "place A0 h". */
static games_status read_placement(const session *table, const char *answer, games_action *action)
{
    const char *rest = after_command(answer, "place", "placer");
    char name[sizeof(safe_text) + sizeof "place "];
    snprintf(name, sizeof name, "place %s", rest != NULL ? rest : answer);
    return games_action_parse(session_state(table), name, action);
}

static bool obey(session *table, const char *answer)
{
    if (is_one_of(answer, "random|hasard|au hasard|aléatoire")) {
        if (place_at_random(table))
            return true;
        say_wrapped(0, TR("No room was found for the other ships. Go on by hand: once a ship fits "
                          "nowhere, you start again.",
                          "Pas de place trouvée pour les autres navires. Continuez à la main : dès "
                          "qu'un navire ne tient nulle part, vous recommencez."));
        return false;
    }
    games_action action = clear_action();
    games_status status =
        is_command(answer, "clear", "effacer") ? GAMES_OK : read_placement(table, answer, &action);
    if (status == GAMES_OK)
        return session_play(table, action);
    if (status == GAMES_ERR_NOT_A_MOVE)
        say_line(TR("Type a cell and h (across) or v (down), such as A0 h; or random, or help.",
                    "Tapez une case et h ou v (le sens), comme A0 h ; ou hasard, ou aide."));
    else
        say_refusal(status);
    return false;
}

void place_for_person(session *table)
{
    const bs_game *game = game_of(table);
    safe_text ship = ship_label(game, bs_game_next_ship(game));
    if (is_stuck(table)) {
        say_wrapped(0,
                    TR("%s fits nowhere, so your ships are taken back.",
                       "%s ne tient nulle part : vos navires sont retirés."),
                    ship.text);
        require_ok(games_record_apply(table->record, clear_action()));
        return;
    }
    show_grids(table, bs_game_to_move(game));
    say_wrapped(0, TR("To place: %s", "À placer : %s"), ship.text);
    const char *question =
        TR("Enter its first cell and h or v, as in A0 h; or random for all the rest\n",
           "Entrez sa première case et h ou v, comme A0 h ; ou hasard pour tout le reste\n");
    while (!obey(table, session_ask(table, question)))
        continue;
}
