/* The server's limits: those that are fixed, and those that flags set. */
#ifndef TABLE_COMMON_SETTINGS_H
#define TABLE_COMMON_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_BODY = 16384,
    MAX_RECORD_FILE = 524288,
    MAX_UPLOADS = 8,     /* Record files on their way in. */
    MAX_OPEN_FILES = 32, /* Record files in memory. */
    MAX_SEATING_FILE = 65536,
    MAX_SIMULATIONS = 20000,
    MAX_PACE_MS = 10000,
    DEFAULT_PACE_MS = 900,
    LONGEST_WAIT = 25, /* Seconds. */
    MAX_QR_TEXT = 512,
    MAX_GUESTS = 64, /* Processes of programs. */
    MAX_HOSTS = 8,
    ADDRESS_SIZE = 64
};

/* Where the server listens, in figures. */
typedef struct endpoint {
    char host[ADDRESS_SIZE];
    char port[sizeof "65535"];
    bool ipv4, ipv6; /* Which it accepts. */
} endpoint;

typedef struct settings {
    size_t max_tables; /* On disk. */
    size_t max_open;   /* In memory. */
    size_t max_connections;
    size_t max_moves;
    size_t idle_seconds;
    int64_t away_ms;
    size_t keep_days; /* 0 for ever. */
    endpoint bound;
    const char *hosts[MAX_HOSTS]; /* The server's names besides localhost; NULL where unused. */
} settings;

#endif
