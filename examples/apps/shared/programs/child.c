/* No process of a command may outlive it, or this program. Each command runs under a supervisor, a
 * process in a session of its own, which cleans up when the command ends, on SIGTERM, or when this
 * program is gone. Each way of killing reaches a case that the others miss:
 *
 *   The supervisor is     Who kills     What
 *   alive                 supervisor    the command's process group
 *   alive, on Linux       supervisor    its orphans, even with a new group and environment
 *   killed, as by name    watchdog      the group, and on Linux whatever has the command's mark
 *   killed with the
 *   watchdog, on Linux    kernel        the group
 */
#define _GNU_SOURCE /* NOLINT: for F_SETSIG. */
#include "child.h"

#include "shared/system/seed.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

enum { LIFELINE = 3, MOST_FILES = 65536 };

extern char *
    *environ; /* NOLINT(readability-redundant-declaration): not in every system's headers. */

/* All that a supervisor needs is made before the fork, since it may not allocate. */
typedef struct launch {
    char *script;
    char **environment;
    char mark[48]; /* A variable of that environment, by which the watchdog finds descendants. */
} launch;

/* The watchdog is a shell, so killing this program by name spares it. $0 is the mark, and $1 the
 * group. */
static const char watchdog_script[] =
    "read -r line; kill -s KILL -- \"-$1\"; found=1; while [ \"$found\" ]; do found=; "
    "for file in $(grep -lsF \"$0\" /proc/[0-9]*/environ); do "
    "file=${file%/*}; kill -s KILL \"${file##*/}\" && found=1; done; done";

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static child *children;
static int lifeline[2] = {-1, -1}; /* Never written: it closes when this program ends. */

/* Some systems drop a SIGCHLD that has no handler, even while it is awaited. */
static void do_nothing(int number)
{
    (void)number;
}

