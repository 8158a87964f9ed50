#include "saving.h"

#include "console.h"
#include "play/terminal/interrupt.h"
#include "play/terminal/private_screen.h"
#include "resume.h"
#include "shared/inputs/loaded_games.h"
#include "shared/system/files.h"
#include "shared/system/folders.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* The record, with a comment after its first line that lets `--resume` seat the same bots. */
static char *saved_form(const session *game, size_t *size)
{
    char *record = require(record_as_text(game->record));
    char *text = NULL;
    FILE *out = require(open_memstream(&text, size));
    int first_line = (int)strcspn(record, "\n");
    fprintf(out, "%.*s", first_line, record);
    int players = games_state_players(game->state);
    for (int seat = 0; seat < players && game->people < players; seat++)
        fprintf(out, "%s%s", seat == 0 ? "\n# seats " : ",", game->players[seat]);
    fputs(record + first_line, out);
    free(record);
    return require(fclose(out) == 0 ? text : NULL);
}

static void say_not_saved(const char *path, const char *cause)
{
    say_aside(TR("Cannot save to %s: %s.\n", "Impossible d'enregistrer dans %s : %s.\n"),
              safe(path).text, cause);
}

/* False, with errno. */
static bool write_game(const session *game, const char *path,
                       bool (*write_file)(const char *path, const char *bytes, size_t size))
{
    size_t size;
    char *text = saved_form(game, &size);
    bool written = write_file(path, text, size);
    int cause = errno;
    free(text);
    errno = cause;
    return written;
}

/* The bytes of a regular file that is small enough for a record, or NULL. The caller frees them. */
static char *contents_of(const char *path, size_t *size)
{
    struct stat info;
    if (stat(path, &info) != 0 || !S_ISREG(info.st_mode))
        return NULL;
    return read_file(strcmp(path, "-") == 0 ? "./-" : path, GAMES_MAX_RECORD, size);
}

/* What to say of a file that a save must not simply replace, or NULL. */
static const char *reason_to_keep(const char *path)
{
    struct stat info;
    if (stat(path, &info) != 0 || !S_ISREG(info.st_mode) || info.st_size == 0)
        return NULL;
    size_t size;
    char *bytes = contents_of(path, &size);
    games_error error;
    games_record *record =
        bytes != NULL ? games_record_parse_among(loaded_games(), bytes, size, &error) : NULL;
    const char *reason = NULL;
    if (record == NULL && bytes != NULL && lacks_its_game(bytes, &error))
        reason =
            TR("holds a game, or a version of one, that no --game FILE has loaded",
               "vient d'un jeu, ou d'une version d'un jeu, qu'aucun --game FICHIER n'a chargé");
    else if (record == NULL)
        reason =
            TR("exists, and is not a saved game", "existe, et n'est pas une partie enregistrée");
    games_record_free(record);
    free(bytes);
    return reason;
}

static bool may_save_over(const session *game, const char *path, const char *name)
{
    const char *reason = reason_to_keep(path);
    if (reason == NULL)
        return true;
    if (!at_keyboard()) {
        say_not_saved(name, phrase_of(TR("that file %s", "ce fichier %s"), reason).text);
        return false;
    }
    say("%s %s.\n", safe(name).text, reason);
    bool yes = session_confirm(game, TR("Replace it?", "Le remplacer ?"), false);
    if (!yes)
        say_line(TR("Nothing was saved.", "Rien n'a été enregistré."));
    return yes;
}

static void unquote(const char *typed, char *name, size_t size)
{
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"},   {"“", "”"},
                                            {"‘", "’"},   {"« ", " »"}, {"«", "»"}};
    size_t length = strlen(typed);
    for (size_t i = 0; i < sizeof quotes / sizeof *quotes; i++) {
        size_t open = strlen(quotes[i][0]), close = strlen(quotes[i][1]);
        if (length >= open + close && strncmp(typed, quotes[i][0], open) == 0 &&
            strcmp(typed + length - close, quotes[i][1]) == 0) {
            typed += open;
            length -= open + close;
            break;
        }
    }
    snprintf(name, size, "%.*s", (int)length, typed);
}

