/** @file
 *  Holds a game of your own to the laws of rules.h, as the program `games-check` does.
 *
 *  @since 1.2 */
#ifndef GAMES_CHECK_H
#define GAMES_CHECK_H

#include <games/core.h>

GAMES_BEGIN_DECLS

/** What to try. All zeros give the usual check, which takes a few seconds at most. */
typedef struct games_check_plan {
    const char *spec; /**< NULL for the default spec, and a spread of each option's values. */
    size_t games;  /**< Games of each spec, for each of two sets of laws. 0 for a fixed effort. */
    uint64_t seed; /**< The same seed tries the same games. */
    /** May be NULL. It is given the record of each position before that is tried, so that a crash
     *  can be traced. The text lasts until it returns. */
    void (*watch)(void *context, const char *record);
    void *context; /**< For `watch`. */
} games_check_plan;

/** Plays random games, and tests the laws at their positions. `plan` may be NULL.
 *
 *  #GAMES_ERR_BAD_RULES if a law is broken. The report then says in English what to mend, in lines
 *  that start with `#`, and goes on with the shortest record that was found to show it, so that the
 *  whole can be replayed. For #GAMES_OK it says how much was tried, and for a bad spec what is
 *  wrong with it. At most `size` bytes are written, the NUL included, in whole lines.
 *
 *  The game runs in the caller's process: if it crashes or hangs, so does this call. */
games_status games_rules_check(const games_rules *rules, const games_check_plan *plan, char *buffer,
                               size_t size);

GAMES_END_DECLS

#endif
