#include "screen.h"

#include "safe_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

bool on_terminal(void)
{
    return isatty(STDOUT_FILENO);
}

static bool obeys_codes(void)
{
    const char *terminal = getenv("TERM");
    return on_terminal() && (terminal == NULL || strcmp(terminal, "dumb") != 0);
}

const char *ink(colour which)
{
    static const char *const codes[] = {
        [PLAIN] = "\033[0m",   [BOLD] = "\033[1m",       [DIM] = "\033[2m",
        [RED] = "\033[1;31m",  [GREEN] = "\033[1;32m",   [YELLOW] = "\033[1;33m",
        [BLUE] = "\033[1;34m", [MAGENTA] = "\033[1;35m", [CYAN] = "\033[1;36m"};
    const char *refused = getenv("NO_COLOR");
    return (refused == NULL || *refused == '\0') && obeys_codes() ? codes[which] : "";
}

void clear_screen(void)
{
    enum { TALL_SCREEN = 100 };
    if (obeys_codes())
        fputs("\033[H\033[2J\033[3J", stdout);
    else
        for (int line = on_terminal() ? TALL_SCREEN : 1; line > 0; line--)
            putchar('\n');
}

void let_read(int milliseconds)
{
    fflush(stdout);
    if (on_terminal())
        nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

void say_wrapped(int indent, const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    int column = 0;
    for (const char *rest = text; *rest != '\0';) {
        size_t gap = strspn(rest, " ");
        size_t length = gap + strcspn(rest + gap, " ");
        if (column > indent && column + text_width(rest, length) >= SCREEN_WIDTH) {
            column = printf("\n%*s", indent, "") - 1;
            rest += gap;
            length -= gap;
        }
        column += text_width(rest, length);
        fwrite(rest, 1, length, stdout);
        rest += length;
    }
    putchar('\n');
}
