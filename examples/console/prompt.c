#include "prompt.h"

#include "encoding.h"
#include "fail.h"
#include "fold.h"
#include "interrupt.h"
#include "language.h"
#include "output.h"
#include "phrase.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char blanks[] = " \t\r";
static char last_line[MAX_LINE + 1];
static const char *typed = "";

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

const char *name_to_save(const char *line)
{
    return after_command(line, "save", "sauver");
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
    return character == EOF && (length == 0 || at_keyboard()) ? -1 : length;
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

static const char *last_answer(void)
{
    static char *answer;
    free(answer);
    typed = trimmed(last_line);
    answer = require(as_utf8(typed));
    return answer;
}

const char *ask_line(const char *question)
{
    for (;;) {
        say("%s", question);
        flush_output();
        if (at_keyboard() && ferror(stdout))
            return NULL;
        long length = read_line(last_line);
        bool mid_line = *question != '\0' && question[strlen(question) - 1] != '\n';
        if (length < 0) {
            say("%s", mid_line || interruption() != 0 ? "\n" : "");
            return NULL;
        }
        if (length <= MAX_LINE)
            return last_answer();
        say(TR("That line is too long: %d bytes at most.\n",
               "Cette ligne est trop longue : %d octets au plus.\n"),
            MAX_LINE);
        if (!at_keyboard() && name_to_save(trimmed(last_line)) != NULL)
            fail_at_end();
    }
}

void erase_answer(const char *question)
{
    if (at_keyboard())
        erase_last_line(width_of(question) + width_of(last_line));
}

const char *early_line(void)
{
    return read_early_line(last_line, sizeof last_line) ? last_answer() : NULL;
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
