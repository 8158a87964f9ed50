/* The server's limits: those that are fixed, and those that flags set. */
#ifndef TABLE_SETTINGS_H
#define TABLE_SETTINGS_H

#include <stddef.h>

enum {
    MAX_BODY = 16384,
    MAX_TABLE_SEATS = 7,
    MAX_SIMULATIONS = 20000,
    MAX_PACE_MS = 10000,
    DEFAULT_PACE_MS = 900,
    LONGEST_WAIT_MS = 25000,
    MAX_HOSTS = 8
};

typedef struct settings {
    size_t max_tables; /* On disk. */
    size_t max_open;   /* In memory. */
    size_t max_connections;
    size_t max_moves;
    size_t idle_seconds;
    size_t keep_days;
    const char *hosts[MAX_HOSTS]; /* The server's names besides localhost; NULL where unused. */
} settings;

#endif
