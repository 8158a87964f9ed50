#include "csv_reader.h"

#include "csv.h"

#include "shared/inputs/sheet.h"
#include "shared/inputs/text_file.h"
#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/fold.h"
#include "shared/text/safe_text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WARNINGS = 10 };

enum { SEED, BOTS, MOVES, WINNERS, CAPPED, ROLE_LIST, WORD, BASELINE, BASELINE_WON, SPEC };
enum { FORFEIT = SPEC + 1, FORFEIT_CAUSE, SALT, ROUND_ROBIN }; /* Since 1.1. */
enum {
    BASELINE_DEAL = ROUND_ROBIN + 1,
    OWN_DEAL_FLAG,
    FINGERPRINT,
    RECORD,
    CONDITIONS,
    SCORES,
    COLUMNS
}; /* Since 1.2. */

static const char *const names[COLUMNS] = {
    "seed",     "bots",          "moves",    "winners",      "capped",
    "roles",    "word",          "baseline", "baseline won", "spec",
    "forfeit",  "forfeit cause", "salt",     "round robin",  "baseline deal",
    "own deal", "fingerprint",   "record",   "conditions",   "scores"};
static const headings wanted = {names, COLUMNS, .required = BOTS + 1};

typedef struct reader {
    const char *path;
    roster *bots;
    sheet table;
    row row;
    /* Cells that passed in an earlier row, since most rows repeat them. */
    char last_spec[CELL_SIZE];
    char last_conditions[CELL_SIZE];
    conditions stated;
    size_t torn;
    bool ends_torn;
    bool lost_roles;
    bool lost_salt;
} reader;

static _Noreturn void refuse(const reader *from, const char *what, const char *found)
{
    const char *hint = "";
    if (from->row.too_wide || strpbrk(found, "\";") != NULL)
        hint = "; a spreadsheet may have split the row at ';': import it with commas alone";
    else if (isdigit((unsigned char)*found) && strpbrk(found, "Ee.,/ ") != NULL)
        hint = "; a spreadsheet may have changed it: import the column as text";
    fail(EXIT_BAD_DATA, "%s: line %d: expected %s, found '%s'%s", from->path, from->row.line, what,
         found, hint);
}

/* Cuts the first item off a list. `*rest` is NULL after the last. */
static const char *next_item(char **rest)
{
    char *item = *rest, *end = strchr(item, ';');
    *rest = end != NULL ? end + 1 : NULL;
    if (end != NULL)
        *end = '\0';
    return item + strspn(item, " ");
}

static uint64_t number_in(const reader *from, const char *text, uint64_t most, const char *what)
{
    uint64_t number;
    if (!whole_number(text, most, &number))
        refuse(from, what, text);
    return number;
}

static bool truth_in(const reader *from, const char *text)
{
    uint64_t number;
    if (whole_number(text, 1, &number))
        return number;
    if (!is_one_of(text, "true|vrai|false|faux"))
        refuse(from, "0 or 1", text);
    return is_one_of(text, "true|vrai");
}

static uint8_t bot_in(const reader *from, const char *name)
{
    games_error error;
    int index = roster_index(from->bots, name, strlen(name), OF_ANY_RUN, &error);
    if (index < 0)
        fail(EXIT_BAD_DATA, "%s: line %d: %s", from->path, from->row.line, error.message);
    return (uint8_t)index;
}

/* Whether it is a spec as an arena writes them: "bang" is only the start of one. That of a game
 * from outside is taken as it stands, so that its rows can be read without its file. */
static bool is_whole_spec(const reader *from, char spec[GAMES_MAX_SPEC + 1])
{
    const char *cell = from->row.cells[SPEC];
    if (from->stated.of[GAME_VERSION] != 0) {
        size_t length = strspn(cell, "abcdefghijklmnopqrstuvwxyz0123456789_(=;,)");
        snprintf(spec, GAMES_MAX_SPEC + 1, "%s", cell);
        return length > 0 && cell[length] == '\0';
    }
    return games_spec_upgrade(cell, spec, GAMES_MAX_SPEC + 1) > 0 &&
           (strchr(cell, '(') != NULL || strchr(spec, '(') == NULL);
}

static bool is_same_game(const reader *from)
{
    char spec[GAMES_MAX_SPEC + 1];
    return is_whole_spec(from, spec) && strcmp(from->bots->spec, spec) == 0;
}

/* Every row must be of the game that the first one names. */
static void check_spec(reader *from)
{
    const char *cell = from->row.cells[SPEC];
    if (*cell != '\0' && strcmp(cell, from->last_spec) == 0)
        return;
    if (*from->bots->spec == '\0' && !is_whole_spec(from, from->bots->spec))
        refuse(from, "a game's spec", cell);
    if (!is_same_game(from))
        refuse(from, from->bots->spec, cell);
    memcpy(from->last_spec, cell, CELL_SIZE);
}

