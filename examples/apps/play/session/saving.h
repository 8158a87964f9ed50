/* Saving a game, when asked to and when it would be lost. */
#ifndef PLAY_SESSION_SAVING_H
#define PLAY_SESSION_SAVING_H

#include "session.h"

/* The command `save`, with the name as it was typed. False, having said why, if it saved nothing.
 */
bool save_as(session *game, const char *typed);

/* The command `quit`. It returns only if a save was wanted and failed. */
void quit_game(session *game);

/* Ends the program, since the input has ended, the output has failed or a signal has come. On a
 * terminal it first saves the game, and says how to resume it. */
_Noreturn void abandon_game(const session *game);

#endif
