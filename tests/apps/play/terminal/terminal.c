#include "terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { MAX_SHOWN = 1 << 20, PATIENCE_MS = 60000 };

static _Noreturn void run_on(const char *device, int columns, const char *script)
{
    setsid();
    int screen = open(device, O_RDWR);
    ioctl(screen, TIOCSCTTY, 0);
    ioctl(screen, TIOCSWINSZ, &(struct winsize){.ws_row = 50, .ws_col = (unsigned short)columns});
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        dup2(screen, file);
    /* The tests may run in the background, or under nohup. */
    signal(SIGINT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
    execl("/bin/sh", "sh", "-c", script, (char *)NULL);
    _exit(127);
}

terminal start_on_terminal(const char *command, int columns)
{
    terminal on = {.keyboard = posix_openpt(O_RDWR | O_NOCTTY), .shown = scratch_memory(MAX_SHOWN)};
    cr_assert(on.keyboard >= 0 && grantpt(on.keyboard) == 0 && unlockpt(on.keyboard) == 0);
    fcntl(on.keyboard, F_SETFD, FD_CLOEXEC);
    const char *script =
        as_test_user(formatted("ulimit -c 0 && exec env TERM=xterm STY= NO_COLOR=1 %s", command));
    on.program = fork();
    cr_assert_neq(on.program, -1);
    if (on.program == 0)
        run_on(ptsname(on.keyboard), columns, script);
    return on;
}

void type(const terminal *on, const char *keys)
{
    cr_assert_eq(write(on->keyboard, keys, strlen(keys)), (ssize_t)strlen(keys));
}

void type_during_pause(const terminal *on, const char *keys)
{
    struct termios mode;
    for (int waited = 0; tcgetattr(on->keyboard, &mode) != 0 || (mode.c_lflag & ICANON) != 0;
         waited++) {
        cr_assert_lt(waited, PATIENCE_MS, "the program never pauses");
        poll(NULL, 0, 1);
    }
    type(on, keys);
}

/* False once the program has closed the terminal. */
static bool read_more(terminal *on)
{
    struct pollfd screen = {.fd = on->keyboard, .events = POLLIN};
    cr_assert_eq(poll(&screen, 1, PATIENCE_MS), 1, "nothing follows:\n%s", on->shown);
    char bytes[4096];
    ssize_t count = read(on->keyboard, bytes, sizeof bytes);
    size_t used = strlen(on->shown);
    cr_assert_lt(used + sizeof bytes, MAX_SHOWN);
    for (ssize_t i = 0; i < count; i++)
        if (bytes[i] != '\r')
            on->shown[used++] = bytes[i];
    return count > 0;
}

const char *expect(terminal *on, const char *text)
{
    const char *start = on->shown + on->seen, *found;
    while ((found = strstr(start, text)) == NULL)
        cr_assert(read_more(on), "no '%s' in:\n%s", text, start);
    int length = (int)(found + strlen(text) - start);
    on->seen += (size_t)length;
    return formatted("%.*s", length, start);
}

int hang_up(terminal *on)
{
    close(on->keyboard);
    int status;
    cr_assert_eq(waitpid(on->program, &status, 0), on->program);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int finish(terminal *on)
{
    while (read_more(on))
        continue;
    /* A program closes its files just before it ends, and must not get a hang-up between. */
    waitid(P_PID, (id_t)on->program, &(siginfo_t){0}, WEXITED | WNOWAIT);
    return hang_up(on);
}
