#include "programs.h"

#include "shared/text/fail.h"
#include "shared/text/fold.h"
#include "shared/text/language.h"
#include "shared/text/phrase.h"
#include "shared/text/safe_text.h"

#include <strings.h>

static bot_program programs[MAX_PROGRAMS];
static size_t count;

/* The names that the programs themselves rely on. A program may take that of any other built-in
 * bot, and then plays in its place, so that a new bot never breaks a command line. */
static bool is_taken(const char *name)
{
    return strcasecmp(name, "random") == 0 || strcasecmp(name, "normal") == 0 ||
           strcasecmp(name, "hard") == 0 || is_one_of(name, HUMAN_NAMES "|" COMPUTER_NAMES);
}

static bool is_well_formed(const char *name)
{
    size_t length = strcspn(name, " !\"#$%&'()*+,/:;<=>?@[\\]^`{|}~");
    return length > 0 && length < BOT_NAME_SIZE && name[length] == '\0' && *name != '-' &&
           strcmp(safe(name).text, name) == 0;
}

bool is_program_name(const char *name)
{
    games_bot *builtin = find_program(name) == NULL ? games_bot_new(name, NULL) : NULL;
    bool is_free = builtin == NULL && !is_taken(name);
    games_bot_free(builtin);
    return is_free && is_well_formed(name);
}

void declare_program(const char *definition, int move_time, int start_time)
{
    const char *equals = strchr(definition, '=');
    if (equals == NULL || equals[1 + strspn(equals + 1, " \t")] == '\0')
        fail(EXIT_BAD_USAGE,
             TR("--program takes NAME=COMMAND, not '%s'",
                "--program attend NOM=COMMANDE, pas « %s »"),
             definition);
    phrase name = phrase_of("%.*s", (int)(equals - definition), definition);
    if (is_taken(name.text) || find_program(name.text) != NULL)
        fail(EXIT_BAD_USAGE,
             TR("--program: the name '%s' is taken", "--program : le nom « %s » est déjà pris"),
             name.text);
    if (!is_well_formed(name.text))
        fail(EXIT_BAD_USAGE,
             TR("--program: a name is up to %d letters, digits, '_', '.' or inner '-'; not '%s'",
                "--program : un nom compte au plus %d lettres, chiffres, « _ », « . » ou « - » "
                "intérieurs ; pas « %s »"),
             BOT_NAME_SIZE - 1, name.text);
    programs[count] = (bot_program){"", equals + 1, move_time, start_time};
    memcpy(programs[count++].name, name.text, strlen(name.text));
}

const bot_program *find_program(const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(programs[i].name, name) == 0)
            return &programs[i];
    return NULL;
}

const bot_program *program_at(size_t index)
{
    return index < count ? &programs[index] : NULL;
}

/* The library's message ends with its own bots, and is still translated with a longer list. */
static void list_programs(games_error *error)
{
    phrase message = phrase_of("%s", error->message);
    size_t listed = 0, room = sizeof error->message - sizeof ", " - sizeof " (+99)";
    while (listed < count && strlen(message.text) + strlen(programs[listed].name) <= room)
        append(&message, ", %s", programs[listed++].name);
    if (listed < count)
        append(&message, " (+%zu)", count - listed);
    if (strlen(message.text) < sizeof error->message)
        memcpy(error->message, message.text, strlen(message.text) + 1);
}

games_bot *new_builtin_bot(const char *spec, games_error *error)
{
    games_bot *bot = games_bot_new(spec, error);
    if (bot == NULL && error->status == GAMES_ERR_UNKNOWN_NAME)
        list_programs(error);
    return bot;
}

games_speed speed_of(const char *spec, const games_state *state)
{
    games_bot *bot = find_program(spec) == NULL ? games_bot_new(spec, NULL) : NULL;
    games_speed speed = bot != NULL ? games_bot_speed(bot, state) : GAMES_SPEED_QUICK;
    games_bot_free(bot);
    return speed;
}
