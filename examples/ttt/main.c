/* games-ttt: tic-tac-toe at a terminal. */
#include "grade.h"

#include "console/console.h"

static colour colour_of(const session *game, char mark, int row, int column)
{
    ttt_cell line[9];
    size_t count = ttt_board_winning_cells(ttt_board_from_const_state(game->state), line, 9);
    for (size_t i = 0; i < count; i++)
        if (line[i].row == row && line[i].column == column)
            return GREEN;
    return mark == TTT_X ? CYAN : mark == TTT_O ? YELLOW : DIM;
}

/* The library's rows of marks, whatever their size, with numbers around them. */
static void draw(const session *game, int viewer)
{
    phrase rows = {""};
    APPEND_FROM(&rows, games_state_overview, game->state, viewer, game->voice);
    int width = (int)strcspn(rows.text, "\n"), height = (int)strlen(rows.text) / (width + 1);
    int digits = width > 10 || height > 10 ? 2 : 1;
    for (int row = -1; row < height; row++) {
        phrase line = row < 0 ? phrase_of("\n%*s", digits, "") : phrase_of("%*d", digits, row);
        for (int column = 0; column < width && row < 0; column++)
            append(&line, " %*d", digits, column);
        for (int column = 0; column < width && row >= 0; column++) {
            char mark = rows.text[row * (width + 1) + column];
            append(&line, " %s%*c%s", ink(colour_of(game, mark, row, column)), digits, mark,
                   ink(PLAIN));
        }
        say_unbroken(phrase_of("%s\n", line.text).text);
    }
    say(TR("Moves played: %zu\n", "Coups joués : %zu\n"), games_state_moves(game->state));
}

static void help(const session *game, const char *topic)
{
    (void)game, (void)topic;
    say_line(
        TR("Type a row and a column, such as 1,2.", "Tapez une ligne et une colonne, comme 1,2."));
}

/* "1,2", for "1 2" and "12" too. */
static phrase move_name(const char *answer)
{
    int row = strlen(answer) == 2 ? 1 : (int)strcspn(answer, ", \t");
    return phrase_of("%.*s,%s", row, answer, answer + row + strspn(answer + row, ", \t"));
}

static bool ask_mark(session *game)
{
    int seat = games_state_to_move(game->state);
    for (const char *answer;
         (answer = session_ask(game, TR("Enter your mark --> ", "Entrez votre caractère --> ")));) {
        if (strlen(answer) == 1 && ttt_mark_belongs_to(answer[0], seat))
            return true;
        say(TR("Your mark is %c.\n", "Votre caractère est %c.\n"), ttt_seat_mark(seat));
    }
    return false;
}

static void obey(session *game, const char *answer)
{
    games_action action;
    games_status status = games_action_parse(game->state, move_name(answer).text, &action);
    if (status == GAMES_OK)
        status = games_state_check(game->state, action);
    bool quick = game->own_flag != NULL || game->people < 2;
    if (status == GAMES_ERR_NOT_A_MOVE)
        help(game, "");
    else if (status != GAMES_OK)
        say_refusal(status);
    else if (quick || ask_mark(game))
        session_play(game, action);
}

static void ask(session *game)
{
    say_prompt(game, game->owner);
    session_ask_move(game, TR("row,col ? --> ", "NumLigne,NumColonne ? -->  "), obey);
}

int main(int argc, char **argv)
{
    game_options options = {.spec.name = "ttt"};
    const char *quick = NULL, *state = NULL, *each = NULL;
    const flag flags[] = {
        {"vs", "WHO", "who plays O: human (default) or computer",
         "qui joue O : human (défaut) ou computer", &options.vs, 0},
        {"quick", NULL, "do not ask for the player's mark",
         "ne pas demander le caractère du joueur", &quick, 0},
        {"state", NULL, "read a board on standard input; print ongoing, draw or win",
         "lire une grille sur l'entrée standard ; afficher ongoing, draw ou win", &state, 0},
        {"each", NULL, "with --state: read a board on each line, and answer a line for each",
         "avec --state : lire une grille par ligne, et répondre une ligne pour chacune", &each, 0},
        {0}};
    const program self = {"games-ttt", NULL, "Play tic-tac-toe.", "Jouer au morpion.", flags};
    read_options(&self, argc, argv, &options);
    require_flag("each", each, "state", state);
    if (state != NULL)
        return each != NULL ? grade_each_board() : grade_board();

    const game_hooks hooks = {.draw = draw, .ask = ask, .help = help, .pace = 400};
    session game = session_open(start_game(&options.spec, 0), &options, &hooks);
    game.has_no_secrets = true;
    game.own_flag = quick != NULL ? "--quick" : NULL;
    session_run(&game);
    return finish_output();
}
