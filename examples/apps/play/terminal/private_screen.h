/* Clears one player's secrets from a shared screen, however their turn ends. */
#ifndef PLAY_TERMINAL_PRIVATE_SCREEN_H
#define PLAY_TERMINAL_PRIVATE_SCREEN_H

#include <stdbool.h>

/* Call it before showing secrets. Until `end_private_screen`, a failure or a signal that stops or
 * kills the program clears the screen first. */
void begin_private_screen(void);

/* Clears the screen if it is private. */
void end_private_screen(void);

/* Whether the program was stopped while the screen was private, so that anybody may now be at the
 * keyboard. It lasts until `end_private_screen`. */
bool was_suspended(void);

#endif
