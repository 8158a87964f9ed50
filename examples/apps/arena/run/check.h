/* --check: a program's faults, in plain words. */
#ifndef ARENA_RUN_CHECK_H
#define ARENA_RUN_CHECK_H

/* Tries the program on one game, or with NULL on each. Returns the exit status. */
int check_program(const char *name, const char *spec);

#endif
