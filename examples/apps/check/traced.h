/* A game's table that notes each call, so that a crash or a hang can be laid at its door. */
#ifndef CHECK_TRACED_H
#define CHECK_TRACED_H

#include <games/extras.h>
#include <games/games.h>

#include <signal.h>

typedef struct trace {
    volatile sig_atomic_t has_moved; /* Set by each call, for a watchdog to clear. */
    const char *volatile entry;      /* A literal that names the call in progress, or NULL. */
    volatile games_action action;    /* What it was given, or GAMES_NO_ACTION. */
} trace;

/* A process can trace one game. */
const games_rules *traced(const games_rules *rules, trace *notes);

#endif