bool save_as(session *game, const char *typed)
{
    /* No shell has seen this line, to take quotes off or to expand a tilde. */
    char name[MAX_LINE + 1] = "~/", path[PATH_MAX];
    size_t before_quote = strncmp(typed, "~/", 2) == 0 ? 2 : 0;
    unquote(typed + before_quote, name + before_quote, sizeof name - before_quote);
    const char *home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
    snprintf(path, sizeof path, "%s%s", home != NULL ? home : "", name + (home != NULL));
    if (*name == '\0') {
        say_line(TR("Name the file: save FILE", "Indiquez le fichier : sauver FICHIER"));
        return false;
    }
    if (!may_save_over(game, path, name))
        return false;
    if (!write_game(game, path, replace_file)) {
        say_not_saved(name, strerror(errno));
        return false;
    }
    say(TR("Saved to %s.\n", "Partie enregistrée dans %s.\n"), safe(name).text);
    memcpy(game->file, path, sizeof path);
    return true;
}

/* Writes a file that did not exist, in a folder that ends with its slash. False, with errno. */
static bool write_new_file(const session *game, const char *folder, char path[PATH_MAX])
{
    char today[16];
    strftime(today, sizeof today, "%Y%m%d", localtime(&(time_t){time(NULL)}));
    errno = EEXIST;
    for (int number = 1; errno == EEXIST; number++) {
        if (snprintf(path, PATH_MAX, "%s%s-%s-%d.txt", folder, games_state_game(game->state), today,
                     number) >= PATH_MAX)
            errno = ENAMETOOLONG;
        else if (write_game(game, path, create_file))
            return true;
    }
    return false;
}

/* In the user's data folder, or failing that in the current one. */
static bool save_unnamed(const session *game, char path[PATH_MAX])
{
    char folder[PATH_MAX];
    if (user_data_path("saved/", folder, sizeof folder) > 0) {
        make_folders_of(folder);
        if (write_new_file(game, folder, path))
            return true;
        say_not_saved(folder, strerror(errno));
    }
    if (write_new_file(game, "./", path))
        return true;
    say_not_saved(path, strerror(errno));
    return false;
}

static bool is_saved(const session *game)
{
    size_t size, old_size;
    char *text = saved_form(game, &size);
    char *old = contents_of(game->file, &old_size);
    bool same = old != NULL && old_size == size && memcmp(old, text, size) == 0;
    free(text);
    free(old);
    return same;
}

void quit_game(session *game)
{
    char path[PATH_MAX];
    if (at_keyboard() && is_saved(game)) {
        say_how_to_resume(game, game->file);
    } else if (at_keyboard() &&
               session_confirm(game, TR("Save the game?", "Enregistrer la partie ?"), true)) {
        if (!save_unnamed(game, path))
            return;
        say_how_to_resume(game, path);
    }
    session_end_programs(game);
    exit(finish_output());
}

void abandon_game(const session *game)
{
    if (!at_keyboard())
        fail(EXIT_BAD_DATA,
             TR("the input ended before the game did", "l'entrée s'est terminée avant la partie"));
    hold_interrupts();
    signal(SIGPIPE, SIG_IGN); /* Ctrl-C also ends a `tee` that the output goes to. */
    end_private_screen();
    tell_who_took_hints(game);
    char path[PATH_MAX];
    if (save_unnamed(game, path))
        say_how_to_resume(game, path);
    stop_all_children();
    allow_interrupts();
    finish_output();
    exit(EXIT_BAD_DATA);
}

bool session_confirm(const session *game, const char *question, bool usual)
{
    bool yes;
    if (ask_yes_or_no(question, usual, &yes))
        return yes;
    if (!was_suspended())
        abandon_game(game);
    return false;
}
