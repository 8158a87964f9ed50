#include "prompt.h"

#include "fail.h"
#include "language.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_LINE = 1023 };

static const char blanks[] = " \t\r";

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

bool is_command(const char *line, const char *english, const char *french)
{
    const char *rest = after_command(line, english, french);
    return rest != NULL && *rest == '\0';
}

const char *help_topic(const char *line)
{
    const char *topic = after_command(line, "help", "aide");
    return topic != NULL ? topic : after_word(line, "?");
}

/* Reads a whole line however long, keeps what fits, and gives its length; -1 at the end. */
static long read_line(char line[MAX_LINE + 1])
{
    long length = 0;
    int character;
    for (; (character = getchar()) != EOF && character != '\n'; length++)
        if (length < MAX_LINE)
            line[length] = (char)(character != '\0' ? character : '\177');
    line[length < MAX_LINE ? length : MAX_LINE] = '\0';
    return character == EOF && length == 0 ? -1 : length;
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
        fputs(question, stdout);
        fflush(stdout);
        long length = read_line(line);
        bool mid_line = *question != '\0' && question[strlen(question) - 1] != '\n';
        if (length < 0) {
            fputs(mid_line ? "\n" : "", stdout);
            return NULL;
        }
        if (length <= MAX_LINE)
            break;
        printf(TR("That line is too long: %d bytes at most.\n",
                  "Cette ligne est trop longue : %d octets au plus.\n"),
               MAX_LINE);
    }
    const char *answer = trimmed(line);
    if (is_command(answer, "quit", "quitter"))
        exit(finish_output());
    return answer;
}