static int shell_status(int status)
{
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

/* No command may hold another's pipe, or a file or a connection of this program. */
static void keep_only(int input, int output, int errors)
{
    int kept[] = {input, output, lifeline[0], errors};
    for (int i = 0; i < (errors >= 0 ? 4 : 3); i++)
        kept[i] = kept[i] > LIFELINE ? kept[i] : fcntl(kept[i], F_DUPFD, LIFELINE + 1);
    dup2(kept[0], STDIN_FILENO);
    dup2(kept[1], STDOUT_FILENO);
    dup2(kept[2], LIFELINE);
    if (errors >= 0)
        dup2(kept[3], STDERR_FILENO);
#ifdef SYS_close_range
    if (syscall(SYS_close_range, LIFELINE + 1, ~0U, 0) == 0)
        return;
#endif
    for (int file = LIFELINE + 1; file < MOST_FILES; file++)
        close(file);
}

/* On Linux the supervisor inherits those that left the command's process group. Returns how many.
 */
static int kill_orphans(void)
{
    char list[4096];
    int file = open("/proc/thread-self/children", O_RDONLY), killed = 0;
    if (file < 0)
        return 0;
    ssize_t size = read(file, list, sizeof list);
    close(file);
    pid_t orphan = 0;
    for (ssize_t i = 0; i < size; i++) {
        killed += list[i] == ' ' && orphan > 0 && kill(orphan, SIGKILL) == 0;
        orphan = list[i] == ' ' ? 0 : 10 * orphan + (list[i] - '0');
    }
    return killed;
}

/* Has the kernel kill the caller's process group once either end of the pipe is closed. */
static void die_with_pipe(const int ends[2])
{
    for (int i = 0; i < 2; i++) {
#ifdef F_SETSIG
        if (fcntl(ends[i], F_SETOWN, -getpid()) == 0 && fcntl(ends[i], F_SETSIG, SIGKILL) == 0)
            fcntl(ends[i], F_SETFL, O_ASYNC);
#endif
        close(ends[i]);
    }
}

/* The watchdog acts when `alive_pipe` closes, a pipe that only the supervisor holds open. */
static pid_t start_watchdog(const int alive_pipe[2], const char *mark, pid_t group)
{
    pid_t watchdog = fork();
    if (watchdog != 0)
        return watchdog;
    char digits[24] = "", *number = digits + sizeof digits - 1;
    for (; group > 0; group /= 10)
        *--number = (char)('0' + group % 10);
    dup2(alive_pipe[0], STDIN_FILENO);
    close(alive_pipe[1]);
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execl("/bin/sh", "sh", "-c", watchdog_script, mark, number, (char *)NULL);
    _exit(EXIT_CANNOT_RUN);
}

static void kill_and_reap(pid_t helper)
{
    if (helper > 0 && kill(helper, SIGKILL) == 0)
        waitpid(helper, NULL, 0);
}

/* It starts with every signal blocked. */
static _Noreturn void supervise(const launch *command)
{
    sigset_t none, awaited;
    sigemptyset(&none);
    awaited = none;
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGCHLD);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = do_nothing}, NULL);
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    int alive_pipe[2];
    pid_t shell = pipe(alive_pipe) == 0 ? fork() : -1;
    if (shell == 0) {
        setpgid(0, 0);
        die_with_pipe(alive_pipe);
        close(LIFELINE);
        signal(SIGPIPE, SIG_DFL);
        sigprocmask(SIG_SETMASK, &none, NULL);
        execle("/bin/sh", "sh", "-c", command->script, (char *)NULL, command->environment);
    }
    if (shell <= 0)
        _exit(EXIT_CANNOT_RUN);
    setpgid(shell, shell);
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    pid_t watchdog = start_watchdog(alive_pipe, command->mark, shell);
    pid_t lifeline_reader = fork(); /* Its exit turns the end of this program into a SIGCHLD. */
    if (lifeline_reader == 0) {
        close(alive_pipe[1]);
        _exit((int)read(LIFELINE, &(char){0}, 1));
    }
    int status = 0, number = SIGCHLD;
    for (pid_t ended; number != SIGTERM && (ended = waitpid(-1, &status, WNOHANG)) != shell;) {
        if (lifeline_reader < 0 || ended == lifeline_reader) {
            lifeline_reader = 0;
            break;
        }
        watchdog = ended == watchdog ? 0 : watchdog;
        if (ended <= 0)
            sigwait(&awaited, &number);
    }
    kill_and_reap(lifeline_reader);
    while (kill(-shell, SIGKILL) == 0 && waitpid(-shell, NULL, 0) > 0)
        continue;
    kill_and_reap(watchdog);
    while (kill_orphans() > 0)
        wait(NULL);
    _exit(shell_status(status));
}

static bool open_lifeline(void)
{
    if (lifeline[0] >= 0)
        return true;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* If it were ignored, there would be no status to wait for. */
    return pipe(lifeline) == 0 && atexit(stop_all_children) == 0;
}

/* A shell that waits for its command holds the pipes too, and hides that the command closed one. So
 * where the command is one program and no more, the program replaces the shell. */
static bool is_one_program(const char *command)
{
    char first[16];
    command += strspn(command, " \t");
    size_t length = strcspn(command, " \t");
    snprintf(first, sizeof first, " %.*s ", (int)length, command);
    if (strcspn(command, "=$#") < length ||
        strstr(" . : ! cd command eval exec exit read set source trap wait ", first) != NULL)
        return false;
    for (char quote = '\0'; *command != '\0'; command++) {
        if (*command == '\\' && quote != '\'' && command[1] != '\0')
            command++;
        else if (*command == quote)
            quote = '\0';
        else if (quote == '\0' && strchr("'\"", *command) != NULL)
            quote = *command;
        else if (quote == '\0' && strchr(";&|()\n", *command) != NULL)
            return false;
    }
    return true;
}

