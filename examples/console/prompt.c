#include "prompt.h"

#include "encoding.h"
#include "fail.h"
#include "fold.h"
#include "interrupt.h"
#include "language.h"
#include "output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <termios.h>
#include <unistd.h>

/* Longer than the gap in a double press, and than the delay before a held key repeats. */
enum { QUIET_MS = 700 };
enum { NO_BYTE = EOF - 1 };

static const char blanks[] = " \t\r";
static bool keyboard;
static const char *typed = "";
static int read_ahead = NO_BYTE; /* The start of an answer that cut a pause short. */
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

bool typing_goes_on(void)
{
    if (!keyboard)
        return false;
    flush_output();
    if (read_ahead != NO_BYTE || wait_for(STDIN_FILENO, QUIET_MS))
        return true;
    tcflush(STDIN_FILENO, TCIFLUSH);
    return false;
}

/* The terminal goes on gathering lines, with a space as one more line end. Taking any key would
 * rob an answer that is typed ahead of its first letter. */
void let_read(int milliseconds)
{
    flush_output();
    if (!on_terminal() || milliseconds == 0 || skipping)
        return;
    struct termios usual;
    if (!keyboard || tcgetpgrp(STDIN_FILENO) != getpgrp() || tcgetattr(STDIN_FILENO, &usual) != 0) {
        wait_for(NO_FILE, milliseconds);
        return;
    }
    struct termios eager = usual;
    eager.c_cc[VEOL] = ' ';
    tcsetattr(STDIN_FILENO, TCSANOW, &eager);
    skipping = wait_for(STDIN_FILENO, milliseconds);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    int key = skipping ? getchar() : NO_BYTE;
    read_ahead = key == '\n' || key == ' ' ? NO_BYTE : key;
    if (key == ' ')
        say("\n");
}

static const char *after_word(const char *line, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(line, word, length) != 0 || strchr(blanks, line[length]) == NULL)
        return NULL;
    return line + length + strspn(line + length, blanks);
}

const char *after_command(const char *line, const char *english, const char *french)
{
    const char *rest = after_word(line, english);
    return rest != NULL ? rest : after_word(line, french);
}

const char *help_topic(const char *line)
{
    const char *topic = after_command(line, "help", "aide");
    return topic != NULL ? topic : after_word(line, "?");
}

static int next_byte(void)
{
    int first = read_ahead;
    read_ahead = NO_BYTE;
    if (first != NO_BYTE)
        return first;
    return !keyboard || wait_for(STDIN_FILENO, NO_LIMIT) ? getchar() : EOF;
}

/* Reads a whole line however long, keeps what fits, and gives its length; -1 at the end. */
static long read_line(char line[MAX_LINE + 1])
{
    long length = 0;
    int character;
    for (; (character = next_byte()) != EOF && character != '\n'; length++)
        if (length < MAX_LINE)
            line[length] = (char)(character != '\0' ? character : '\177');
    line[length < MAX_LINE ? length : MAX_LINE] = '\0';
    return character == EOF && (length == 0 || keyboard) ? -1 : length;
}

static const char *trimmed(char *line)
{
    static const char bom[] = "\xef\xbb\xbf";
    if (strncmp(line, bom, strlen(bom)) == 0)
        line += strlen(bom);
    for (size_t end = strlen(line); end > 0 && strchr(blanks, line[end - 1]) != NULL;)
        line[--end] = '\0';
    return line + strspn(line, blanks);
}

const char *ask_line(const char *question)
{
    static char line[MAX_LINE + 1];
    skipping = false;
    for (;;) {
        say("%s", question);
        flush_output();
        long length = read_line(line);
        bool mid_line = *question != '\0' && question[strlen(question) - 1] != '\n';
        if (length < 0) {
            say("%s", mid_line || interruption() != 0 ? "\n" : "");
            return NULL;
        }
        if (length <= MAX_LINE)
            break;
        say(TR("That line is too long: %d bytes at most.\n",
               "Cette ligne est trop longue : %d octets au plus.\n"),
            MAX_LINE);
    }
    static char *answer;
    free(answer);
    typed = trimmed(line);
    answer = require(as_utf8(typed));
    return answer;
}

const char *line_as_typed(void)
{
    return typed;
}

bool ask_yes_or_no(const char *question, bool usual, bool *yes)
{
    char whole[256];
    snprintf(whole, sizeof whole, "%s [%s] ", question,
             usual ? TR("Y/n", "O/n") : TR("y/N", "o/N"));
    for (const char *answer; (answer = ask_line(whole)) != NULL;) {
        *yes = *answer == '\0' ? usual : is_one_of(answer, "y|yes|o|oui");
        if (*yes || *answer == '\0' || is_one_of(answer, "n|no|non"))
            return true;
        say_line(TR("Type yes or no.", "Tapez oui ou non."));
    }
    return false;
}
