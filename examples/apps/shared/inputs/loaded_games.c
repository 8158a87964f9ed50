#include "loaded_games.h"

#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/language.h"
#include "shared/text/phrase.h"
#include "shared/text/safe_text.h"

#include <games/rules.h>

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* With room for one too many, which the library refuses, and for the NULL. */
static const games_rules *loaded[GAMES_MAX_OWN_GAMES + 2];
static size_t count;

static _Noreturn void refuse(const char *path, const char *cause)
{
    fail(EXIT_BAD_DATA,
         TR("%s: cannot load the game: %s", "%s : impossible de charger le jeu : %s"), path, cause);
}

static phrase if_cut_short;

static void report_cut_short(int number)
{
    (void)number;
    write_all(STDERR_FILENO, if_cut_short.text, strlen(if_cut_short.text));
    _exit(EXIT_BAD_DATA);
}

/* dlopen() maps a file without a look at its size, so half a file raises SIGBUS. */
static void *open_unless_cut_short(const char *whole_path, const char *path)
{
    if_cut_short = phrase_of(TR("%s: cannot load the game: the file is cut short\n",
                                "%s : impossible de charger le jeu : le fichier est tronqué\n"),
                             safe(path).text);
    struct sigaction before;
    sigaction(SIGBUS, &(struct sigaction){.sa_handler = report_cut_short}, &before);
    void *library = dlopen(whole_path, RTLD_NOW | RTLD_LOCAL);
    sigaction(SIGBUS, &before, NULL);
    return library;
}

static void *open_library(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0)
        refuse(path, strerror(errno));
    if (!S_ISREG(about.st_mode))
        refuse(path, S_ISDIR(about.st_mode) ? TR("it is a folder", "c'est un dossier")
                                            : TR("it is not a file", "ce n'est pas un fichier"));
    /* Given a bare name, dlopen() would search the system's folders of libraries. */
    char *whole_path = realpath(path, NULL);
    if (whole_path == NULL)
        refuse(path, strerror(errno));
    void *library = open_unless_cut_short(whole_path, path);
    const char *cause = library == NULL ? dlerror() : "";
    const char *rest = after_prefix(cause, phrase_of("%s: ", whole_path).text);
    free(whole_path);
    if (library == NULL)
        refuse(path, phrase_of(TR("it is no library that this system can load (%s). A game is "
                                  "built with cc -shared -fPIC",
                                  "ce n'est pas une bibliothèque que ce système peut charger (%s). "
                                  "Un jeu se compile avec cc -shared -fPIC"),
                               rest != NULL ? rest : cause)
                         .text);
    return library;
}

const games_rules *load_game_file(const char *path)
{
    const games_rules *const *exported = dlsym(open_library(path), "games_exported_rules");
    if (exported == NULL || *exported == NULL)
        refuse(path, TR("this library holds no game. A game's source ends with GAMES_EXPORT()",
                        "cette bibliothèque ne contient pas de jeu. Le code d'un jeu se termine "
                        "par GAMES_EXPORT()"));
    loaded[count] = *exported;
    games_error error;
    if (games_rules_validate(loaded, &error) != GAMES_OK) {
        loaded[count] = NULL;
        fail_with(EXIT_BAD_DATA, path, &error);
    }
    return loaded[count++];
}

const games_rules *const *loaded_games(void)
{
    return loaded;
}

games_voice *new_voice(const char *lang)
{
    games_voice *voice = games_voice_new(lang, NULL);
    if (voice != NULL)
        require_ok(games_voice_set_games(voice, loaded));
    return voice;
}

games_state *new_game(const char *spec, uint64_t seed, games_error *error)
{
    return games_state_new_among(loaded, spec, seed, NULL, 0, error);
}

int outside_version(const games_state *state)
{
    for (size_t i = 0; i < count; i++)
        if (loaded[i] == state->rules)
            return loaded[i]->version;
    return 0;
}

void fail_to_start(const char *source, const games_error *error)
{
    phrase cause = {""};
    games_voice *voice = require(new_voice(language()));
    APPEND_FROM(&cause, games_error_form_text, error, NULL, voice);
    games_voice_free(voice);
    if (error->status == GAMES_ERR_UNKNOWN_NAME)
        append(&cause,
               TR(". Load another with --game FILE", ". Chargez-en un autre par --game FICHIER"));
    bool is_usage = error->status != GAMES_ERR_MEMORY && error->status != GAMES_ERR_BAD_RULES;
    fail(is_usage ? EXIT_BAD_USAGE : EXIT_BAD_DATA, "%s%s%s", source != NULL ? source : "",
         source != NULL ? TR(": ", " : ") : "", cause.text);
}
