#include "result.h"

#include "shared/text/output.h"
#include "shared/text/phrase.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

static int refuse(games_error *error, const char *why)
{
    *error = (games_error){GAMES_ERR_TOO_LARGE, 0, 0, ""};
    snprintf(error->message, sizeof error->message, "%s", why);
    return -1;
}

int roster_index(roster *bots, const char *name, size_t length, known_bots known,
                 games_error *error)
{
    /* One spelling for each bot, which is also safe in a table and in a CSV file. */
    char plain[BOT_NAME_SIZE] = "";
    for (size_t i = 0, used = 0; i < length; i++) {
        if (used == sizeof plain - 1)
            return refuse(error, "A bot's spec is too long");
        if (!isspace((unsigned char)name[i]))
            plain[used++] = name[i];
    }
    for (int i = 0; i < bots->count; i++)
        if (strcasecmp(bots->names[i], plain) == 0)
            return i;
    const bot_program *program = find_program(plain);
    if (program != NULL) {
        memcpy(plain, program->name, sizeof plain);
    } else if (known == OF_THIS_RUN || !is_program_name(plain)) {
        games_bot *bot = new_builtin_bot(plain, error);
        if (bot == NULL)
            return -1;
        games_bot_free(bot);
        for (char *letter = plain; *letter != '\0'; letter++)
            *letter = (char)tolower((unsigned char)*letter);
    }
    if (bots->count == MAX_BOTS)
        return refuse(error, "There can be 64 different bots at most");
    memcpy(bots->names[bots->count], plain, sizeof plain);
    return bots->count++;
}

int bot_ranked(const roster *bots, int rank)
{
    for (int bot = 0;; bot++) {
        int before = 0;
        for (int other = 0; other < bots->count; other++)
            before += strcmp(bots->names[other], bots->names[bot]) < 0;
        if (before == rank)
            return bot;
    }
}

int name_width(const roster *bots, int least, int rest)
{
    int room = window_width() - rest, width = least;
    for (int bot = 0; bot < bots->count; bot++)
        if (width_of(bots->names[bot]) > width && width_of(bots->names[bot]) <= room)
            width = width_of(bots->names[bot]);
    return width;
}

void print_label(const char *label, int width)
{
    bool fits = width_of(label) <= width;
    printf("%s%s%*s", label, fits ? "" : "\n", fits ? width - width_of(label) : width, "");
}

bool has_forfeit(const result *game)
{
    return memcmp(game->faults, (uint8_t[GAMES_MAX_SEATS]){0}, GAMES_MAX_SEATS) != 0;
}
