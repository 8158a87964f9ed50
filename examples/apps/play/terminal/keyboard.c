#include "keyboard.h"

#include "interrupt.h"
#include "shared/text/output.h"

#include <ctype.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

/* Longer than the gap in a double press, and than the delay before a held key repeats. */
enum { QUIET_MS = 700 };
enum { NO_KEY = EOF - 1 };

static bool keyboard;
static int read_ahead = NO_KEY; /* The key that ended a pause, or the end of input. */
static bool skipping;

void open_input(void)
{
    keyboard = isatty(STDIN_FILENO);
    /* Keys that stdio had read ahead could be neither waited for nor dropped. */
    if (keyboard)
        setvbuf(stdin, NULL, _IONBF, 0);
}

bool at_keyboard(void)
{
    return keyboard;
}

static int take_read_ahead(void)
{
    int key = read_ahead;
    read_ahead = NO_KEY;
    return key;
}

int next_byte(void)
{
    if (read_ahead != NO_KEY)
        return take_read_ahead();
    return !keyboard || wait_for(STDIN_FILENO, NO_LIMIT) ? getchar() : EOF;
}

bool input_is_pending(void)
{
    if (!keyboard)
        return false;
    flush_output();
    if (wait_for(STDIN_FILENO, QUIET_MS))
        return true;
    tcflush(STDIN_FILENO, TCIFLUSH);
    return false;
}

/* A key that needs no Enter and is not shown, or NO_KEY once the time is up. */
static int next_key(int milliseconds)
{
    if (read_ahead != NO_KEY)
        return take_read_ahead();
    struct termios usual;
    if (!keyboard || tcgetpgrp(STDIN_FILENO) != getpgrp() || tcgetattr(STDIN_FILENO, &usual) != 0) {
        wait_for(NO_FILE, milliseconds);
        return NO_KEY;
    }
    struct termios eager = usual;
    eager.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    eager.c_cc[VMIN] = 1;
    eager.c_cc[VTIME] = 0;
    /* A Ctrl-D that is already waiting would not outlast the change of mode. */
    if (!wait_for(STDIN_FILENO, 0))
        tcsetattr(STDIN_FILENO, TCSANOW, &eager);
    int key = wait_for(STDIN_FILENO, milliseconds) ? getchar() : NO_KEY;
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return key == usual.c_cc[VEOF] ? EOF : key;
}

void let_read(int milliseconds)
{
    flush_output();
    if (!on_terminal() || milliseconds == 0 || skipping)
        return;
    read_ahead = next_key(milliseconds);
    skipping = read_ahead != NO_KEY;
}

bool read_early_line(char *line, size_t room)
{
    if (!skipping)
        return false;
    flush_output();
    size_t length = 0;
    bool garbled = false; /* It was typed without echo or line editing. */
    int key;
    while ((key = next_key(length > 0 ? QUIET_MS : 0)) >= 0 && (key != '\n' || length == 0)) {
        if (length == 0 && isspace(key))
            continue;
        garbled |= iscntrl(key) || length == room - 1;
        if (length < room - 1)
            line[length++] = (char)key;
    }
    line[garbled ? 0 : length] = '\0';
    read_ahead = key == EOF ? EOF : NO_KEY;
    skipping = key == '\n';
    return skipping;
}
