#include "signals.h"

#include "arena/files/csv.h"
#include "arena/files/record_files.h"

#include "shared/text/fail.h"

#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { SECONDS_TO_END = 5 };

static sigset_t endings;

static void *watch_for_ending(void *unused)
{
    (void)unused;
    int ending;
    while (sigwait(&endings, &ending) != 0)
        continue;
    alarm(SECONDS_TO_END); /* In case the rows go to a pipe that nobody reads. */
    stop_all_children();
    abandon_records();
    abandon_csv();
    pthread_sigmask(SIG_UNBLOCK, &endings, NULL);
    raise(ending);
    _exit(128 + ending); /* Process 1 of a container is not killed by raise(). */
}

void watch_for_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    sigemptyset(&endings);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction now;
        if (sigaction(signals[i], NULL, &now) == 0 && now.sa_handler != SIG_IGN) /* As by nohup. */
            sigaddset(&endings, signals[i]);
    }
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    pthread_t watcher;
    int cause = pthread_create(&watcher, NULL, watch_for_ending, NULL);
    if (cause != 0)
        fail(EXIT_BAD_DATA, "cannot start a thread: %s", strerror(cause));
    pthread_detach(watcher);
}
