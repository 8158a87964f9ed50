#include "fail.h"

#include "language.h"
#include "output.h"
#include "phrase.h"
#include "safe_text.h"

#include <stdio.h>
#include <stdlib.h>

static const char *program_name = "games";
static int final_status;
static void (*before_failure)(void);
static bool has_failed;

#ifdef __SANITIZE_ADDRESS__
/* fail() frees nothing, and whether that looks like a leak depends on what is left on the stack. */
int __lsan_is_turned_off(void);

int __lsan_is_turned_off(void)
{
    return has_failed;
}
#endif

void set_program_name(const char *name)
{
    program_name = name;
}

void call_before_failure(void (*function)(void))
{
    before_failure = function;
}

void notify(const char *format, ...)
{
    char message[sizeof(safe_text)];
    FORMAT_INTO(message, sizeof message, format);
    say_aside("%s: %s\n", program_name, safe(message).text);
}

void fail(int status, const char *format, ...)
{
    char message[sizeof(safe_text)];
    FORMAT_INTO(message, sizeof message, format);
    if (before_failure != NULL)
        before_failure();
    notify("%s", message);
    if (status == EXIT_BAD_USAGE)
        say_aside(TR("Try '%s --help'.\n", "Essayez « %s --help ».\n"), program_name);
    has_failed = true;
    exit(status);
}

void fail_with(int status, const char *source, const games_error *error)
{
    char cause[4 * sizeof error->message];
    games_error_text(error, language(), cause, sizeof cause);
    if (source == NULL)
        fail(status, "%s", cause);
    fail(status, TR("%s: %s", "%s : %s"), source, cause);
}

void require_ok(games_status status)
{
    if (status != GAMES_OK)
        fail(EXIT_BAD_DATA, "%s", games_status_text(status, language()));
}

void *require(void *handle)
{
    if (handle == NULL)
        fail(EXIT_BAD_DATA, "%s", games_status_text(GAMES_ERR_MEMORY, language()));
    return handle;
}

void fail_at_end(void)
{
    final_status = EXIT_BAD_DATA;
}

int finish_output(void)
{
    flush_output();
    if (ferror(stdout))
        fail(EXIT_BAD_DATA, TR("cannot write the output", "impossible d'écrire la sortie"));
    return final_status;
}
