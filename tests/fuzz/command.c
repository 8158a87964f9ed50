/* Whatever its flags, its file and what is typed, a program ends well or says why not, prints only
 * what is safe, and gives JSON when it is asked to.
 *
 * The input is a line of arguments between tabs, standard input, a form feed, then the file. If
 * standard input holds a SILENCE, it is typed at a terminal. */
#include "fuzz/mocks/mock_terminal.h"
#include "laws.h"
#include "running.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_ARGUMENTS = 24 };

/* A flag is tried only once it is known to touch nothing outside the run's folder. */
static bool stays_in_folder(const char *argument)
{
    static const char flags[] =
        " - --add --baseline --bots --brief --csv --deck --dict --difficulty --dodge-city --each "
        "--encoding --entrants"
        " --evaluate --every-word --fleet --force --game --gravity --guess --json --lang --level "
        "--line"
        " --max-moves --move-time --moves --names --open --openings --option --pace --players "
        "--program"
        " --quick --report --resume --round-robin --salt --seats --seed --seeds --ship --size "
        "--stats"
        " --start-time --summary --tries --view --vs ";
    char name[32];
    snprintf(name, sizeof name, " %.*s ", (int)strcspn(argument, "="), argument);
    const char *value = strchr(argument, '=');
    bool is_parent = strcmp(value != NULL ? value + 1 : argument, "..") == 0;
    return !is_parent && strchr(argument, '/') == NULL &&
           (*argument != '-' || strstr(flags, name) != NULL);
}

static bool is_at_terminal(bytes typed)
{
    return memchr(typed.start, SILENCE, typed.size) != NULL;
}

static bool saves_elsewhere(bytes typed)
{
    bool saves = is_at_terminal(typed); /* A silence may fall inside the word. */
    for (size_t i = 0; i + 4 <= typed.size; i++)
        saves |= strncasecmp(typed.start + i, "save", 4) == 0 ||
                 strncasecmp(typed.start + i, "sauv", 4) == 0;
    return saves && memchr(typed.start, '/', typed.size) != NULL;
}

/* Takes what comes before the mark off the rest, and the mark too. */
static bytes cut_at(bytes *rest, char mark)
{
    const char *found = memchr(rest->start, mark, rest->size);
    bytes first = {rest->start, found != NULL ? (size_t)(found - rest->start) : rest->size};
    rest->start += first.size + (found != NULL);
    rest->size -= first.size + (found != NULL);
    return first;
}

static void check_run(char **arguments, bytes file, bytes typed)
{
    mock_terminal(is_at_terminal(typed));
    outcome ended = run_program(arguments, file, typed);
    REQUIRE(ended.status == 0 || *ended.errors != '\0' || *ended.output != '\0');
    REQUIRE(ended.status != 2 || strstr(ended.errors, " --help") != NULL);
    bool gives_json = arguments[1] != NULL && strcmp(arguments[1], "--json") == 0;
    for (char *rest = ended.output; gives_json && rest != NULL && *rest != '\0';)
        check_json(strsep(&rest, "\n"));
    free_outcome(&ended);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bytes file = {(const char *)data, size};
    bytes first_line = cut_at(&file, '\n'), typed = cut_at(&file, '\f');
    char *line = as_string(data, first_line.size), *rest = *line != '\0' ? line : NULL;
    char *arguments[MAX_ARGUMENTS + 1] = {(char[]){"program"}};
    bool harmless = !saves_elsewhere(typed);
    for (int i = 1; i < MAX_ARGUMENTS && rest != NULL; i++) {
        arguments[i] = strsep(&rest, "\t");
        harmless &= stays_in_folder(arguments[i]);
    }
    if (harmless)
        check_run(arguments, file, typed);
    free(line);
    return 0;
}
