#include "curtain.h"

#include "output.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>

/* Those of interrupt.c are not here: they end the program by way of `close_curtain`. */
static const int signals[] = {SIGTSTP, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE,
                              SIGILL,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

static volatile sig_atomic_t is_open, suspended;

static void clear_and_obey(int number)
{
    int cause = errno;
    if (is_open) {
        clear_screen_from_handler();
        suspended = true;
    }
    struct sigaction ours;
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(number); /* It returns only after a stop. */
    sigaction(number, &ours, NULL);
    errno = cause;
}

void open_curtain(void)
{
    struct sigaction ours = {.sa_handler = clear_and_obey, .sa_flags = SA_RESTART | SA_NODEFER};
    sigemptyset(&ours.sa_mask);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction before;
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(signals[i], &ours, NULL);
    }
    is_open = true;
}

void close_curtain(void)
{
    if (!is_open)
        return;
    clear_screen();
    flush_output();
    is_open = false;
    suspended = false;
}

bool was_suspended(void)
{
    return suspended;
}
