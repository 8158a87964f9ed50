#include "options.h"

#include "shared/inputs/loaded_games.h"
#include "shared/inputs/text_file.h"
#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/fold.h"
#include "shared/text/language.h"
#include "shared/text/output.h"
#include "shared/text/safe_text.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>

enum { MAX_FLAGS = 48, FIRST_CODE = 256 };
enum { USUAL_TIME = 10000, MAX_TIME = 86400000 };

static const char *definitions[MAX_PROGRAMS], *game_files[GAMES_MAX_OWN_GAMES];
static const char *move_time, *start_time;
static int to_move, to_start; /* Their values. */

bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return *text != '\0' && text[strspn(text, "0123456789")] == '\0' && errno == 0 &&
           *number >= least && *number <= most;
}

uint64_t flag_number(const char *name, const char *value, uint64_t least, uint64_t most)
{
    uint64_t number;
    if (!parse_number(value, least, most, &number))
        fail(EXIT_BAD_USAGE,
             TR("--%s takes a number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                "--%s attend un nombre de %" PRIu64 " à %" PRIu64 ", pas « %s »"),
             name, least, most, value);
    return number;
}

int flag_choice(const char *name, const char *value, const char *const *choices)
{
    int found = find_spelling(safe(value).text, choices);
    if (found >= 0)
        return found;
    phrase known = {""};
    for (int i = 0; choices[i] != NULL; i++)
        append(&known, "%s%s", i > 0 ? ", " : "", usual_spelling(choices[i]).text);
    fail(EXIT_BAD_USAGE,
         TR("--%s takes one of %s; not '%s'", "--%s attend une valeur parmi %s ; pas « %s »"), name,
         known.text, value);
}

void refuse_together(const char *name, const char *value, const char *other_name,
                     const char *other_value)
{
    if (value != NULL && other_value != NULL)
        fail(EXIT_BAD_USAGE, TR("--%s does not go with --%s", "--%s ne va pas avec --%s"), name,
             other_name);
}

void require_flag(const char *name, const char *value, const char *other_name,
                  const char *other_value)
{
    if (value != NULL && other_value == NULL)
        fail(EXIT_BAD_USAGE, TR("--%s goes with --%s", "--%s va avec --%s"), name, other_name);
}

flag program_flag(void)
{
    return (flag){"program",
                  "NAME=COMMAND",
                  "a bot that is a shell command, which is not sandboxed; repeatable",
                  "un robot qui est une commande du shell, lancée sans isolation ; répétable",
                  definitions,
                  MAX_PROGRAMS};
}

flag move_time_flag(void)
{
    return (flag){"move-time",
                  "MS",
                  "a program's time for each move (default 10000)",
                  "le temps d'un programme pour chaque coup (défaut : 10000)",
                  &move_time,
                  0};
}

flag start_time_flag(void)
{
    return (flag){"start-time",
                  "MS",
                  "a program's extra time to load, before its first move (default 10000)",
                  "son temps en plus pour démarrer, avant son premier coup (défaut : 10000)",
                  &start_time,
                  0};
}

flag game_flag(void)
{
    return (flag){"game",
                  "FILE",
                  "load a game, which is native code and is not sandboxed; repeatable",
                  "charger un jeu, qui est du code natif, lancé sans isolation ; répétable",
                  game_files,
                  GAMES_MAX_OWN_GAMES};
}

flag encoding_flag(void)
{
    return (flag){"encoding",
                  "NAME",
                  "the encoding of files that are not UTF-8, such as windows-1252 or UTF-16",
                  "l'encodage des fichiers qui ne sont pas en UTF-8, comme windows-1252 ou UTF-16",
                  encoding_setting(),
                  0};
}

void add_program(const char *definition)
{
    declare_program(definition, to_move, to_start);
}

static void settle_programs(void)
{
    to_move =
        move_time != NULL ? (int)flag_number("move-time", move_time, 1, MAX_TIME) : USUAL_TIME;
    to_start =
        start_time != NULL ? (int)flag_number("start-time", start_time, 0, MAX_TIME) : USUAL_TIME;
    for (int i = 0; i < MAX_PROGRAMS && definitions[i] != NULL; i++)
        add_program(definitions[i]);
}

static void print_help(const program *self, const flag *flags, const common_flags *common,
                       const char *operand)
{
    say(TR("Usage: %s [OPTION]...%s%s\n", "Usage : %s [OPTION]...%s%s\n"), self->name,
        self->operands != NULL ? " " : "", self->operands != NULL ? self->operands : "");
    say_wrapped(0, "%s", TR(self->english, self->french));
    say("\n");
    for (const flag *each = flags; each->name != NULL; each++)
        say_columns(HELP_COLUMN,
                    phrase_of("--%s %s", each->name, each->argument ? each->argument : "").text,
                    TR(each->english, each->french));
    if (common != NULL)
        common->finish_help(common->context, operand);
}

/* An argument is text, unless its name in the help says that it goes to the system as it is. */
static void require_utf8(const char *name_in_help, const char *argument)
{
    if (is_utf8(argument) || strstr(name_in_help, "FILE") != NULL ||
        strstr(name_in_help, "DIR") != NULL || strstr(name_in_help, "COMMAND") != NULL)
        return;
    fail(EXIT_BAD_USAGE,
         TR("the argument '%s' is not UTF-8: set your terminal to UTF-8, or save your script in it",
            "l'argument « %s » n'est pas en UTF-8 : passez votre terminal ou votre script "
            "en UTF-8"),
         argument);
}

static void store(const flag *given, const char *argument)
{
    if (argument != NULL)
        require_utf8(given->argument, argument);
    size_t slot = 0;
    while (slot < given->repeats && given->value[slot] != NULL)
        slot++;
    if (given->repeats > 0 && slot == given->repeats)
        fail(EXIT_BAD_USAGE,
             TR("--%s can be given %zu times at most", "--%s peut figurer %zu fois au plus"),
             given->name, given->repeats);
    given->value[slot] = argument != NULL ? argument : "";
}

static bool is_game_flag(const char *argument)
{
    return strcmp(argument, "--game") == 0 || after_prefix(argument, "--game=") != NULL;
}

static void read_flags(const flag *flags, int argc, char **argv)
{
    struct option table[MAX_FLAGS] = {{0}};
    for (int i = 0; flags[i].name != NULL; i++)
        table[i] = (struct option){flags[i].name, flags[i].argument != NULL, NULL, FIRST_CODE + i};
    for (int code; (code = getopt_long(argc, argv, ":", table, NULL)) != -1;) {
        if (code == ':')
            fail(EXIT_BAD_USAGE, TR("%s needs a value", "%s attend une valeur"), argv[optind - 1]);
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE)
            fail(EXIT_BAD_USAGE, TR("unknown option '-%c'", "option inconnue « -%c »"), optopt);
        if (code == '?' && is_game_flag(argv[optind - 1]))
            fail(EXIT_BAD_USAGE,
                 TR("this program takes no --game; to play any game, use games-play --game FILE",
                    "ce programme ne prend pas --game ; pour jouer à tout jeu, utilisez "
                    "games-play --game FICHIER"));
        if (code == '?')
            fail(EXIT_BAD_USAGE, TR("unknown option '%s'", "option inconnue « %s »"),
                 argv[optind - 1]);
        store(&flags[code - FIRST_CODE], optarg);
    }
}