/* False if memory runs out. */
static bool prepare(launch *self, const char *command)
{
    size_t size = sizeof "exec " + strlen(command), variables = 0;
    while (environ[variables] != NULL)
        variables++;
    self->script = malloc(size);
    self->environment = calloc(variables + 2, sizeof *self->environment);
    if (self->script == NULL || self->environment == NULL)
        return false;
    snprintf(self->script, size, "%s%s", is_one_program(command) ? "exec " : "", command);
    snprintf(self->mark, sizeof self->mark, "LIBGAMES_BOT_%016" PRIX64 "=1", secure_seed());
    memcpy(self->environment, environ, variables * sizeof *environ);
    self->environment[variables] = self->mark;
    return true;
}

static bool start_supervisor(child *self, const launch *command, bool pipes_errors)
{
    int to[2] = {-1, -1}, from[2] = {-1, -1}, errors[2] = {-1, -1};
    sigset_t all, usual;
    sigfillset(&all);
    pthread_mutex_lock(&lock);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    bool has_pipes =
        open_lifeline() && pipe(to) == 0 && pipe(from) == 0 && (!pipes_errors || pipe(errors) == 0);
    pid_t supervisor = has_pipes ? fork() : -1;
    if (supervisor == 0) {
        keep_only(to[0], from[1], errors[1]);
        supervise(command);
    }
    int cause = errno;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    close(to[0]);
    close(from[1]);
    close(errors[1]);
    if (supervisor > 0) {
        fcntl(to[1], F_SETFL, O_NONBLOCK);
        fcntl(from[0], F_SETFL, O_NONBLOCK);
        fcntl(errors[0], F_SETFL, O_NONBLOCK);
        *self = (child){supervisor, to[1], from[0], errors[0], children};
        children = self;
    } else {
        close(to[1]);
        close(from[0]);
        close(errors[0]);
    }
    pthread_mutex_unlock(&lock);
    errno = cause;
    return supervisor > 0;
}

bool start_child(child *self, const char *command, bool pipes_errors)
{
    launch prepared;
    bool started = prepare(&prepared, command) && start_supervisor(self, &prepared, pipes_errors);
    int cause = errno;
    free(prepared.script);
    free(prepared.environment);
    errno = cause;
    return started;
}

void close_input(child *self)
{
    if (self->supervisor != 0 && self->input >= 0)
        close(self->input);
    self->input = -1;
}

static int wait_for_supervisor(const child *self, int options)
{
    /* The supervisor stays a zombie, so that its number cannot be given to another process. */
    siginfo_t ending = {0};
    while (waitid(P_PID, (id_t)self->supervisor, &ending, WEXITED | WNOWAIT | options) != 0 &&
           errno == EINTR)
        continue;
    return ending.si_pid == 0 ? STILL_RUNNING
                              : ending.si_status + (ending.si_code == CLD_EXITED ? 0 : 128);
}

int child_status(const child *self)
{
    return wait_for_supervisor(self, WNOHANG);
}

void stop_child(child *self)
{
    if (self->supervisor == 0)
        return;
    pthread_mutex_lock(&lock);
    kill(self->supervisor, SIGTERM);
    pthread_mutex_unlock(&lock);
    wait_for_supervisor(self, 0);
    pthread_mutex_lock(&lock);
    waitpid(self->supervisor, NULL, 0);
    child **link = &children;
    while (*link != self)
        link = &(*link)->next;
    *link = self->next;
    pthread_mutex_unlock(&lock);
    close_input(self);
    close(self->output);
    close(self->errors);
    self->supervisor = 0;
}

void stop_all_children(void)
{
    static atomic_flag done = ATOMIC_FLAG_INIT;
    if (atomic_flag_test_and_set(&done))
        return;
    pthread_mutex_lock(&lock);
    for (const child *each = children; each != NULL; each = each->next)
        kill(each->supervisor, SIGTERM);
    for (const child *each = children; each != NULL; each = each->next)
        waitpid(each->supervisor, NULL, 0);
}
