/* Commands that cannot be run at all, which are their user's mistake and no bot's forfeit. */
#ifndef ARENA_RUN_RUNNABLE_H
#define ARENA_RUN_RUNNABLE_H

#include "shared/programs/bot_process.h"

/* Starts each program with no input, and exits if any is not found, is not executable, or lacks its
 * script or class. An entry may be NULL. */
void require_runnable(const bot_program *const *programs, int count);

/* Exits if the fault says the same, as it may of a command that is slow to fail. */
void require_it_ran(const bot_process *bot, bot_fault fault);

#endif
