#include "result.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static int refuse(games_error *error, const char *why)
{
    *error = (games_error){GAMES_ERR_TOO_LARGE, 0, 0, ""};
    snprintf(error->message, sizeof error->message, "%s", why);
    return -1;
}

int roster_index(roster *bots, const char *name, size_t length, games_error *error)
{
    /* One spelling for each bot, which is also safe in a table and in a CSV file. */
    char plain[BOT_NAME_SIZE] = "";
    for (size_t i = 0, used = 0; i < length; i++) {
        if (used == sizeof plain - 1)
            return refuse(error, "A bot's spec is too long");
        if (!isspace((unsigned char)name[i]))
            plain[used++] = (char)tolower((unsigned char)name[i]);
    }
    for (int i = 0; i < bots->count; i++)
        if (strcmp(bots->names[i], plain) == 0)
            return i;
    games_bot *bot = games_bot_new(plain, error);
    if (bot == NULL)
        return -1;
    games_bot_free(bot);
    if (bots->count == MAX_BOTS)
        return refuse(error, "There can be 16 different bots at most");
    memcpy(bots->names[bots->count], plain, sizeof plain);
    return bots->count++;
}
