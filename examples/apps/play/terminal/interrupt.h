/* Ctrl-C, a closed terminal and a request to end, put off until the game has been saved. */
#ifndef PLAY_TERMINAL_INTERRUPT_H
#define PLAY_TERMINAL_INTERRUPT_H

#include <stdbool.h>

/* From now on these signals are only noted. One that is ignored, as under nohup, stays so. */
void defer_interrupts(void);

/* The signal that was noted, or 0. */
int interruption(void);

/* Keeps further ones from disturbing a call to the system, until `allow_interrupts`. */
void hold_interrupts(void);

/* Gives the signals their usual effect again, and dies of the one that was noted. */
void allow_interrupts(void);

enum { NO_FILE = -1, NO_LIMIT = -1 };

/* Whether a file became readable within the time. An interruption ends the wait, and so does
 * `was_suspended`. */
bool wait_for(int file, int milliseconds);

#endif
