/* Keeps one person's secrets from outlasting their time at a shared screen. */
#ifndef PLAY_TERMINAL_CURTAIN_H
#define PLAY_TERMINAL_CURTAIN_H

#include <stdbool.h>

/* Secrets are about to be shown. Until `close_curtain`, a signal that stops or kills the program
 * clears the screen first. */
void open_curtain(void);

/* Clears the screen if the curtain is open. */
void close_curtain(void);

/* Whether the program was stopped with the curtain open, so that anybody may now be at the
 * keyboard. It lasts until `close_curtain`. */
bool was_suspended(void);

#endif