static void read_forfeits(reader *from, result *game)
{
    char *causes = from->row.cells[FORFEIT_CAUSE];
    for (char *rest = from->row.cells[FORFEIT]; rest != NULL && *rest != '\0';) {
        uint64_t seat = number_in(from, next_item(&rest), game->players - 1U, "a seat");
        const char *cause = causes != NULL ? next_item(&causes) : "";
        bot_fault fault = fault_named(cause);
        if (fault == BOT_OK || fault == BOT_NOT_RUN)
            refuse(from, "a forfeit's cause", cause);
        game->faults[seat] = (uint8_t)fault;
    }
}

static uint8_t role_in(const reader *from, const char *name)
{
    bang_role role;
    if (bang_role_parse(name, &role) != GAMES_OK)
        refuse(from, "a role", name);
    return (uint8_t)role;
}

/* A spreadsheet may have given a lone score a decimal comma. */
static int32_t score_in(const reader *from, const char *text)
{
    phrase number = phrase_of("%s", text);
    char *end = strchr(number.text, ',');
    if (end != NULL)
        *end = '.';
    double score = strtod(number.text, &end);
    if (end == number.text || *end != '\0' || !(fabs(score) <= 1))
        refuse(from, "a score from -1 to 1 for each seat", text);
    return (int32_t)lround(FULL_SCORE * score);
}

static void read_scores(reader *from, result *game)
{
    game->has_scores = from->stated.of[GAME_VERSION] != 0;
    if (!game->has_scores)
        return;
    char *rest = from->row.cells[SCORES];
    for (int seat = 0; seat < game->players; seat++)
        game->scores[seat] = score_in(from, rest != NULL ? next_item(&rest) : "");
    if (rest != NULL)
        refuse(from, "no more scores", rest);
}

static void read_baseline(const reader *from, result *game)
{
    const char(*cells)[CELL_SIZE] = from->row.cells;
    game->has_baseline = *cells[BASELINE] != '\0' || *cells[BASELINE_WON] != '\0';
    if (!game->has_baseline)
        return;
    game->baseline = bot_in(from, cells[BASELINE]);
    game->baseline_won = truth_in(from, cells[BASELINE_WON]);
    game->baseline_has_own_deal = *cells[BASELINE_DEAL] != '\0';
    if (!game->baseline_has_own_deal)
        game->baseline_role = game->roles[game->first_bot_seat];
    else if (!is_one_of(cells[BASELINE_DEAL], OWN_DEAL))
        game->baseline_role = role_in(from, cells[BASELINE_DEAL]);
}

/* Under a 1.1 header, further cells are either a user's notes or the new columns of rows that were
 * appended later. */
static conditions read_conditions(reader *from)
{
    char(*cells)[CELL_SIZE] = from->row.cells;
    if (strcmp(cells[CONDITIONS], from->last_conditions) == 0 && *cells[CONDITIONS] != '\0')
        return from->stated;
    conditions stated;
    bool valid = parse_conditions(cells[CONDITIONS], &stated);
    if (from->table.header.place[CONDITIONS] > from->table.header.width && stated.of[MOVE_CAP] == 0)
        *cells[BASELINE_DEAL] = *cells[OWN_DEAL_FLAG] = *cells[FINGERPRINT] = *cells[RECORD] =
            *cells[CONDITIONS] = '\0';
    else if (!valid)
        refuse(from, "conditions such as max_moves=20000", cells[CONDITIONS]);
    memcpy(from->last_conditions, cells[CONDITIONS], strlen(cells[CONDITIONS]) + 1);
    return from->stated = stated;
}

/* The cell is relative to the file's folder. */
static char *record_in(const reader *from, const char *cell)
{
    if (*cell == '\0')
        return NULL;
    const char *slash = strrchr(from->path, '/');
    int folder = slash != NULL && *cell != '/' ? (int)(slash + 1 - from->path) : 0;
    return require(strdup(phrase_of("%.*s%s", folder, from->path, cell).text));
}

