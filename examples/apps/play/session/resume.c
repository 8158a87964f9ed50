#include "resume.h"

#include "console.h"
#include "reminders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    for (const char *malformed = word + utf8_span(word); *word != '\0'; word++) {
        if (word == malformed) { /* A terminal could neither show this byte nor copy it. */
            fprintf(out, "'\"$(printf '\\%o')\"'", (unsigned char)*word);
            malformed += 1 + utf8_span(word + 1);
        } else {
            fputs(*word == '\'' ? "'\\''" : (char[]){*word, '\0'}, out);
        }
    }
    fputs(quote, out);
}

/* A line that the caller frees. */
static char *resume_command(const session *game, const char *path)
{
    char *command = NULL;
    size_t size;
    FILE *out = require(open_memstream(&command, &size));
    write_word(game->options.command, strchr(game->options.command, '/') != NULL, out);
    flag loaded = game_flag();
    for (size_t i = 0; i < loaded.repeats && loaded.value[i] != NULL; i++) {
        fputs(" --game ", out);
        write_word(loaded.value[i], true, out);
    }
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
    if (start_time_flag().value[0] != NULL)
        fprintf(out, " --start-time %s", start_time_flag().value[0]);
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

void say_how_to_resume(const session *game, const char *path)
{
    char *command = resume_command(game, path);
    give_reminder(console_name(&game->options), command);
    free(command);
}
