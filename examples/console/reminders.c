#include "reminders.h"

#include "console.h"
#include "files.h"
#include "folders.h"
#include "interrupt.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_REMINDERS_SIZE = 1 << 20 };

/* Writes one word for a shell. A path is made absolute, so that it serves from any folder. */
static void write_word(const char *word, bool is_path, FILE *out)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
    char absolute[PATH_MAX];
    if (is_path && *word != '/' && realpath(word, absolute) != NULL)
        word = absolute;
    const char *quote = word[strspn(word, plain)] != '\0' ? "'" : "";
    fputs(quote, out);
    for (; *word != '\0'; word++)
        fputs(*word == '\'' ? "'\\''" : (char[]){*word, '\0'}, out);
    fputs(quote, out);
}

/* A line that the caller frees. */
static char *resume_command(const session *game, const char *path)
{
    char *command = NULL;
    size_t size;
    FILE *out = require(open_memstream(&command, &size));
    write_word(game->options.command, strchr(game->options.command, '/') != NULL, out);
    if (game->options.lang != NULL)
        fprintf(out, " --lang %s", language());
    if (game->options.pace >= 0)
        fprintf(out, " --pace %d", game->options.pace);
    for (size_t i = 0; program_at(i) != NULL; i++) {
        fprintf(out, " --program %s=", program_at(i)->name);
        write_word(program_at(i)->command, false, out);
    }
    if (move_time_flag().value[0] != NULL)
        fprintf(out, " --move-time %s", move_time_flag().value[0]);
    if (game->own_flag != NULL)
        fprintf(out, " %s", game->own_flag);
    if (game->own_flag_path != NULL) {
        fputc(' ', out);
        write_word(game->own_flag_path, true, out);
    }
    fputs(" --resume ", out);
    write_word(path, true, out);
    return require(fclose(out) == 0 ? command : NULL);
}

static void show_command(const char *command)
{
    say_aside_unbroken(safe(command).text);
    say_aside("\n");
}

static void locate_reminders(const session *game, char path[PATH_MAX])
{
    const char *console = console_of(games_state_game(game->state));
    user_data_path(phrase_of("reminders-%s", console).text, path, PATH_MAX);
}

void say_how_to_resume(const session *game, const char *path)
{
    char *command = resume_command(game, path);
    if (interruption() == SIGHUP || !isatty(STDIN_FILENO)) {
        char reminders[PATH_MAX];
        locate_reminders(game, reminders);
        int file = open(reminders, O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
        if (file >= 0) {
            dprintf(file, "%s\n", command);
            close(file);
        }
    }
    say_aside(TR("The game is saved. To go on with it:\n",
                 "La partie est enregistrée. Pour la reprendre :\n"));
    show_command(command);
    free(command);
}

void recall_abandoned_games(const session *game)
{
    char reminders[PATH_MAX];
    locate_reminders(game, reminders);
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
