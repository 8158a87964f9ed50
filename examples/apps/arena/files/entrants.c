#include "entrants.h"

#include "shared/flags/options.h"
#include "shared/inputs/text_file.h"
#include "shared/text/fail.h"
#include "shared/text/fold.h"

#include <stdlib.h>

#define NO_BREAK_SPACE "\xc2\xa0"
#define SEPARATORS "\t,;|" /* Those of a spreadsheet's cells. */

enum { MAX_FILE = 1 << 20, MAX_CELLS = 64 };

/* Lines are split by hand, since a sheet's reader would take a command's own quotes away. */
typedef struct layout {
    char separator;           /* Of every line, or 0 while each line shows its own. */
    int header_line;          /* 0 without one. */
    int name, command, width; /* The places of the cells, if the header has a separator. */
} layout;

typedef struct cells {
    const char *of[MAX_CELLS];
    int count;
} cells;

static char *past_spaces(char *text)
{
    while (*text == ' ' || after_prefix(text, NO_BREAK_SPACE) != NULL)
        text += *text == ' ' ? 1 : 2;
    return text;
}

static char *trimmed(char *text)
{
    text = past_spaces(text);
    char *end = text;
    for (char *at = text; *(at = past_spaces(at)) != '\0'; at++)
        end = *at != '\t' ? at + 1 : end;
    *end = '\0';
    return text;
}

/* What follows the quote that closes a cell, or NULL if the text opens none. */
static char *past_quotes(char *text)
{
    if (*text != '"')
        return NULL;
    for (char *at = text + 1; *at != '\0'; at++)
        if (*at == '"' && *++at != '"')
            return at;
    return NULL;
}

/* Cuts the first cell off a line, after which `*rest` may be NULL. Only quotes around the whole
 * cell are a spreadsheet's. */
static char *cut_cell(char **rest, char separator)
{
    char *cell = past_spaces(*rest), *end = past_quotes(cell);
    end = end != NULL ? past_spaces(end) : NULL;
    bool is_quoted = end != NULL && (*end == separator || *end == '\0');
    if (!is_quoted)
        end = cell + strcspn(cell, (const char[]){separator, '\0'});
    *rest = *end != '\0' ? end + 1 : NULL;
    *end = '\0';
    char *out = cell;
    for (const char *at = cell + 1; is_quoted && (*at != '"' || *++at == '"'); at++)
        *out++ = *at;
    if (is_quoted)
        *out = '\0';
    return trimmed(cell);
}

static cells split_cells(char *line, char separator, bool keeps_empty)
{
    cells all = {{NULL}, 0};
    while (line != NULL && all.count < MAX_CELLS) {
        const char *cell = cut_cell(&line, separator);
        if (keeps_empty || *cell != '\0')
            all.of[all.count++] = cell;
    }
    while (all.count > 0 && *all.of[all.count - 1] == '\0')
        all.count--;
    return all;
}

static char *end_of_name(char *line)
{
    char *end = past_quotes(line);
    if (end != NULL)
        return end;
    while (strchr(" =:" SEPARATORS, *line) == NULL && past_spaces(line) == line)
        line++;
    return line;
}

/* The spreadsheet's separator that follows the first word, or 0. */
static char separator_of(char *line)
{
    char next = *past_spaces(end_of_name(past_spaces(line + strspn(line, " \t"))));
    return strchr(SEPARATORS, next) != NULL ? next : '\0';
}

/* As a person types it: the name, then blanks, '=' or ':', and the command to the line's end. */
static cells split_typed(char *line)
{
    line = past_spaces(line + strspn(line, " \t"));
    char *end = end_of_name(line), *command = past_spaces(end);
    command = trimmed(command + (*command == '=' || *command == ':'));
    if (command == end && *end != '\0')
        return (cells){{line}, 1};
    *end = '\0';
    return (cells){{cut_cell(&line, '\t'), command}, 2};
}

