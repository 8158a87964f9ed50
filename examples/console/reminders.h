/* Telling people how to resume a saved game, even if its terminal has closed. */
#ifndef CONSOLE_REMINDERS_H
#define CONSOLE_REMINDERS_H

#include "session.h"

/* Shows the command that resumes the game from a file. If nobody can read it now, keeps it for the
 * next run. */
void say_how_to_resume(const session *game, const char *path);

/* Shows, once, the commands that were kept for this console. */
void recall_abandoned_games(const session *game);

#endif
