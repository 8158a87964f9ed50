/* The commands that work at every prompt of a game. */
#include "console.h"
#include "hint.h"
#include "play/terminal/private_screen.h"
#include "saving.h"

static void help(const session *game, const char *topic)
{
    say("\n");
    if (*topic == '\0')
        say_wrapped(0, "%s", game_entry(games_state_game(game->state), game->voice).help);
    if (game->hooks.help != NULL)
        game->hooks.help(game, topic);
    if (game->hooks.help != NULL && *topic != '\0')
        return;
    say_columns(COMMAND_COLUMN, TR("rules", "règles"),
                TR("learn how to play", "apprendre à jouer"));
    say_columns(COMMAND_COLUMN, TR("show", "voir"), TR("show the game again", "revoir le jeu"));
    say_columns(
        COMMAND_COLUMN, TR("hint", "conseil"),
        TR("show the best moves and their chances", "voir les meilleurs coups et leurs chances"));
    if (game->has_no_secrets || game->hooks.undo_refusal != NULL)
        say_columns(COMMAND_COLUMN, TR("undo", "annuler"),
                    TR("take back the last move", "reprendre le dernier coup"));
    say_columns(COMMAND_COLUMN, TR("save FILE", "sauver FICHIER"),
                TR("save the game, to go on later with --resume FILE",
                   "enregistrer la partie, à reprendre avec --resume FICHIER"));
    say_columns(COMMAND_COLUMN, TR("quit", "quitter"), TR("leave", "quitter le jeu"));
}

static void say_rules(const session *game)
{
    phrase rules = {""};
    APPEND_FROM(&rules, games_state_rules, game->state, game->voice);
    say("%s", rules.text);
}

/* The seat that is typing, or GAMES_NOBODY during a hand-over, when anybody may. */
static int asker(const session *game)
{
    if (game->changing_hands)
        return GAMES_NOBODY;
    return game->holder != GAMES_NOBODY ? game->holder : games_state_to_move(game->state);
}

static void hint(session *game)
{
    if (asker(game) == games_state_to_move(game->state))
        give_hint(game);
    else
        say_line(TR("No hint until the next player is at the keyboard.",
                    "Pas de conseil avant que le joueur suivant soit au clavier."));
}

/* NULL if the move may be taken back. A person who shares a screen undoes only their own. */
static const char *undo_refusal(const session *game, size_t move)
{
    if (!game->has_no_secrets && game->hooks.undo_refusal == NULL)
        return TR("There is no undo in a game with secrets.",
                  "On ne reprend pas un coup dans un jeu qui a des secrets.");
    const char *refusal = game->has_no_secrets ? NULL : game->hooks.undo_refusal(game);
    bool own = asker(game) != GAMES_NOBODY && move == last_move_of(game, asker(game));
    if (refusal == NULL && (move == NO_MOVE || !(game->has_no_secrets || own)))
        return TR("There is no move to take back.", "Il n'y a aucun coup à reprendre.");
    return refusal;
}

/* Back to a person's last move, since bots would only replay theirs. */
static void undo(session *game)
{
    size_t move = last_move_of(game, GAMES_NOBODY);
    const char *refusal = undo_refusal(game, move);
    say_line(refusal != NULL ? refusal : TR("Move taken back.", "Coup repris."));
    if (refusal != NULL)
        return;
    require_ok(games_record_undo(game->record, games_record_moves(game->record) - move));
    game->told_to_holder = games_record_event_count(game->record, move);
    game->told_to_all =
        game->told_to_all < game->told_to_holder ? game->told_to_all : game->told_to_holder;
    game->redraw = true;
}

/* A person sees that a save failed, and can try again. A script has only the exit status. */
static void save(session *game, const char *name)
{
    if (!save_as(game, name) && !at_keyboard())
        fail_at_end();
}

static void quit(session *game)
{
    if (at_keyboard())
        session_hide_secrets(game); /* Its player may walk away from the question that follows. */
    quit_game(game);
}

/* False if the line is no command. */
static bool obey_command(session *game, const char *line)
{
    const char *rest;
    if (line == NULL && was_suspended())
        session_hide_secrets(game);
    else if (line == NULL)
        abandon_game(game);
    else if ((rest = help_topic(line)) != NULL)
        help(game, rest);
    else if ((rest = name_to_save(line)) != NULL)
        save(game, rest);
    else if (is_one_of(line, "rules|règles"))
        say_rules(game);
    else if (is_one_of(line, "show|voir"))
        game->redraw = true;
    else if (is_one_of(line, "hint|conseil"))
        hint(game);
    else if (is_one_of(line, "quit|quitter"))
        quit(game);
    else if (is_one_of(line, "undo|annuler"))
        undo(game);
    else
        return false;
    return true;
}

const char *session_ask(session *game, const char *question)
{
    for (const char *line; !game->redraw && (line = early_line()) != NULL;)
        if (!obey_command(game, line))
            say_line(TR("That was typed before the question, and is not played.",
                        "Ce qui a été tapé avant la question n'est pas joué."));
    while (!game->redraw) {
        const char *line = ask_line(question);
        if (!obey_command(game, line))
            return line;
    }
    return NULL;
}

void session_ask_move(session *game, const char *question,
                      void (*obey)(session *game, const char *answer))
{
    size_t moves = games_record_moves(game->record);
    for (const char *answer; games_record_moves(game->record) == moves &&
                             (answer = session_ask(game, question)) != NULL;)
        obey(game, answer);
}

void session_hand_over(session *game, const char *question)
{
    game->changing_hands = true;
    do {
        while (input_is_pending())
            obey_command(game, ask_line(""));
    } while (obey_command(game, ask_line(question)));
    game->changing_hands = false;
}