static bool read_header(const char *line, int number, layout *found)
{
    for (const char *separator = SEPARATORS " =:"; *separator != '\0'; separator++) {
        phrase copy = phrase_of("%s", line);
        bool is_sheet = strchr(SEPARATORS, *separator) != NULL;
        cells all = split_cells(copy.text, *separator, is_sheet);
        layout header = {is_sheet ? *separator : '\0', number, -1, -1, all.count};
        for (int i = 0; i < all.count && (is_sheet || all.count == 2); i++) {
            if (header.name < 0 && is_one_of(fold(all.of[i]).text, "name|nom|bot|robot"))
                header.name = i;
            if (header.command < 0 && is_one_of(fold(all.of[i]).text, "command|commande"))
                header.command = i;
        }
        if (header.name >= 0 && header.command >= 0) {
            *found = header;
            return true;
        }
    }
    return false;
}

static bool says_nothing(char *line)
{
    line = past_spaces(line + strspn(line, "\" " SEPARATORS));
    return *line == '\0' || *line == '#' ||
           (after_prefix(line, "sep=") != NULL && strlen(line) == strlen("sep=,"));
}

typedef struct listing {
    const char *path;
    layout layout;
    int lines[MAX_PROGRAMS]; /* By program; 0 for those of `--program`. */
    size_t count;
} listing;

static void add_entrant(listing *list, int line, const char *name, const char *command)
{
    /* Like the command line's own, they last as long as the program. */
    static char *definitions[MAX_PROGRAMS];
    const bot_program *twin = find_program(name);
    phrase at = phrase_of("%s: line %d", list->path, line);
    if (twin != NULL && list->lines[twin - program_at(0)] == 0)
        fail(EXIT_BAD_DATA, "%s: --program names '%s' too", at.text, name);
    if (twin != NULL)
        fail(EXIT_BAD_DATA, "%s: '%s' is already on line %d", at.text, name,
             list->lines[twin - program_at(0)]);
    if (!is_program_name(name))
        fail(EXIT_BAD_DATA,
             "%s: '%s' is no name for a program: use up to %d letters, digits, '_', '.' or inner "
             "'-', and name built-in bots in --bots",
             at.text, name, BOT_NAME_SIZE - 1);
    if (*command == '\0')
        fail(EXIT_BAD_DATA, "%s: '%s' has no command", at.text, name);
    if (list->count == MAX_PROGRAMS)
        fail(EXIT_BAD_DATA, "%s: there can be %d programs at most", at.text, MAX_PROGRAMS);
    size_t size = strlen(name) + strlen(command) + sizeof "=";
    definitions[list->count] = require(malloc(size));
    snprintf(definitions[list->count], size, "%s=%s", name, command);
    add_program(definitions[list->count]);
    list->lines[list->count++] = line;
}

static const char *cell_at(const cells *all, int place)
{
    return place < all->count ? all->of[place] : "";
}

static void read_line(listing *list, int number, char *line)
{
    layout *columns = &list->layout;
    bool has_places = columns->header_line != 0 && columns->separator != '\0';
    char separator = columns->separator;
    if (separator == '\0')
        separator = separator_of(line);
    if (separator != '\t') /* People mix tabs and spaces. */
        columns->separator = separator;
    cells all = separator != '\0' ? split_cells(line, separator, has_places) : split_typed(line);
    const char *name = cell_at(&all, has_places ? columns->name : 0);
    const char *command = cell_at(&all, has_places ? columns->command : 1);
    if (number < columns->header_line && (*command == '\0' || !is_program_name(name)))
        return; /* A title. */
    if (all.count > (has_places ? columns->width : 2))
        fail(EXIT_BAD_DATA,
             "%s: line %d: more cells than a name and a command; put the command in double quotes, "
             "or head the columns 'name' and 'command'",
             list->path, number);
    add_entrant(list, number, name, command);
}

size_t declare_entrants(const char *path)
{
    listing list = {.path = path};
    while (program_at(list.count) != NULL)
        list.count++;
    size_t first = list.count;
    char *text = read_text_file(path, MAX_FILE), *end = strchr(text, '\0');
    for (char *at = text; (at = strchr(at, '\n')) != NULL;)
        *at++ = '\0';
    int number = 1;
    for (char *line = text; line < end; line += strlen(line) + 1, number++)
        if (!says_nothing(line) && read_header(line, number, &list.layout))
            break;
    number = 1;
    for (char *line = text, *next; line < end; line = next, number++) {
        next = line + strlen(line) + 1;
        if (!says_nothing(line) && !read_header(line, number, &list.layout))
            read_line(&list, number, line);
    }
    free(text);
    if (list.count == first)
        fail(EXIT_BAD_DATA, "%s: the file lists no bot", path);
    return first;
}
