#include "reminders.h"

#include "play/terminal/interrupt.h"
#include "shared/system/files.h"
#include "shared/system/folders.h"
#include "shared/text/language.h"
#include "shared/text/output.h"
#include "shared/text/safe_text.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_REMINDERS_SIZE = 1 << 20 };

static void show_command(const char *command)
{
    say_aside_unbroken(safe(command).text);
    say_aside("\n");
}

static void locate_reminders(const char *game_name, char path[PATH_MAX])
{
    char name[64];
    snprintf(name, sizeof name, "reminders-%s", game_name);
    user_data_path(name, path, PATH_MAX);
}

/* Half a command would be shown as a whole one, so a full disk leaves none. */
static void keep_reminder(const char *game_name, const char *command)
{
    char reminders[PATH_MAX];
    locate_reminders(game_name, reminders);
    int file = open(reminders, O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
    if (file < 0)
        return;
    off_t size = lseek(file, 0, SEEK_END);
    if (dprintf(file, "%s\n", command) < 0 && (size == 0 || ftruncate(file, size) != 0))
        unlink(reminders);
    close(file);
}

void give_reminder(const char *game_name, const char *command)
{
    if (interruption() == SIGHUP || !isatty(STDIN_FILENO))
        keep_reminder(game_name, command);
    say_aside(TR("The game is saved. To go on with it:\n",
                 "La partie est enregistrée. Pour la reprendre :\n"));
    show_command(command);
}

void recall_abandoned_games(const char *game_name)
{
    char reminders[PATH_MAX];
    locate_reminders(game_name, reminders);
    size_t size;
    char *commands = read_file(reminders, MAX_REMINDERS_SIZE, &size);
    if (commands == NULL)
        return;
    say_aside(
        TR("A game was saved as its terminal closed. To go on with it:\n",
           "Une partie a été enregistrée à la fermeture de son terminal. Pour la reprendre :\n"));
    for (char *line = strtok(commands, "\n"); line != NULL; line = strtok(NULL, "\n"))
        show_command(line);
    unlink(reminders);
    free(commands);
}
