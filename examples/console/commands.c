/* The commands that work at every prompt of a game. */
#include "session.h"

#include "fail.h"
#include "files.h"
#include "language.h"
#include "prompt.h"
#include "records.h"
#include "safe_text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void help(const session *game, const char *topic)
{
    game->hooks.help(game, topic);
    if (*topic != '\0')
        return;
    puts(TR("  hint          suggest a move", "  conseil           suggérer un coup"));
    if (game->can_undo)
        puts(TR("  undo          take back the last move",
                "  annuler           reprendre le dernier coup"));
    puts(TR("  save FILE     save the game, to go on later with --resume FILE",
            "  sauver FICHIER    enregistrer la partie, à reprendre avec --resume FICHIER"));
    puts(TR("  quit          leave", "  quitter           quitter le jeu"));
}

static void hint(const session *game)
{
    if (games_state_to_move(session_state(game)) == GAMES_NOBODY) {
        say_refusal(GAMES_ERR_GAME_OVER);
        return;
    }
    if (game->changing_hands) {
        puts(TR("No hint until the next player is at the keyboard.",
                "Pas de conseil avant que le joueur suivant soit au clavier."));
        return;
    }
    games_bot *adviser = require(games_bot_new("hard", NULL));
    games_action action = session_choice(game, adviser);
    games_bot_free(adviser);
    fputs(TR("Hint: ", "Conseil : "), stdout);
    if (game->hooks.hint != NULL) {
        game->hooks.hint(game, action);
        return;
    }
    char name[64];
    games_action_name(session_state(game), action, name, sizeof name);
    puts(name);
}

/* The record, with a comment after its first line that lets `--resume` seat the same bots. */
static char *saved_form(const session *game, size_t *size)
{
    char *record = require(record_as_text(game->record));
    char *text = NULL;
    FILE *out = require(open_memstream(&text, size));
    int first_line = (int)strcspn(record, "\n");
    fprintf(out, "%.*s", first_line, record);
    int players = games_state_players(session_state(game));
    for (int seat = 0; seat < players && session_people(game) < players; seat++)
        fprintf(out, "%s%s", seat == 0 ? "\n# seats " : ",", game->players[seat]);
    fputs(record + first_line, out);
    free(record);
    return require(fclose(out) == 0 ? text : NULL);
}

static void save(const session *game, const char *path)
{
    if (*path == '\0') {
        puts(TR("Name the file: save FILE", "Indiquez le fichier : sauver FICHIER"));
        return;
    }
    /* No shell has seen this line to expand a tilde. */
    char expanded[4096];
    const char *home = strncmp(path, "~/", 2) == 0 ? getenv("HOME") : NULL;
    snprintf(expanded, sizeof expanded, "%s%s", home != NULL ? home : "", path + (home != NULL));
    size_t size;
    char *text = saved_form(game, &size);
    if (replace_file(expanded, text, size)) {
        printf(TR("Saved to %s.\n", "Partie enregistrée dans %s.\n"), safe(path).text);
    } else {
        const char *cause = strerror(errno);
        fflush(stdout);
        fprintf(stderr, TR("Cannot save to %s: %s.\n", "Impossible d'enregistrer dans %s : %s.\n"),
                safe(path).text, cause);
    }
    free(text);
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
        puts(TR("There is no undo in a game with secrets.",
                "On ne reprend pas un coup dans un jeu qui a des secrets."));
    else if (count == 0)
        puts(TR("There is no move to take back.", "Il n'y a aucun coup à reprendre."));
    else
        puts(TR("Move taken back.", "Coup repris."));
    return count > 0 && games_record_undo(game->record, count) == GAMES_OK;
}

const char *session_ask(session *game, const char *question)
{
    for (;;) {
        const char *line = ask_line(question);
        if (line == NULL)
            fail(EXIT_BAD_DATA, TR("the input ended before the game did",
                                   "l'entrée s'est terminée avant la partie"));
        const char *rest;
        if ((rest = help_topic(line)) != NULL)
            help(game, rest);
        else if ((rest = after_command(line, "save", "sauver")) != NULL)
            save(game, rest);
        else if (is_command(line, "hint", "conseil"))
            hint(game);
        else if (!is_command(line, "undo", "annuler"))
            return line;
        else if (undo(game))
            return NULL;
    }
}
