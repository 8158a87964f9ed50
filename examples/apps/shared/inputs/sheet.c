#include "sheet.h"

#include "shared/text/fold.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* How far a header is looked for, so that a large file of something else is refused quickly. */
enum { MAX_TITLES = 1024 * 1024 };

static bool is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\n';
}

static bool is_no_break_space(const char *at)
{
    return at[0] == '\xc2' && at[1] == '\xa0';
}

typedef struct cursor {
    const char *next;
    int line;
    char separator;
    bool open_quote;
} cursor;

/* True if the row has another cell. */
static bool read_cell(cursor *from, char cell[CELL_SIZE])
{
    const char *at = from->next;
    while (*at == ' ' || is_no_break_space(at))
        at += *at == ' ' ? 1 : 2;
    bool quoted = *at == '"';
    int first_line = from->line;
    size_t used = 0;
    for (at += quoted; *at != '\0' && (quoted || (*at != from->separator && *at != '\n')); at++) {
        if (quoted && *at == '"' && at[1] != '"') {
            quoted = false;
            /* A stray quote that a later row's quote closes would hide the rows between them. */
            char after = at[1 + strspn(at + 1, " ")];
            from->open_quote |= from->line > first_line && after != from->separator &&
                                after != '\n' && after != '\0';
            continue;
        }
        at += quoted && *at == '"';
        from->line += *at == '\n';
        char character = *at;
        if (is_no_break_space(at)) {
            character = ' ';
            at++;
        }
        if (used < CELL_SIZE - 1 && (used > 0 || !is_blank(character)))
            cell[used++] = character;
    }
    while (used > 0 && is_blank(cell[used - 1]))
        used--;
    cell[used] = '\0';
    from->open_quote |= quoted;
    from->line += *at == '\n';
    from->next = at + (*at != '\0');
    return *at == from->separator;
}

/* How many bytes of the spellings come before the one given, or -1 if it is not among them. */
static long rank_among(const char *spellings, const char *plain)
{
    size_t length = strlen(plain);
    for (const char *at = spellings; length > 0 && (at = strstr(at, plain)) != NULL; at++)
        if ((at == spellings || at[-1] == '|') && (at[length] == '|' || at[length] == '\0'))
            return at - spellings;
    return -1;
}

static bool read_header(cursor *at, const headings *wanted, header *found)
{
    *found = (header){.text = at->next, .line = at->line, .separator = at->separator};
    long best[MAX_COLUMNS];
    int twice[MAX_COLUMNS] = {0};
    for (int place = 1, more = true; more; place++) {
        char cell[CELL_SIZE];
        more = read_cell(at, cell);
        if (*cell == '\0')
            continue;
        found->width = place;
        folded plain = fold(cell);
        for (int column = 0; column < wanted->count; column++) {
            long rank = rank_among(wanted->spellings[column], plain.text);
            if (rank >= 0 && (found->place[column] == 0 || rank < best[column])) {
                found->place[column] = place;
                best[column] = rank;
                twice[column] = 0;
            } else if (rank >= 0 && rank == best[column]) {
                twice[column] = place;
            }
        }
    }
    for (int column = 0; column < wanted->count; column++) {
        if (column < wanted->required && found->place[column] == 0)
            return false;
        found->twice = twice[column] != 0 ? twice[column] : found->twice;
    }
    return true;
}

/* The separator is the one that yields a header. */
static bool header_at(const char *text, int line, const headings *wanted, sheet *from)
{
    for (const char *separator = "\t,;|"; *separator != '\0'; separator++) {
        cursor at = {text, line, *separator, false};
        header found;
        if (read_header(&at, wanted, &found)) {
            from->next = at.next;
            from->line = at.line;
            from->header = found;
            return true;
        }
    }
    return false;
}

bool find_header(sheet *from, const headings *wanted)
{
    const char *at = from->next;
    for (int line = from->line; *at != '\0' && at - from->next < MAX_TITLES; line++) {
        if (header_at(at, line, wanted, from))
            return true;
        at += strcspn(at, "\n");
        at += *at == '\n';
    }
    return false;
}

bool take_as_header(sheet *from, const row *last, const headings *wanted)
{
    return header_at(last->text, last->line, wanted, from);
}

/* With a small limit, "2.000" cannot be thousands. */
static bool is_whole(const char *cell)
{
    uint64_t number;
    return whole_number(cell, UINT64_MAX, &number) || whole_number(cell, 999, &number);
}

bool read_row(sheet *from, row *into)
{
    if (*from->next == '\0')
        return false;
    into->text = from->next;
    into->line = from->line;
    into->too_wide = false;
    for (int column = 0; column < MAX_COLUMNS; column++)
        *into->cells[column] = '\0'; /* Zeroing them whole would take longer than the reading. */
    cursor at = {from->next, from->line, from->header.separator, false};
    for (int place = 1, more = true; more; place++) {
        int column = 0;
        while (column < MAX_COLUMNS && from->header.place[column] != place)
            column++;
        char other[CELL_SIZE];
        *other = '\0';
        more = read_cell(&at, column < MAX_COLUMNS ? into->cells[column] : other);
        into->width = place;
        into->too_wide |= *other != '\0' && place > from->header.width;
        if (*other != '\0' && place < MAX_PLACES)
            from->unread_numbers[place] |= is_whole(other);
    }
    into->open_quote = at.open_quote;
    from->next = at.next;
    from->line = at.line;
    return true;
}

void heading_at(const header *columns, int place, char cell[CELL_SIZE])
{
    cursor at = {columns->text, 0, columns->separator, false};
    *cell = '\0';
    for (int i = 0; i < place && place <= columns->width; i++)
        read_cell(&at, cell);
}

bool whole_number(const char *cell, uint64_t most, uint64_t *number)
{
    cell += *cell == '+';
    if (*cell < '0' || *cell > '9')
        return false;
    char *rest;
    errno = 0;
    *number = strtoull(cell, &rest, 10);
    size_t zeros = *rest == '.' || *rest == ',' ? strspn(++rest, "0") : 0;
    bool thousands = zeros == 3 && *number > 0 && *number < 1000 && *number * 1000 <= most;
    return errno == 0 && rest[zeros] == '\0' && *number <= most && !thousands;
}
