/* games-check: holds a game from outside to the laws. The game runs in a child process, so that its
 * crash or its endless loop is reported like any other fault. */
#include "traced.h"

#include "shared/flags/options.h"
#include "shared/inputs/loaded_games.h"
#include "shared/text/fail.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPORT_SIZE = 2 << 20, USUAL_SECONDS = 5, MOST_SECONDS = 3600, MOST_GAMES = 1000000000 };

typedef enum stage { LOADING, CHECKING, HUNG, DONE } stage;

/* What the child leaves for its parent. */
typedef struct outcome {
    trace call;
    volatile sig_atomic_t stage;
    games_status status;
    char record[REPORT_SIZE]; /* Of the position in hand. */
    char report[REPORT_SIZE];
} outcome;

static outcome *shared;
static int patience = USUAL_SECONDS;

static void note_record(void *context, const char *record)
{
    (void)context;
    shared->call.has_moved = 1;
    size_t length = strnlen(record, REPORT_SIZE - 1);
    memcpy(shared->record, record, length);
    shared->record[length] = '\0';
}

static void on_each_second(int number)
{
    static volatile sig_atomic_t idle;
    (void)number;
    idle = shared->call.has_moved ? 0 : idle + 1;
    shared->call.has_moved = 0;
    if (idle >= patience) {
        shared->stage = HUNG;
        _exit(EXIT_BAD_DATA);
    }
    alarm(1);
}

static _Noreturn void run_child(const char *path, const games_check_plan *plan)
{
    /* What the game prints must not end up in the record. */
    dup2(STDERR_FILENO, STDOUT_FILENO);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_each_second, .sa_flags = SA_RESTART},
              NULL);
    alarm(1);
    const games_rules *rules = traced(load_game_file(path), &shared->call);
    shared->stage = CHECKING;
    shared->status = games_rules_check(rules, plan, shared->report, REPORT_SIZE);
    shared->stage = DONE;
    exit(EXIT_SUCCESS);
}

static void report_death(int how)
{
    if (shared->stage == HUNG)
        printf("# The game hangs, with no answer for %d s,", patience);
    else if (WIFSIGNALED(how))
        printf("# The game crashes (%s)", strsignal(WTERMSIG(how)));
    else
        printf("# The game ends the process, with status %d,", WEXITSTATUS(how));
    if (shared->call.entry == NULL)
        printf(" %s", shared->record[0] == '\0' ? "as it is loaded" : "in its code or its data");
    else if (shared->call.action == GAMES_NO_ACTION)
        printf(" in `%s`", shared->call.entry);
    else
        printf(" in `%s`, for the action %d", shared->call.entry, (int)shared->call.action);
    puts(shared->stage == HUNG
             ? ".\n# Look for a loop that cannot end, or raise --timeout."
             : ".\n# To find the line, build it with -g, and run this under valgrind.");
    if (shared->stage != HUNG && WIFSIGNALED(how) && shared->call.entry == NULL)
        puts("# See that `words`, and each list of phrases in it, ends with {NULL, NULL}.");
    if (shared->record[0] != '\0')
        printf("# It was at this position, or in play that went on from it.\n%s", shared->record);
}

static bool passes(const char *path, const games_check_plan *plan)
{
    memset(shared, 0, sizeof *shared);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0)
        run_child(path, plan);
    int how;
    if (child < 0 || waitpid(child, &how, 0) < 0)
        fail(EXIT_BAD_DATA, "cannot run the game: %s", strerror(errno));
    if (shared->stage != DONE) {
        /* The loader has said why it refuses a file. */
        if (shared->stage != LOADING || !WIFEXITED(how) || WEXITSTATUS(how) != EXIT_BAD_DATA)
            report_death(how);
        return false;
    }
    if (shared->status != GAMES_OK && shared->status != GAMES_ERR_BAD_RULES)
        fail(EXIT_BAD_DATA, "%s: %.*s", plan->spec != NULL ? plan->spec : path,
             (int)strcspn(shared->report, "\n"), shared->report);
    fputs(shared->report, stdout);
    return shared->status == GAMES_OK;
}

static outcome *share_memory(void)
{
    FILE *file = tmpfile();
    void *memory = MAP_FAILED;
    if (file != NULL && ftruncate(fileno(file), sizeof(outcome)) == 0)
        memory = mmap(NULL, sizeof(outcome), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    if (memory == MAP_FAILED)
        fail(EXIT_BAD_DATA, "cannot make a temporary file: %s", strerror(errno));
    fclose(file);
    return memory;
}

int main(int argc, char **argv)
{
    const char *games = NULL, *seed = NULL, *timeout = NULL;
    const flag flags[] = {{"playouts", "N",
                           "play N games of each spec (default: a few seconds' worth)", NULL,
                           &games, 0},
                          {"seed", "N", "try other games (default 0)", NULL, &seed, 0},
                          {"timeout", "SECONDS",
                           "how long one call of the game may take (default 5)", NULL, &timeout, 0},
                          {0}};
    const program self = {"games-check", "FILE [SPEC]...",
                          "Hold a game of your own to the laws, and tell its first fault.", NULL,
                          flags};
    int operand = read_options(&self, argc, argv, NULL);
    if (operand == argc)
        fail(EXIT_BAD_USAGE, "name a game's file, such as nim.so");
    games_check_plan plan = {.watch = note_record};
    if (games != NULL)
        plan.games = (size_t)flag_number("playouts", games, 1, MOST_GAMES);
    if (seed != NULL)
        plan.seed = flag_number("seed", seed, 0, UINT64_MAX);
    if (timeout != NULL)
        patience = (int)flag_number("timeout", timeout, 1, MOST_SECONDS);

    shared = share_memory();
    const char *path = argv[operand++];
    bool is_lawful;
    do {
        plan.spec = argv[operand]; /* NULL if none is given. */
        is_lawful = passes(path, &plan);
    } while (is_lawful && ++operand < argc);
    if (!is_lawful)
        fail_at_end();
    return finish_output();
}
