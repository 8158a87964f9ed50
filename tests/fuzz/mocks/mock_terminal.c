#include "mock_terminal.h"

#include "fuzz/laws.h"

#include "play/terminal/interrupt.h"

#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

static bool is_terminal;

void mock_terminal(bool wanted)
{
    is_terminal = wanted;
    /* Without colours, any control character that is printed came from the input, or clears. */
    REQUIRE(setenv("TERM", "xterm", true) == 0 && setenv("NO_COLOR", "1", true) == 0);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
int __wrap_isatty(int file);
pid_t __wrap_tcgetpgrp(int file);
int __wrap_tcgetattr(int file, struct termios *mode);
bool __wrap_wait_for(int file, int milliseconds);

int __wrap_isatty(int file)
{
    (void)file;
    return is_terminal;
}

pid_t __wrap_tcgetpgrp(int file)
{
    (void)file;
    return getpgrp();
}

int __wrap_tcgetattr(int file, struct termios *mode)
{
    (void)file;
    *mode = (struct termios){.c_cc[VEOF] = '\004'};
    return 0;
}

bool __wrap_wait_for(int file, int milliseconds)
{
    if (file == NO_FILE)
        return false;
    int key = getchar();
    while (key == SILENCE && milliseconds == NO_LIMIT)
        key = getchar();
    if (key == SILENCE)
        return false;
    ungetc(key, stdin);
    return true;
}
// NOLINTEND(bugprone-reserved-identifier)
