/* The command that goes on with a saved game. */
#ifndef PLAY_SESSION_RESUME_H
#define PLAY_SESSION_RESUME_H

#include "session.h"

/* Gives it as a reminder, with the flags that the record does not hold. */
void say_how_to_resume(const session *game, const char *path);

#endif
