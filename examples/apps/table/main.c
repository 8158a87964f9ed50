/* games-table: every game in the browser, with friends and bots. */
#include "table/http/http.h"
#include "table/http/listener.h"

#include "shared/flags/options.h"
#include "shared/text/fail.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { DEFAULT_PORT = 8080, SECONDS_BETWEEN_SCANS = 60 };

typedef struct choices {
    const char *address;
    const char *folder;
    uint16_t port;
    settings limits;
} choices;

static size_t limit_from(const char *name, const char *value, size_t usual, size_t most)
{
    return value != NULL ? (size_t)flag_number(name, value, 1, most) : usual;
}

static void read_choices(choices *chosen, int argc, char **argv)
{
    const char *port = NULL, *tables = NULL, *open = NULL, *connections = NULL, *moves = NULL,
               *idle = NULL, *away = NULL, *keep = NULL;
    settings *limits = &chosen->limits;
    const flag flags[] = {
        {"listen", "ADDRESS", "where to listen (default: 127.0.0.1)", NULL, &chosen->address, 0},
        {"port", "N", "the port; 0 picks a free one (default: 8080)", NULL, &port, 0},
        {"data", "DIR", "the tables' folder (~/.local/share/libgames/tables)", NULL,
         &chosen->folder, 0},
        {"host", "NAME", "answer to this name too, on any port; may be repeated", NULL,
         limits->hosts, MAX_HOSTS},
        game_flag(),
        program_flag(),
        move_time_flag(),
        start_time_flag(),
        {"max-tables", "N", "tables on disk (default: 10000)", NULL, &tables, 0},
        {"max-open", "N", "tables in memory (default: 1000)", NULL, &open, 0},
        {"max-connections", "N", "connections at once (default: 2000)", NULL, &connections, 0},
        {"max-moves", "N", "moves in a game (default: 10000)", NULL, &moves, 0},
        {"idle", "SECONDS", "when an unused table leaves memory (default: 300)", NULL, &idle, 0},
        {"away", "SECONDS", "when a silent person counts as away (default: 30)", NULL, &away, 0},
        {"keep", "DAYS", "delete a table this long after its last move (never)", NULL, &keep, 0},
        {0}};
    const program self = {"games-table", NULL,
                          "Serve every game to browsers, and print the address to open.", NULL,
                          flags};
    read_options(&self, argc, argv, NULL);
    if (chosen->address == NULL)
        chosen->address = "127.0.0.1";
    chosen->port = port != NULL ? (uint16_t)flag_number("port", port, 0, UINT16_MAX) : DEFAULT_PORT;
    limits->max_tables = limit_from("max-tables", tables, 10000, 1000000);
    limits->max_open = limit_from("max-open", open, 1000, 10000);
    limits->max_connections = limit_from("max-connections", connections, 2000, 20000);
    limits->max_moves = limit_from("max-moves", moves, 10000, 100000);
    limits->idle_seconds = limit_from("idle", idle, 300, 86400);
    limits->away_ms = (int64_t)limit_from("away", away, 30, 86400) * 1000;
    limits->keep_days = limit_from("keep", keep, 0, 10000);
}

/* Connections must never use up the files that moves need: each may have one open beside it. */
static void fit_to_open_files(settings *limits)
{
    enum { RESERVED = 3 * SPARE_CONNECTIONS };
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0)
        return;
    rlim_t needed = 2 * (limits->max_connections + MAX_GUESTS) + limits->max_open + RESERVED;
    if (files.rlim_cur >= needed)
        return;
    files.rlim_cur = needed < files.rlim_max ? needed : files.rlim_max;
    if (setrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur == needed)
        return;
    getrlimit(RLIMIT_NOFILE, &files);
    size_t most = files.rlim_cur > RESERVED + 3 ? (files.rlim_cur - RESERVED) / 3 : 1;
    if (limits->max_connections > most) {
        limits->max_connections = most;
        fprintf(stderr, "games-table: the limit on open files allows %zu connections\n", most);
    }
}

/* Every later thread inherits the mask, so these signals reach sigwait() alone. */
static sigset_t take_over_signals(void)
{
    /* A client that has gone is an error to handle. */
    signal(SIGPIPE, SIG_IGN);
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGINT);
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGALRM);
    pthread_sigmask(SIG_BLOCK, &awaited, NULL);
    return awaited;
}

static bool stopped_within_a_second(const sigset_t *awaited)
{
    int caught;
    alarm(1);
    return sigwait(awaited, &caught) == 0 && caught != SIGALRM;
}

static void tidy_until_stopped(http_server *server, const sigset_t *awaited)
{
    for (unsigned seconds = 1; !stopped_within_a_second(awaited); seconds++) {
        http_tidy(server);
        hall_unload_idle(server->tables);
        if (seconds % SECONDS_BETWEEN_SCANS == 0)
            hall_remove_old(server->tables);
    }
}

int main(int argc, char **argv)
{
    choices chosen = {0};
    read_choices(&chosen, argc, argv);
    fit_to_open_files(&chosen.limits);
    sigset_t awaited = take_over_signals();
    json_object_seed(0); /* Before there are threads. */

    int listener = listen_on(chosen.address, chosen.port);
    chosen.limits.bound = endpoint_of(listener);
    hall tables;
    hall_open(&tables, chosen.folder, &chosen.limits);
    store_report_waiting(&tables.disk);
    http_server server;
    http_start(&server, &tables, listener);
    announce(&chosen.limits.bound);
    tidy_until_stopped(&server, &awaited);
    http_stop(&server);
    hall_close(&tables);
    return finish_output();
}
