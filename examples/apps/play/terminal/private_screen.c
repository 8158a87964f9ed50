#include "private_screen.h"

#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/output.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Those of interrupt.c are not here: they end the program by way of `end_private_screen`. */
static const int signals[] = {SIGTSTP, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE,
                              SIGILL,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

static volatile sig_atomic_t is_private, suspended;
static const char *volatile code; /* Found early, since that is not signal-safe. */

static void clear_and_reraise(int number)
{
    int cause = errno;
    if (is_private) {
        write_all(STDOUT_FILENO, code, strlen(code));
        suspended = true;
    }
    struct sigaction ours;
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(number); /* It returns only after a stop. */
    sigaction(number, &ours, NULL);
    errno = cause;
}

/* So that the handler also runs after a stack overflow. */
static void provide_signal_stack(void)
{
    static char room[1 << 17];
    stack_t before;
    if (sigaltstack(NULL, &before) == 0 && (before.ss_flags & SS_DISABLE) != 0)
        sigaltstack(&(stack_t){.ss_sp = room, .ss_size = sizeof room}, NULL);
}

void begin_private_screen(void)
{
    provide_signal_stack();
    struct sigaction ours = {.sa_handler = clear_and_reraise,
                             .sa_flags = SA_RESTART | SA_NODEFER | SA_ONSTACK};
    sigemptyset(&ours.sa_mask);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction before;
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(signals[i], &ours, NULL);
    }
    call_before_failure(end_private_screen);
    code = clearing_code();
    is_private = true;
}

void end_private_screen(void)
{
    if (!is_private)
        return;
    clear_screen();
    flush_output();
    is_private = false;
    suspended = false;
}

bool was_suspended(void)
{
    return suspended;
}