static result read_result(reader *from)
{
    char(*cells)[CELL_SIZE] = from->row.cells;
    result game = {.seed = number_in(from, cells[SEED], UINT64_MAX, "a seed")};
    check_spec(from);
    game.moves = (uint32_t)number_in(from, cells[MOVES], MAX_MOVE_CAP, "a number of moves");
    game.capped = truth_in(from, cells[CAPPED]);
    char *rest = cells[BOTS];
    do {
        if (game.players == GAMES_MAX_SEATS)
            refuse(from, "no more bots", rest);
        game.bots[game.players++] = bot_in(from, next_item(&rest));
    } while (rest != NULL);
    game.first_bot_seat = (uint8_t)(game.seed % game.players);
    for (rest = cells[WINNERS]; rest != NULL && *rest != '\0';)
        game.winners |= 1U << number_in(from, next_item(&rest), game.players - 1U, "a seat");
    rest = cells[ROLE_LIST];
    for (int seat = 0, listed = *rest != '\0'; listed && seat < game.players; seat++)
        game.roles[seat] = role_in(from, rest != NULL ? next_item(&rest) : "");
    from->lost_roles |=
        game.roles[0] == BANG_NO_ROLE && after_prefix(from->bots->spec, "bang(") != NULL;
    memcpy(game.word, cells[WORD], strnlen(cells[WORD], HANGMAN_MAX_WORD));
    game.lacks_conditions = *cells[CONDITIONS] == '\0';
    read_baseline(from, &game);
    read_forfeits(from, &game);
    read_scores(from, &game);
    if (*cells[SALT] != '\0' && !whole_number(cells[SALT], UINT64_MAX, &game.salt)) {
        from->lost_salt = true;
        game.salt = 0;
    }
    game.round_robin = *cells[ROUND_ROBIN] != '\0' && truth_in(from, cells[ROUND_ROBIN]);
    game.has_own_deal = *cells[OWN_DEAL_FLAG] != '\0' && truth_in(from, cells[OWN_DEAL_FLAG]);
    game.opening = (uint32_t)from->stated.of[OPENINGS];
    game.fingerprint = *cells[FINGERPRINT] == 'x' ? strtoull(cells[FINGERPRINT] + 1, NULL, 16) : 0;
    game.record = record_in(from, cells[RECORD]);
    return game;
}

static bool lacks_line_end(const reader *from)
{
    return from->table.next[-1] != '\n';
}

static bool ends_with(const char *text, size_t length, const char *end)
{
    return length > strlen(end) && strncmp(text + length - strlen(end), end, strlen(end)) == 0;
}

/* Whether the row was cut short. That happens at the end of a file, or where the next of several
 * joined files starts. */
static bool is_torn(const reader *from)
{
    const row *last = &from->row;
    size_t length = strcspn(last->text, "\n");
    if (ends_with(last->text, length, CSV_HEADER_WITH_SCORES) ||
        ends_with(last->text, length, CSV_HEADER) ||
        ends_with(last->text, length, COLUMNS_OF_1_1) ||
        ends_with(last->text, length, COLUMNS_OF_1_0))
        return isdigit((unsigned char)*last->text) || strncmp(last->text, CSV_HEADER, 2) == 0;
    if (!lacks_line_end(from) || last->text[length] != '\0')
        return false;
    bool torn = last->open_quote || strncmp(last->text, CSV_HEADER_WITH_SCORES, length) == 0;
    const header *columns = &from->table.header;
    for (int column = 0; column < COLUMNS; column++) {
        int place = columns->place[column] <= columns->width ? columns->place[column] : 0;
        bool is_never_empty = column == ROUND_ROBIN || column >= CONDITIONS;
        torn |= place > last->width ||
                (place == last->width && is_never_empty && !*last->cells[column]);
    }
    const char *spec = last->cells[SPEC];
    return torn || (columns->place[SPEC] == last->width && !is_same_game(from) &&
                    strncmp(spec, from->bots->spec, strlen(spec)) == 0);
}

/* Skips only the row's first line, since an open quote would swallow the next ones. */
static void leave_out(reader *from)
{
    if (from->torn++ < MAX_WARNINGS)
        notify("%s: line %d: warning: this row is torn, and is left out", from->path,
               from->row.line);
    const char *end = from->row.text + strcspn(from->row.text, "\n");
    from->table.next = end + (*end == '\n');
    from->table.line = from->row.line + 1;
    from->ends_torn = *end == '\0';
}

static void place_as_written(header *columns)
{
    for (int column = 0; column < (columns->width == FORFEIT ? FORFEIT : COLUMNS); column++)
        columns->place[column] = column + 1;
}

/* For rows that were saved without their header. */
static header header_like_first_row(reader *from)
{
    sheet ahead = from->table;
    bool is_older = read_row(&ahead, &from->row) && from->row.width == FORFEIT;
    header columns = {
        .text = CSV_HEADER, .separator = ',', .width = is_older ? FORFEIT : BASELINE_DEAL};
    place_as_written(&columns);
    return columns;
}

/* A column may have lost its name, as long as none has moved. */
static void check_header(reader *from)
{
    header *found = &from->table.header;
    char name[CELL_SIZE];
    heading_at(found, found->twice, name);
    if (found->twice != 0)
        fail(EXIT_BAD_DATA, "%s: line %d: two columns are named '%s'", from->path, found->line,
             name);
    bool unmoved =
        found->width == FORFEIT || found->width == BASELINE_DEAL ||
        (found->width == SCORES && found->place[BASELINE_DEAL] + found->place[CONDITIONS] > 0);
    for (int column = 0; column < COLUMNS; column++)
        unmoved &= found->place[column] == 0 || found->place[column] == column + 1;
    if (unmoved)
        place_as_written(found);
    for (int column = 0; column < COLUMNS; column++)
        if (found->place[column] == 0 && (column <= CAPPED || column == SPEC))
            fail(EXIT_BAD_DATA, "%s: line %d: no column is named '%s'", from->path, found->line,
                 names[column]);
}

