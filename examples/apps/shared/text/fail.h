/* Messages on standard error, most of which end the program. */
#ifndef SHARED_TEXT_FAIL_H
#define SHARED_TEXT_FAIL_H

#include <games/core.h>

enum { EXIT_BAD_DATA = 1, EXIT_BAD_USAGE = 2 };

/* The name that starts each message. */
void set_program_name(const char *name);

/* Has `fail` call a function before it prints its message. */
void call_before_failure(void (*function)(void));

/* Prints one line, which is made safe for a terminal. */
__attribute__((format(printf, 1, 2))) void notify(const char *format, ...);

/* The same, and then it exits. */
__attribute__((format(printf, 2, 3))) _Noreturn void fail(int status, const char *format, ...);

/* The same for an error from the library, after the file or the flag that caused it, if any. */
_Noreturn void fail_with(int status, const char *source, const games_error *error);

/* Ends the program if the library refused a call that only a lack of memory can fail. */
void require_ok(games_status status);

/* The same for a constructor or an allocation. Returns its argument. */
__attribute__((returns_nonnull)) void *require(void *handle);

/* Makes the program fail when it ends, after an error that was reported but is not fatal. */
void fail_at_end(void);

/* What `main` returns: 0, unless `fail_at_end` was called. It exits if any output was lost. */
int finish_output(void);

#endif
