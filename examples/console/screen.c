#include "screen.h"

#include "interrupt.h"

#include <stdlib.h>
#include <string.h>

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
        say_unbroken("\033[H\033[2J\033[3J");
    else
        for (int line = on_terminal() ? TALL_SCREEN : 1; line > 0; line--)
            say("\n");
}

void let_read(int milliseconds)
{
    flush_output();
    if (on_terminal())
        wait_for(NO_FILE, milliseconds);
}
