#include "fail.h"

#include "language.h"
#include "output.h"
#include "reason.h"
#include "safe_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const char *program_name = "games";

void set_program_name(const char *name)
{
    program_name = name;
}

__attribute__((format(printf, 1, 0))) static void print_line(const char *format, va_list arguments)
{
    char message[sizeof(safe_text)];
    vsnprintf(message, sizeof message, format, arguments);
    say_aside("%s: %s\n", program_name, safe(message).text);
}

void notify(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
}

void fail(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
    if (status == EXIT_BAD_USAGE)
        say_aside(TR("Try '%s --help'.\n", "Essayez « %s --help ».\n"), program_name);
    exit(status);
}

void fail_with(int status, const char *source, const games_error *error)
{
    /* The library's own message has details that only come in English. */
    char cause[2 * sizeof error->message];
    if (in_french())
        snprintf(cause, sizeof cause, "%s (%s)", reason_in(true, error->status), error->message);
    else
        snprintf(cause, sizeof cause, "%s", error->message);
    if (error->column > 0)
        fail(status, TR("%s: line %d, column %d: %s", "%s : ligne %d, colonne %d : %s"), source,
             error->line, error->column, cause);
    if (error->line > 0)
        fail(status, TR("%s: line %d: %s", "%s : ligne %d : %s"), source, error->line, cause);
    fail(status, TR("%s: %s", "%s : %s"), source, cause);
}

void require_ok(games_status status)
{
    if (status != GAMES_OK)
        fail(EXIT_BAD_DATA, "%s", reason_in(in_french(), status));
}

void *require(void *handle)
{
    if (handle == NULL)
        fail(EXIT_BAD_DATA, "%s", reason_in(in_french(), GAMES_ERR_MEMORY));
    return handle;
}

int finish_output(void)
{
    flush_output();
    if (ferror(stdout))
        fail(EXIT_BAD_DATA, TR("cannot write the output", "impossible d'écrire la sortie"));
    return 0;
}
