/* The commands that work at every prompt of a game. */
#include "session.h"

#include "fail.h"
#include "language.h"
#include "output.h"
#include "prompt.h"
#include "saving.h"

static void help(const session *game, const char *topic)
{
    game->hooks.help(game, topic);
    if (*topic != '\0')
        return;
    say_line(TR("  hint          suggest a move", "  conseil           suggérer un coup"));
    if (game->can_undo)
        say_line(TR("  undo          take back the last move",
                    "  annuler           reprendre le dernier coup"));
    say_line(TR("  save FILE     save the game, to go on later with --resume FILE",
                "  sauver FICHIER    enregistrer la partie, à reprendre avec --resume FICHIER"));
    say_line(TR("  quit          leave", "  quitter           quitter le jeu"));
}

static void hint(const session *game)
{
    if (games_state_to_move(session_state(game)) == GAMES_NOBODY) {
        say_refusal(GAMES_ERR_GAME_OVER);
        return;
    }
    if (game->changing_hands) {
        say_line(TR("No hint until the next player is at the keyboard.",
                    "Pas de conseil avant que le joueur suivant soit au clavier."));
        return;
    }
    games_bot *adviser = require(games_bot_new("hard", NULL));
    games_action action = session_choice(game, adviser);
    games_bot_free(adviser);
    say(TR("Hint: ", "Conseil : "));
    if (game->hooks.hint != NULL) {
        game->hooks.hint(game, action);
        return;
    }
    char name[64];
    games_action_name(session_state(game), action, name, sizeof name);
    say_line(name);
}

/* How many moves lead back to a person's last one, since bots would only replay theirs. */
static size_t moves_to_undo(const session *game)
{
    size_t total = games_record_moves(game->record);
    size_t count = 0;
    games_state *state = require(games_record_replay(game->record, 0, NULL));
    for (size_t i = 0; i < total; i++) {
        if (!session_is_bot(game, games_state_to_move(state)))
            count = total - i;
        games_state_apply(state, games_record_action(game->record, i));
    }
    games_state_free(state);
    return count;
}

static bool undo(session *game)
{
    size_t count = game->can_undo ? moves_to_undo(game) : 0;
    if (!game->can_undo)
        say_line(TR("There is no undo in a game with secrets.",
                    "On ne reprend pas un coup dans un jeu qui a des secrets."));
    else if (count == 0)
        say_line(TR("There is no move to take back.", "Il n'y a aucun coup à reprendre."));
    else
        say_line(TR("Move taken back.", "Coup repris."));
    return count > 0 && games_record_undo(game->record, count) == GAMES_OK;
}

typedef enum outcome { NO_COMMAND, OBEYED, UNDONE } outcome;

static outcome obey(session *game, const char *line)
{
    const char *rest;
    if (line == NULL)
        abandon_game(game);
    else if ((rest = help_topic(line)) != NULL)
        help(game, rest);
    else if ((rest = after_command(line_as_typed(), "save", "sauver")) != NULL)
        save_as(game, rest);
    else if (is_command(line, "hint", "conseil"))
        hint(game);
    else if (is_command(line, "quit", "quitter"))
        quit_game(game);
    else if (is_command(line, "undo", "annuler"))
        return undo(game) ? UNDONE : OBEYED;
    else
        return NO_COMMAND;
    return OBEYED;
}

const char *session_ask(session *game, const char *question)
{
    for (;;) {
        const char *line = ask_line(question);
        outcome result = obey(game, line);
        if (result != OBEYED)
            return result == NO_COMMAND ? line : NULL;
    }
}

void session_hand_over(session *game, const char *question)
{
    game->changing_hands = true;
    do {
        while (typing_goes_on())
            obey(game, ask_line(""));
    } while (obey(game, ask_line(question)) != NO_COMMAND);
    game->changing_hands = false;
}
