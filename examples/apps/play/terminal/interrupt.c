#include "interrupt.h"

#include "private_screen.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <sys/select.h>

static const int signals[] = {SIGINT, SIGHUP, SIGTERM};
enum { SIGNALS = sizeof signals / sizeof *signals };

static volatile sig_atomic_t noted;

static void note(int number)
{
    noted = number;
}

static void handle_with(void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler}, before;
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < SIGNALS; i++)
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
}

static void change_mask(int how)
{
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < SIGNALS; i++)
        sigaddset(&set, signals[i]);
    sigprocmask(how, &set, NULL);
}

void defer_interrupts(void)
{
    handle_with(note);
    change_mask(SIG_UNBLOCK);
}

int interruption(void)
{
    return noted;
}

void hold_interrupts(void)
{
    change_mask(SIG_BLOCK);
}

void allow_interrupts(void)
{
    handle_with(SIG_DFL);
    change_mask(SIG_UNBLOCK);
    if (noted != 0)
        raise(noted);
}

bool wait_for(int file, int milliseconds)
{
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    /* Blocked between the look at its flag and the wait, a signal cannot slip in unseen. */
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    int ready = -1;
    for (errno = EINTR; ready < 0 && errno == EINTR && noted == 0 && !was_suspended();) {
        fd_set files;
        FD_ZERO(&files);
        if (file != NO_FILE)
            FD_SET(file, &files);
        ready =
            pselect(file + 1, &files, NULL, NULL, milliseconds != NO_LIMIT ? &limit : NULL, &usual);
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready > 0 && noted == 0;
}
