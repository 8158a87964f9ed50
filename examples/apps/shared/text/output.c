#include "output.h"

#include "phrase.h"
#include "safe_text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { FULL_WIDTH = 80, SHORT_INDENT = 6, MAX_TEXT = 4096 };

static char unfinished[2 * MAX_TEXT]; /* A line cannot be broken until it is whole. */

bool on_terminal(void)
{
    return isatty(STDOUT_FILENO);
}

static struct winsize window_of(FILE *out)
{
    struct winsize window;
    return ioctl(fileno(out), TIOCGWINSZ, &window) == 0 ? window : (struct winsize){0};
}

static int columns_of(FILE *out)
{
    int columns = window_of(out).ws_col;
    return columns > 0 ? columns : INT_MAX;
}

int window_width(void)
{
    return columns_of(stdout);
}

int screen_width(void)
{
    int columns = window_width();
    return columns < FULL_WIDTH ? columns : FULL_WIDTH;
}

int screen_height(void)
{
    return window_of(stdout).ws_row;
}

bool obeys_codes(void)
{
    const char *terminal = getenv("TERM");
    return on_terminal() && (terminal == NULL || after_prefix(terminal, "dumb") == NULL);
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

const char *clearing_code(void)
{
    static const char code[] = "\033[H\033[2J\033[3J";
    const char *gnu_screen = getenv("STY");
    if (gnu_screen == NULL || *gnu_screen == '\0')
        return code;
    /* GNU Screen has no code to clear its scrollback, so blank lines push everything out of it. */
    enum { LONG_SCROLLBACK = 10000 };
    static char flood[LONG_SCROLLBACK + sizeof code];
    memset(flood, '\n', LONG_SCROLLBACK);
    memcpy(flood + LONG_SCROLLBACK, code, sizeof code);
    return flood;
}

void clear_screen(void)
{
    enum { TALL_SCREEN = 100 };
    if (obeys_codes())
        say_unbroken(clearing_code());
    else
        for (int line = on_terminal() ? TALL_SCREEN : 1; line > 0; line--)
            say("\n");
}

void erase_last_line(int width)
{
    if (obeys_codes())
        say_unbroken(phrase_of("\033[%dA\033[J", (width - 1) / columns_of(stdout) + 1).text);
}

/* The bytes of some spaces and the word after them. With `glued`, the word keeps the signs that
 * French sets apart with a space. */
static size_t next_word(const char *text, bool glued)
{
    for (const char *end = text;;) {
        const char *word = end + strspn(end, " ");
        end = word + strcspn(word, " \n");
        bool sign_follows =
            *end == ' ' && (strspn(end + 1, ":;!?") > 0 || strncmp(end + 1, "»", strlen("»")) == 0);
        if (!glued || !(sign_follows || strncmp(word, "« ", strlen("« ")) == 0))
            return (size_t)(end - text);
    }
}

/* Writes the first line of the text without its end, and returns that end. */
static const char *put_line(FILE *out, const char *text, int indent, int width)
{
    bool glued = isatty(fileno(out));
    /* A second column that would be too thin goes under the first. */
    bool stacked = indent > SHORT_INDENT && indent > width / 3 &&
                   text_width(text, strcspn(text, "\n")) >= width;
    int margin = stacked ? SHORT_INDENT : indent;
    for (int column = 0; *text != '\0' && *text != '\n';) {
        size_t gap = strspn(text, " ");
        size_t length = next_word(text, glued);
        bool starts_column = stacked && column + (int)gap == indent;
        if (starts_column ||
            (column > margin && length > gap && column + text_width(text, length) >= width)) {
            fprintf(out, "\n%*s", margin, "");
            column = margin;
            text += gap;
            length -= gap;
            stacked = false;
        }
        column += text_width(text, length);
        fwrite(text, 1, length, out);
        text += length;
    }
    return text;
}

static int hanging_indent(const char *line)
{
    size_t first = strspn(line, " ");
    const char *gap = strstr(line + first, "  ");
    if (first == 0 || gap == NULL || gap > line + strcspn(line, "\n"))
        return (int)first;
    return text_width(line, (size_t)(gap - line) + strspn(gap, " "));
}

static void put_lines(FILE *out, const char *text)
{
    while (*text != '\0') {
        text = put_line(out, text, hanging_indent(text), columns_of(out));
        if (*text == '\n')
            fputc(*text++, out);
    }
}

static void put_unfinished(void)
{
    put_lines(stdout, unfinished);
    *unfinished = '\0';
}

void say(const char *format, ...)
{
    char text[MAX_TEXT];
    FORMAT_INTO(text, sizeof text, format);
    size_t length = (size_t)(stpcpy(unfinished + strlen(unfinished), text) - unfinished);
    if (length >= MAX_TEXT || (length > 0 && unfinished[length - 1] == '\n'))
        put_unfinished();
}

void say_line(const char *text)
{
    say("%s\n", text);
}

void say_wrapped(int indent, const char *format, ...)
{
    char text[MAX_TEXT];
    FORMAT_INTO(text, sizeof text, format);
    memcpy(unfinished + strlen(unfinished), text, strlen(text) + 1);
    for (const char *rest = unfinished;; rest++) {
        rest = put_line(stdout, rest, indent, screen_width());
        putchar('\n');
        if (*rest == '\0')
            break;
    }
    *unfinished = '\0';
}

void say_columns(int column, const char *term, const char *description)
{
    int room = column - 2 - width_of(term);
    say_wrapped(column, "  %s%s%*s%s", term, room > 0 ? "" : "\n", room > 0 ? room : column, "",
                description);
}

void say_unbroken(const char *text)
{
    put_unfinished();
    fputs(text, stdout);
}

void flush_output(void)
{
    put_unfinished();
    fflush(stdout);
}

void say_aside(const char *format, ...)
{
    char text[MAX_TEXT];
    FORMAT_INTO(text, sizeof text, format);
    flush_output();
    put_lines(stderr, text);
}

void say_aside_unbroken(const char *text)
{
    flush_output();
    fputs(text, stderr);
}
