/* Reading the arena's CSV files back. */
#include "csv.h"

#include "console/fail.h"
#include "console/files.h"
#include "console/options.h"
#include "console/sheet.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_FILE = 1 << 30 };

enum { SEED, BOTS, MOVES, WINNERS, CAPPED, ROLE_LIST, WORD, BASELINE, BASELINE_WON, SPEC, COLUMNS };

typedef struct row {
    const char *path;
    int line;
    char cells[COLUMNS][CELL_SIZE];
} row;

typedef struct results {
    result *games;
    size_t count;
    size_t capacity;
} results;

static _Noreturn void refuse(const row *from, const char *what, const char *found)
{
    fail(EXIT_BAD_DATA, "%s: line %d: expected %s, found '%s'", from->path, from->line, what,
         found);
}

static uint64_t number_in(const row *from, const char *text, uint64_t most, const char *what)
{
    uint64_t number;
    if (!parse_number(text, 0, most, &number))
        refuse(from, what, text);
    return number;
}

static uint8_t bot_in(const row *from, const char *name, roster *bots)
{
    games_error error;
    int index = roster_index(bots, name, strlen(name), &error);
    if (index < 0)
        fail(EXIT_BAD_DATA, "%s: line %d: %s", from->path, from->line, error.message);
    return (uint8_t)index;
}

/* Every row must be of the game that the first one names. */
static void check_spec(const row *from, roster *bots)
{
    if (bots->spec[0] == '\0') {
        games_state *state = games_state_new(from->cells[SPEC], 0, NULL);
        if (games_state_spec(state, bots->spec, sizeof bots->spec) == 0)
            refuse(from, "a game's spec in the last column", from->cells[SPEC]);
        games_state_free(state);
    }
    if (strcmp(bots->spec, from->cells[SPEC]) != 0)
        refuse(from, bots->spec, from->cells[SPEC]);
}

static result read_result(row *from, roster *bots)
{
    result game = {.seed = number_in(from, from->cells[SEED], UINT64_MAX, "a seed")};
    check_spec(from, bots);
    game.moves = (uint32_t)number_in(from, from->cells[MOVES], MAX_MOVE_CAP, "a number of moves");
    game.capped = number_in(from, from->cells[CAPPED], 1, "0 or 1");
    char *rest = from->cells[BOTS];
    do {
        if (game.players == ARENA_SEATS)
            refuse(from, "no more bots", rest);
        game.bots[game.players++] = bot_in(from, strsep(&rest, ";"), bots);
    } while (rest != NULL);
    game.first_bot_seat = (uint8_t)(game.seed % game.players);
    for (rest = from->cells[WINNERS]; rest != NULL && *rest != '\0';)
        game.winners |= 1U << number_in(from, strsep(&rest, ";"), game.players - 1U, "a seat");
    rest = from->cells[ROLE_LIST];
    for (int seat = 0; seat < game.players && rest != NULL && *rest != '\0'; seat++) {
        const char *name = strsep(&rest, ";");
        bang_role role;
        if (bang_role_parse(name, &role) != GAMES_OK)
            refuse(from, "a role", name);
        game.roles[seat] = (uint8_t)role;
    }
    game.has_baseline = from->cells[BASELINE][0] != '\0';
    if (game.has_baseline) {
        game.baseline = bot_in(from, from->cells[BASELINE], bots);
        game.baseline_won = number_in(from, from->cells[BASELINE_WON], 1, "0 or 1");
    }
    return game;
}

static void read_results(const char *path, results *all, roster *bots)
{
    size_t size, length;
    char *bytes = read_file_or_fail(path, MAX_FILE, &size);
    char *text = require(sheet_text(bytes, size, &length));
    free(bytes);
    if (strlen(text) != length)
        fail(EXIT_BAD_DATA, "%s: this is not a text file", path);
    for (sheet table = {text, ',', 1, false}; *table.next != '\0';) {
        row next = {path, table.line, {""}};
        int column = 0;
        while (read_cell(&table, next.cells[column]))
            column += column < COLUMNS - 1;
        /* Files that were joined end to end have several headers. */
        if (strcasecmp(next.cells[SEED], "seed") == 0 ||
            (next.cells[SEED][0] == '\0' && next.cells[BOTS][0] == '\0'))
            continue;
        if (all->count == all->capacity) {
            all->capacity = 2 * all->capacity + 1024;
            all->games = require(realloc(all->games, all->capacity * sizeof *all->games));
        }
        all->games[all->count++] = read_result(&next, bots);
    }
    free(text);
}

static int compare_games(const void *first, const void *second)
{
    const result *a = first, *b = second;
    if (a->seed != b->seed)
        return a->seed < b->seed ? -1 : 1;
    return memcmp(a->bots, b->bots, sizeof a->bots);
}

static bool same_comparison(const result *a, const result *b)
{
    return a->has_baseline == b->has_baseline && a->baseline == b->baseline &&
           (!a->has_baseline || a->bots[a->first_bot_seat] == b->bots[b->first_bot_seat]);
}

void tally_csv_files(char *const *paths, int count, tally *totals, roster *bots)
{
    results all = {0};
    for (int i = 0; i < count; i++)
        read_results(paths[i], &all, bots);
    if (all.count == 0)
        fail(EXIT_BAD_DATA, "the files hold no game");
    qsort(all.games, all.count, sizeof *all.games, compare_games);
    for (size_t i = 0; i < all.count; i++) {
        const result *game = &all.games[i];
        if (i > 0 && compare_games(game - 1, game) == 0)
            fail(EXIT_BAD_DATA, "seed %" PRIu64 " stands twice: the ranges overlap", game->seed);
        if (!same_comparison(all.games, game))
            fail(EXIT_BAD_DATA, "seed %" PRIu64 " has another first bot or baseline", game->seed);
        tally_add(totals, game);
    }
    free(all.games);
}
