#include "runnable.h"

#include "shared/system/clock.h"
#include "shared/text/fail.h"
#include "shared/text/phrase.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>

/* One that is still running by then has found its files. They all share the machine meanwhile. */
enum { TRIAL_MS = 1000, MS_FOR_EACH = 100 };

#define NOT_RUN "the command '%s', or one that it calls, could not be run"

typedef struct trial {
    child process;
    error_log errors;
} trial;

static bool shell_failed(int status)
{
    return status == EXIT_CANNOT_RUN || status == EXIT_NOT_FOUND;
}

static bool is_in_name(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '-' || byte == '.';
}

/* As a whole name, or the end of a path. */
static bool mentions(const char *line, const char *name)
{
    for (const char *at = line; *name != '\0' && (at = strstr(at, name)) != NULL; at++) {
        char next = at[strlen(name)];
        if ((at == line || !is_in_name(at[-1])) && !is_in_name(next) && next != '/')
            return true;
    }
    return false;
}

static bool mentions_argument(const char *line, const char *command)
{
    command += strspn(command, " \t");
    for (const char *word = command + strcspn(command, " \t"); *word != '\0';) {
        size_t length = strcspn(word, " \t'\";&|/");
        if (word[length] != '/' && mentions(line, phrase_of("%.*s", (int)length, word).text))
            return true;
        word += length + (word[length] != '\0');
    }
    return false;
}

/* An interpreter exits as a script that crashes does, so only its words tell: sh's, Python's,
 * Java's and Node's. A file or a module that the script itself misses is its own fault. */
static bool tells_of_missing_script(const char *line, const char *command)
{
    static const char *const complaints[] = {
        "No such file",       "Permission denied",        ": No module named",
        "Cannot find module", "Unable to access jarfile", "Could not find or load main class",
        "can't cd to",        "can't find '__main__'"};
    for (size_t i = 0; i < sizeof complaints / sizeof *complaints; i++)
        if (strstr(line, complaints[i]) != NULL)
            return mentions_argument(line, command);
    return false;
}

/* Says why, if it could not be run. */
static bool passed(trial *tried, const bot_program *program)
{
    int status = child_status(&tried->process);
    read_errors(&tried->errors, tried->process.errors);
    char *errors = status > 0 ? take_errors(&tried->errors, LOG_TAIL) : NULL, *rest;
    const char *reason = "";
    bool failed = shell_failed(status);
    for (char *line = errors != NULL ? strtok_r(errors, "\n", &rest) : NULL; line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        if (shell_failed(status) || (!failed && tells_of_missing_script(line, program->command))) {
            reason = line;
            failed = true;
        }
    }
    if (failed)
        notify("%s exited with status %d%s%.300s%s: " NOT_RUN, program->name, status,
               *reason != '\0' ? " (" : "", reason, *reason != '\0' ? ")" : "", program->command);
    free(errors);
    return !failed;
}

static bool any_is_running(trial *trials, int count)
{
    bool running = false;
    for (trial *each = trials; each < trials + count; each++) {
        if (each->process.supervisor != 0 && child_status(&each->process) == STILL_RUNNING) {
            read_errors(&each->errors, each->process.errors);
            running = true;
        }
    }
    return running;
}

void require_runnable(const bot_program *const *programs, int count)
{
    trial *trials = require(calloc((size_t)count, sizeof *trials));
    int64_t deadline = now_ms() + TRIAL_MS;
    for (int i = 0; i < count; i++) {
        if (programs[i] == NULL)
            continue;
        if (!start_child(&trials[i].process, programs[i]->command, true))
            fail(EXIT_BAD_DATA, "%s could not be started: %s", programs[i]->name, strerror(errno));
        close_input(&trials[i].process);
        deadline += MS_FOR_EACH;
    }
    while (any_is_running(trials, count) && now_ms() < deadline)
        poll(NULL, 0, 2);
    bool all_passed = true;
    for (int i = 0; i < count; i++) {
        all_passed &= programs[i] == NULL || passed(&trials[i], programs[i]);
        stop_child(&trials[i].process);
    }
    free(trials);
    if (!all_passed)
        exit(EXIT_BAD_DATA);
}

void require_it_ran(const bot_process *bot, bot_fault fault)
{
    if (fault == BOT_CRASH && shell_failed(bot->exit_status))
        fail(EXIT_BAD_DATA, "%s %s: " NOT_RUN, bot->program->name, bot->fault_text,
             bot->program->command);
}
