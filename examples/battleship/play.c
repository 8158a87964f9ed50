/* A game: show the grids, ask for a shot, tell what it did. */
#include "battleship_console.h"

#include "console/language.h"
#include "console/screen.h"

void explain(const session *table, const char *topic)
{
    (void)topic;
    if (bs_game_next_ship(game_of(table)) != BS_NO_SHIP)
        say_wrapped(0,
                    TR("Give a ship's first cell, then h to run it across or v to run it down: "
                       "A0 h. Its length is in brackets. Ships may touch, but not overlap. Type "
                       "random to have the rest of them placed for you.",
                       "Donnez la première case du navire, puis h (vers la droite) ou v (vers le "
                       "bas) : A0 h. Sa longueur est entre parenthèses. Les navires peuvent se "
                       "toucher, pas se croiser. Tapez hasard pour faire placer le reste."));
    else
        say_wrapped(0,
                    TR("Sink the hidden fleet. Name a cell by its column, then its row: B3. On a "
                       "grid, H is a hit, M a miss and S a ship. Shooting a cell again always "
                       "misses.",
                       "Coulez la flotte cachée. Donnez la colonne, puis la ligne de la case : "
                       "B3. Sur la grille, H est un tir réussi, M un tir manqué et S un navire. "
                       "Tirer de nouveau sur une case manque toujours."));
}

void suggest(const session *table, games_action action)
{
    (void)table;
    static const char *const ways[] = {[BS_ACROSS] = " h", [BS_DOWN] = " v"};
    bs_move move = {.verb = BS_CLEAR};
    bs_move_from_action(action, &move);
    char cell[8];
    bs_coord_name(move.cell, cell, sizeof cell);
    if (move.verb == BS_CLEAR)
        say_line(TR("clear", "effacer"));
    else
        say("%s%s\n", cell, move.verb == BS_PLACE ? ways[move.orientation] : "");
}

static bool try_shot(session *table, const char *answer)
{
    bs_move shot = {.verb = BS_SHOOT};
    games_status status = bs_coord_parse(answer, &shot.cell);
    if (status == GAMES_OK)
        return session_play(table, bs_move_to_action(shot));
    if (status == GAMES_ERR_SYNTAX)
        say_line(TR("Type a column's letter and a row's number, such as A0; or type help.",
                    "Tapez la lettre d'une colonne et le numéro d'une ligne, comme A0 ; ou aide."));
    else
        say_refusal(status);
    return false;
}

static void ask_shot(session *table, int seat)
{
    say(TR("Turn number %zu\n", "Tour numéro %zu\n"), bs_game_shots_fired(game_of(table), seat));
    const char *question = TR("Enter coordinates\n", "Entrez les coordonnées\n");
    while (!try_shot(table, session_ask(table, question)))
        continue;
}

static size_t events_so_far(const session *table)
{
    return games_events_count(games_record_events(table->record));
}

/* Tells what has happened since the last call. */
static void catch_up(const session *table, size_t *told)
{
    narrate(table, *told);
    *told = events_so_far(table);
}

/* A shot's answer is public, so it stays on the cleared screen for both people to read. */
static void hand_over(session *table, int seat, size_t *told)
{
    clear_screen();
    catch_up(table, told);
    say(TR("%s, take the keyboard.\n", "%s, prenez le clavier.\n"), player_name(table, seat).text);
    session_hand_over(table, TR("Press Enter when nobody else is looking\n",
                                "Appuyez sur Entrée quand personne d'autre ne regarde\n"));
}

static void take_turn(session *table, int seat, size_t *told)
{
    bool placing = bs_game_next_ship(game_of(table)) != BS_NO_SHIP;
    bool bot = session_is_bot(table, seat);
    /* On a terminal a person gets the news under the grids, where it cannot scroll away. */
    if (placing || session_people(table) == 0 || !on_terminal())
        catch_up(table, told);
    if (placing) {
        (bot ? place_for_bot : place_for_person)(table);
    } else if (bot) {
        let_read(session_people(table) > 0 ? 0 : 150);
        session_play_bot(table);
    } else {
        show_grids(table, seat);
        catch_up(table, told);
        ask_shot(table, seat);
    }
}

void play_game(session *table)
{
    const bs_game *game = game_of(table);
    /* A resumed game goes on in silence, unless there is only its end to tell. */
    size_t moves = games_record_moves(table->record);
    size_t told = games_record_event_count(table->record, moves - bs_game_is_over(game));
    int at_keyboard = moves == 0 ? 0 : GAMES_NOBODY;
    if (on_terminal() && session_people(table) > 0)
        say_line(
            TR("Battleship. Type help at any time.", "Bataille navale. Tapez aide à tout moment."));
    for (int seat; (seat = bs_game_to_move(game)) != GAMES_NOBODY;) {
        if (session_people(table) == 2 && seat != at_keyboard)
            hand_over(table, seat, &told);
        at_keyboard = seat;
        take_turn(table, seat, &told);
    }
    if (!is_solo(table) || session_people(table) == 0 || on_terminal())
        show_grids(table, GAMES_NOBODY);
    catch_up(table, &told);
}
