/* Filling a caller's games_error, which may be NULL. */
#ifndef LIB_CORE_ERROR_H
#define LIB_CORE_ERROR_H

#include "core/base.h"

/* Reports a status with its usual message, or clears the error for GAMES_OK. Returns the status. */
games_status games_report(games_error *error, games_status status);

/* Reports a status with a message of its own, which is made safe to print. Returns the status. */
LIKE_PRINTF(3, 4)
games_status games_fail(games_error *error, games_status status, const char *format, ...);

/* Adds the place to a reported error, unless it has one. */
void games_locate(games_error *error, int line, int column);

/* A zeroed block. Like the call below, it reports its success or failure. */
void *games_allocate(size_t size, games_error *error);

/* A copy of a flat handle, or NULL if there is none to copy. */
void *games_duplicate(const void *block, size_t size, games_error *error);

/* A copy of a flat handle that was built on the stack, or NULL if building it gave a bad `status`,
 * which must have been reported. */
void *games_keep(games_status status, const void *block, size_t size, games_error *error);

#endif
