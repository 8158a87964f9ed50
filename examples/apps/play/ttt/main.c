/* games-ttt: tic-tac-toe at a terminal, on its own board or any other. */
#include "draw.h"
#include "grade.h"

#include "play/session/console.h"

/* NULL in plain tic-tac-toe. */
static const mnk_board *mnk_of(const session *game)
{
    return mnk_board_from_const_state(game->state);
}

static void help(const session *game, const char *topic)
{
    (void)topic;
    say_line(mnk_board_has_gravity(mnk_of(game))
                 ? TR("Type the number of a column.", "Tapez le numéro d'une colonne.")
                 : TR("Type a row and a column, such as 1,2.",
                      "Tapez une ligne et une colonne, comme 1,2."));
}

/* "1,2", and "1 2" too; "12" where no number has two digits; with gravity, a column alone. */
static games_status read_move(const session *game, const char *answer, games_action *action)
{
    const mnk_board *board = mnk_of(game);
    uint64_t column;
    if (mnk_board_has_gravity(board) && parse_number(answer, 0, INT_MAX, &column)) {
        mnk_cell cell = {0, 0};
        games_status status = mnk_board_landing(board, (int)column, &cell);
        *action = mnk_cell_to_action(cell);
        return status;
    }
    bool is_small = mnk_board_width(board) <= 10 && mnk_board_height(board) <= 10;
    int row = is_small && strlen(answer) == 2 ? 1 : (int)strcspn(answer, ", \t");
    phrase name = phrase_of("%.*s,%s", row, answer, answer + row + strspn(answer + row, ", \t"));
    return games_action_parse(game->state, name.text, action);
}

static phrase hint(const session *game, games_action action)
{
    phrase name = move_name(game->state, action);
    return mnk_board_has_gravity(mnk_of(game)) ? phrase_of("%s", strchr(name.text, ',') + 1) : name;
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
    games_status status = read_move(game, answer, &action);
    if (status == GAMES_OK)
        status = games_state_check(game->state, action);
    bool quick = game->own_flag != NULL || game->people < 2 || mnk_of(game) != NULL;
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
    session_ask_move(game,
                     mnk_board_has_gravity(mnk_of(game))
                         ? TR("column ? --> ", "NumColonne ? -->  ")
                         : TR("row,col ? --> ", "NumLigne,NumColonne ? -->  "),
                     obey);
}

int main(int argc, char **argv)
{
    game_options options = {.spec.name = "ttt"};
    const char *quick = NULL, *state = NULL, *each = NULL;
    const char *size = NULL, *line = NULL, *gravity = NULL;
    const flag flags[] = {
        {"vs", "WHO", "who plays O: human (default) or computer",
         "qui joue O : human (défaut) ou computer", &options.vs, 0},
        {"size", "WxH", "play on a board of up to 19x19 (with --line or --gravity alone: 15x15)",
         "jouer sur une grille jusqu'à 19x19 (avec --line ou --gravity seul : 15x15)", &size, 0},
        {"line", "K", "on such a board, how many marks in a line win (default 5)",
         "sur une telle grille, combien de marques alignées gagnent (défaut : 5)", &line, 0},
        {"gravity", NULL,
         "marks fall down their column; four in a row is --size 7x6 --line 4 --gravity",
         "les marques tombent ; quatre en ligne : --size 7x6 --line 4 --gravity", &gravity, 0},
        {"quick", NULL, "do not ask for the player's mark",
         "ne pas demander le caractère du joueur", &quick, 0},
        {"state", NULL, "read a board on standard input; print ongoing, draw or win",
         "lire une grille sur l'entrée standard ; afficher ongoing, draw ou win", &state, 0},
        {"each", NULL, "with --state: read a board on each line, and answer a line for each",
         "avec --state : lire une grille par ligne, et répondre une ligne pour chacune", &each, 0},
        {0}};
    const program self = {"games-ttt", NULL, "Play tic-tac-toe, five in a row or four in a row.",
                          "Jouer au morpion, à cinq en ligne ou à quatre en ligne.", flags};
    read_game_options(&self, argc, argv, &options);
    require_flag("each", each, "state", state);
    const char *rule = size != NULL      ? "size"
                       : line != NULL    ? "line"
                       : gravity != NULL ? "gravity"
                                         : NULL;
    refuse_together(rule, rule, "state", state);
    refuse_together(rule, rule, "resume", options.resume);
    if (state != NULL)
        return each != NULL ? grade_each_board() : grade_board();

    options.spec.name = rule != NULL ? "mnk" : "ttt";
    set_size(&options.spec, size, MNK_MAX_SIDE);
    set_option(&options.spec, "line", line);
    set_option(&options.spec, "gravity", gravity != NULL ? "true" : NULL);
    const game_hooks hooks = {
        .draw = draw_board, .ask = ask, .help = help, .hint = hint, .pace = 400};
    session game = session_open(start_game(&options.spec, 0), &options, &hooks);
    game.has_no_secrets = true;
    game.own_flag = quick != NULL ? "--quick" : NULL;
    session_run(&game);
    return finish_output();
}
