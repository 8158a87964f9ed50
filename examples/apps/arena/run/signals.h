/* A run that is cut short. */
#ifndef ARENA_RUN_SIGNALS_H
#define ARENA_RUN_SIGNALS_H

/* From here on, SIGINT, SIGTERM and SIGHUP kill the programs, and let a row or a record that is
 * being written end, before they end the arena. No other thread may have started. */
void watch_for_signals(void);

#endif
