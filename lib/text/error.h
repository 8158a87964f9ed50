/* Filling a caller's games_error, which may be NULL. */
#ifndef LIB_TEXT_ERROR_H
#define LIB_TEXT_ERROR_H

#include "text/say.h"

/* Reports a status with its usual message, or clears the error for GAMES_OK. Returns the status. */
games_status games_report(games_error *error, games_status status);

/* Reports a status with a phrase: "error.NAME". Returns it. */
games_status games_fail(games_error *error, games_status status, const char *key,
                        const games_slot *slots);

/* The same, from a book in English that has a game's words. */
games_status games_fail_with(const games_phrasebook *book, games_error *error, games_status status,
                             const char *key, const games_slot *slots);

/* FAIL(error, GAMES_ERR_SYNTAX, "error.option_twice", WORDS("option", name)) */
#define FAIL(error, status, ...) games_fail(error, status, KEY_AND_SLOTS(__VA_ARGS__))

/* A status as the slot {reason}, which games_error_text() translates in its turn. */
#define REASON(status) WORDS("reason", games_status_message(status))

/* Sets `index` to the place of `word` among `names`, or fails with `status` and a phrase that
 * lists them. That phrase may name what is being chosen, as {subject}. */
games_status games_choose(games_span word, const char *const *names, size_t count, int *index,
                          games_status status, const char *key, const char *subject,
                          games_error *error);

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
