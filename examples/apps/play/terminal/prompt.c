#include "prompt.h"

#include "interrupt.h"
#include "shared/text/fail.h"
#include "shared/text/fold.h"
#include "shared/text/language.h"
#include "shared/text/output.h"
#include "shared/text/phrase.h"
#include "shared/text/safe_text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char blanks[] = " \t\r";
static char last_line[MAX_LINE + 1];
static size_t lines_read;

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
    lines_read++;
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

/* A file's name is any bytes. */
static bool is_readable(const char *line)
{
    return is_utf8(line) || name_to_save(line) != NULL;
}

static void refuse_too_long(const char *start)
{
    say(TR("That line is too long: %d bytes at most.\n",
           "Cette ligne est trop longue : %d octets au plus.\n"),
        MAX_LINE);
    if (!at_keyboard() && name_to_save(start) != NULL)
        fail_at_end();
}

static void refuse_unreadable(const char *line)
{
    if (at_keyboard()) {
        say(TR("'%s' is not UTF-8: set your terminal to UTF-8, and type it again.\n",
               "« %s » n'est pas en UTF-8 : réglez votre terminal sur UTF-8, et recommencez.\n"),
            safe(line).text);
        return;
    }
    notify(TR("standard input: line %zu: '%s' is not UTF-8; convert the input, as with "
              "iconv -f windows-1252 -t UTF-8",
              "entrée standard : ligne %zu : « %s » n'est pas en UTF-8 ; convertissez l'entrée, "
              "par exemple avec iconv -f windows-1252 -t UTF-8"),
           lines_read, line);
    fail_at_end();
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
        const char *line = trimmed(last_line);
        if (length > MAX_LINE)
            refuse_too_long(line);
        else if (!is_readable(line))
            refuse_unreadable(line);
        else
            return line;
    }
}

void erase_answer(const char *question)
{
    if (at_keyboard())
        erase_last_line(width_of(question) + width_of(last_line));
}

const char *early_line(void)
{
    if (!read_early_line(last_line, sizeof last_line))
        return NULL;
    const char *line = trimmed(last_line);
    return is_readable(line) ? line : "";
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

void say_refusal(games_status status)
{
    say("%s.\n", games_status_text(status, language()));
}