static flag *add_flags(flag *end, const flag *more)
{
    while (more->name != NULL)
        *end++ = *more++;
    return end;
}

int read_options(const program *self, int argc, char **argv, const common_flags *common)
{
    const char *help = NULL, *version = NULL, *lang = NULL;
    const flag of_language[] = {{"lang", "en|fr", "the language (default: the locale's)",
                                 "la langue (défaut : celle du système)", &lang, 0},
                                {0}};
    const flag of_all[] = {
        {"help", NULL, "show this help", "afficher cette aide", &help, 0},
        {"version", NULL, "show the version", "afficher la version", &version, 0},
        {0}};
    flag flags[MAX_FLAGS] = {{0}};
    flag *end = add_flags(flags, self->flags);
    if (common != NULL)
        end = add_flags(end, common->flags);
    if (self->french != NULL)
        end = add_flags(end, of_language);
    add_flags(end, of_all);

    survive_size_limit();
    set_program_name(self->name);
    set_language(self->french != NULL ? NULL : "en");
    read_flags(flags, argc, argv);
    static const char *const languages[] = {"en|english|anglais", "fr|french|français", NULL};
    if (lang != NULL)
        set_language(flag_choice("lang", lang, languages) == 0 ? "en" : "fr");
    for (int i = 0; i < GAMES_MAX_OWN_GAMES && game_files[i] != NULL; i++)
        load_game_file(game_files[i]);
    if (help != NULL)
        print_help(self, flags, common, argv[optind]);
    else if (version != NULL)
        say("%s (libgames) %s\n", self->name, games_version());
    if (help != NULL || version != NULL)
        exit(finish_output());
    if (self->operands == NULL && optind < argc)
        fail(EXIT_BAD_USAGE, TR("unexpected argument '%s'", "argument inattendu « %s »"),
             argv[optind]);
    for (int operand = optind; self->operands != NULL && operand < argc; operand++)
        require_utf8(self->operands, argv[operand]);
    settle_programs();
    if (common != NULL)
        *common->lang = lang;
    return optind;
}
