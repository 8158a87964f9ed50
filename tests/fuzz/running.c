/* The programs exit at bad input and keep state in globals, so each run has a process. libFuzzer
 * steers by counters in its own, so the child hands its counters back as it exits. */
#include "running.h"

#include "fuzz/mocks/mock_child.h"
#include "laws.h"

#include "shared/system/files.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define FOLDER "fuzzed-run" /* In the working folder. */

enum { NO_STATUS = -1, MAX_SECONDS = 50, MAX_OUTPUT = 1 << 28 };

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
extern char __start___sancov_cntrs[], __stop___sancov_cntrs[];
games_status __real_games_bot_choose(games_bot *bot, const games_state *state, uint64_t seed,
                                     games_action *action);
games_status __wrap_games_bot_choose(games_bot *bot, const games_state *state, uint64_t seed,
                                     games_action *action);
games_bot *__real_games_bot_new(const char *spec, games_error *error);
games_bot *__wrap_games_bot_new(const char *spec, games_error *error);
uint64_t __wrap_secure_seed(void);

/* Every bot plays at random, since a search would take all the time. */
games_status __wrap_games_bot_choose(games_bot *bot, const games_state *state, uint64_t seed,
                                     games_action *action)
{
    bot = games_bot_new("random", NULL);
    games_status status = __real_games_bot_choose(bot, state, seed, action);
    games_bot_free(bot);
    return status;
}

/* Hints and reviews need values, so they get a short search. */
games_bot *__wrap_games_bot_new(const char *spec, games_error *error)
{
    return __real_games_bot_new(strcmp(spec, "hard") == 0 ? "hard(simulations=4)" : spec, error);
}

/* So that an input that fails does so again. */
uint64_t __wrap_secure_seed(void)
{
    return 1;
}
// NOLINTEND(bugprone-reserved-identifier)

/* Shared with the child. A sanitizer's report or a signal leaves NO_STATUS. */
static struct {
    int status;
    char counters[];
} * legacy;

static size_t count_counters(void)
{
    return (uintptr_t)__stop___sancov_cntrs - (uintptr_t)__start___sancov_cntrs;
}

static void bequeath(int status, void *unused)
{
    (void)unused;
    fflush(NULL);
    legacy->status = status;
    memcpy(legacy->counters, __start___sancov_cntrs, count_counters());
    _exit(0);
}

static _Noreturn void be_the_program(char **arguments)
{
    char home[PATH_MAX];
    REQUIRE(chdir(FOLDER) == 0 && getcwd(home, sizeof home) != NULL);
    REQUIRE(setenv("XDG_DATA_HOME", home, true) == 0 && setenv("LC_ALL", "C", true) == 0);
    REQUIRE(freopen(".input", "r", stdin) != NULL && freopen(".output", "w", stdout) != NULL);
    REQUIRE(freopen(".errors", "w", stderr) != NULL && on_exit(bequeath, NULL) == 0);
    REQUIRE(unlink(".input") == 0);
    signal(SIGALRM, SIG_DFL);
    alarm(MAX_SECONDS);
    int count = 0;
    while (arguments[count] != NULL)
        count++;
    exit(program_main(count, arguments));
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *place)
{
    (void)info, (void)type, (void)place;
    return remove(path);
}

static void prepare_folder(bytes file, bytes input)
{
    nftw(FOLDER, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    REQUIRE(mkdir(FOLDER, S_IRWXU) == 0);
    REQUIRE(replace_file(FOLDER "/file", file.start, file.size));
    REQUIRE(replace_file(FOLDER "/.input", input.start, input.size));
}

static char *printed_in(const char *path)
{
    size_t size;
    char *text = read_file(path, MAX_OUTPUT, &size);
    REQUIRE(text != NULL && strlen(text) == size);
    return text;
}

/* Blanks the codes with which a console itself clears the screen, or erases a line. */
static void blank_clearing(char *text)
{
    static const char *const codes[] = {"\033[H\033[2J\033[3J", "\033[1A\033[J"};
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++)
        for (char *code = text; (code = strstr(code, codes[i])) != NULL;)
            memset(code, ' ', strlen(codes[i]));
}

outcome run_program(char **arguments, bytes file, bytes input)
{
    if (legacy == NULL)
        legacy = mmap(NULL, sizeof *legacy + count_counters(), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    REQUIRE(legacy != MAP_FAILED);
    legacy->status = NO_STATUS;
    prepare_folder(file, input);
    mock_children_write(file.start, file.size);
    pid_t process = fork();
    if (process == 0)
        be_the_program(arguments);
    REQUIRE(process > 0);
    while (waitpid(process, NULL, 0) < 0)
        REQUIRE(errno == EINTR);
    memcpy(__start___sancov_cntrs, legacy->counters, count_counters());

    outcome ended = {legacy->status, printed_in(FOLDER "/.output"), printed_in(FOLDER "/.errors")};
    if (ended.status == NO_STATUS)
        fputs(ended.errors, stderr);
    REQUIRE(ended.status >= 0 && ended.status <= 2);
    blank_clearing(ended.output);
    check_printable(ended.output, true);
    check_printable(ended.errors, true);
    return ended;
}

void free_outcome(outcome *ended)
{
    free(ended->output);
    free(ended->errors);
}