static void add_result(reader *from, results *all)
{
    if (from->row.open_quote)
        fail(EXIT_BAD_DATA, "%s: line %d: a quote is never closed", from->path, from->row.line);
    if (all->count == all->capacity) {
        all->capacity = 2 * all->capacity + 1024;
        all->games = require(realloc(all->games, all->capacity * sizeof *all->games));
    }
    conditions stated = read_conditions(from);
    result *game = &all->games[all->count++];
    *game = read_result(from);
    location at = {from->path, from->row.line};
    if (all->check_row != NULL && !from->lost_salt)
        all->check_row(all->context, at, game, stated);
    check_row_conditions(&all->evidence, at, from->bots->spec, game, stated);
    for (int column = 0; column < ROUND_ROBIN && lacks_line_end(from); column++)
        if (column != SPEC && from->table.header.place[column] == from->row.width)
            notify("%s: line %d: warning: this row has no line end, so its '%s' may be cut short",
                   from->path, from->row.line, names[column]);
}

static void take_row(reader *from, results *all)
{
    const row *last = &from->row;
    const header *columns = &from->table.header;
    bool numbered = isdigit((unsigned char)*last->cells[SEED]);
    if (last->line < columns->line && (!numbered || *last->cells[BOTS] == '\0'))
        return; /* A title. */
    if (last->line != columns->line && is_torn(from)) {
        leave_out(from);
    } else if (!numbered && take_as_header(&from->table, last, &wanted)) {
        check_header(from);
    } else if (*last->cells[SEED] != '\0' || *last->cells[BOTS] != '\0') {
        add_result(from, all);
    }
}

static int columns_as_written(const header *columns)
{
    int count = 0;
    while (columns->separator == ',' && count < columns->width && count < COLUMNS &&
           columns->place[count] == count + 1)
        count++;
    return count;
}

csv_shape parse_results(const char *path, const char *text, results *all, roster *bots)
{
    reader from = {.path = path, .bots = bots, .table = {text, 1, {.separator = ','}, {0}}};
    from.table.header = header_like_first_row(&from);
    /* Rows above the header have its columns too, if a sheet was sorted whole. */
    sheet ahead = from.table;
    if (!find_header(&ahead, &wanted) && isalpha((unsigned char)*text))
        fail(EXIT_BAD_DATA, "%s: no row names the columns seed and bots", path);
    from.table.header = ahead.header;
    check_header(&from);
    while (read_row(&from.table, &from.row))
        take_row(&from, all);
    if (from.torn > MAX_WARNINGS)
        notify("%s: warning: %zu rows in all are left out", path, from.torn);
    if (from.lost_roles)
        notify("%s: warning: games that lack their 'roles' count for no role", path);
    if (from.lost_salt)
        notify("%s: warning: a spreadsheet may have changed the 'salt', which is left out", path);
    return (csv_shape){columns_as_written(&from.table.header), from.lost_roles || from.lost_salt,
                       from.ends_torn};
}

/* How many bytes there are that could start a character of UTF-8. */
static size_t partial_character(const char *bytes)
{
    unsigned char first = (unsigned char)*bytes;
    size_t most = first < 0xc2 || first > 0xf4 ? 0 : first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
    size_t length = most > 0;
    while (length < most && ((unsigned char)bytes[length] & 0xc0) == 0x80)
        length++;
    return length;
}

void mask_torn_characters(char *text)
{
    for (size_t length; (length = partial_character(text += utf8_span(text))) > 0;) {
        if (text[length] != '\0' && after_prefix(text + length, COLUMNS_OF_1_0) == NULL)
            return;
        memset(text, '?', length);
    }
}

void read_results(const char *path, results *all, roster *bots)
{
    size_t size;
    char *bytes = read_file_or_fail(path, MAX_CSV_FILE, &size);
    if (named_encoding() == NULL)
        mask_torn_characters(bytes);
    char *text = plain_lines(decode_text(path, bytes, size));
    free(bytes);
    parse_results(path, text, all, bots);
    free(text);
}

void free_results(results *all)
{
    for (size_t i = 0; i < all->count; i++)
        free(all->games[i].record);
    free(all->games);
}

bool looks_rounded(uint64_t number)
{
    uint64_t unit = 1;
    while (number / unit >= 1000000000000000)
        unit *= 10;
    return unit > 1 && number % unit == 0;
}
