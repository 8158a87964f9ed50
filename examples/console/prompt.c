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

static const char blanks[] = " \t\r";
static bool keyboard;
static const char *typed = "";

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
    if (wait_for(STDIN_FILENO, QUIET_MS))
        return true;
    tcflush(STDIN_FILENO, TCIFLUSH);
    return false;
}

void let_read(int milliseconds)
{
    flush_output();
    if (on_terminal())
        wait_for(NO_FILE, milliseconds);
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
