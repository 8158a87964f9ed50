/* The library's refusals, in the player's language. */
#ifndef CONSOLE_REASON_H
#define CONSOLE_REASON_H

#include <games/core.h>

/* A status as a sentence without its full stop. */
const char *reason_in(bool french, games_status status);

#endif
