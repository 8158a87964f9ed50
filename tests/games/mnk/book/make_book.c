/* Makes the opening book of four in a row.
 *
 *   make-book JOURNAL BOOK.c DEPTH VISITS MEBIBYTES [COLUMNS]
 *
 * The book has each position of up to DEPTH marks, and what follows any whose score took more than
 * VISITS to find. COLUMNS, digits from 0, keeps it to what follows those moves. Each score is added
 * to JOURNAL as it is found, so a run can be stopped, and the same command then goes on. */
#include "games/mnk/solver/solver.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 21, NO_SCORE = -MNK_WIDEST - 1 };

typedef struct entry {
    uint64_t code; /* 0 in a free slot, and so the empty board is never kept. */
    uint64_t visits;
    int score;
    bool in_book;
} entry;

typedef struct maker {
    mnk_solver solver;
    FILE *journal;
    int depth;
    uint64_t dear;
    entry slots[SLOTS];
    size_t used;
} maker;

static _Noreturn void fail(const char *what, const char *why)
{
    fprintf(stderr, "make-book: %s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

static entry *entry_for(maker *it, uint64_t code)
{
    size_t at = code * 0x9e3779b97f4a7c15U >> 32;
    while (it->slots[at %= SLOTS].code != code && it->slots[at].code != 0)
        at++;
    if (it->slots[at].code == 0) {
        if (++it->used == SLOTS)
            fail("the book", "too many positions");
        it->slots[at] = (entry){code, .score = NO_SCORE};
    }
    return &it->slots[at];
}

/* A line that a stopped run tore has no full stop, and is passed over. */
static void open_journal(maker *it, const char *path)
{
    if ((it->journal = fopen(path, "a+")) == NULL)
        fail(path, "cannot be opened");
    rewind(it->journal);
    for (char line[128]; fgets(line, sizeof line, it->journal) != NULL;) {
        char *end;
        entry read = {.code = strtoull(line, &end, 10)};
        read.score = (int)strtol(end, &end, 10);
        read.visits = strtoull(end, &end, 10);
        if (*end == '.' && read.code != 0)
            *entry_for(it, read.code) = read;
    }
    fseek(it->journal, 0, SEEK_END);
    fputc('\n', it->journal);
}

static void solve(maker *it, mnk_position before, uint64_t move, entry *after)
{
    uint64_t start = it->solver.search.visits;
    mnk_bounds bounds = mnk_first_bounds(&it->solver, before, move);
    mnk_solve_move(&it->solver, before, move, &bounds);
    if (mnk_has_given_up(&it->solver.search))
        fail("the table", "out of memory");
    after->score = -bounds.least;
    after->visits = it->solver.search.visits - start;
    fprintf(it->journal, "%" PRIu64 " %d %" PRIu64 ".\n", after->code, after->score, after->visits);
    if (fflush(it->journal) != 0)
        fail("the journal", "cannot be written");
}

static int add_moves(maker *it, mnk_position position);

/* Gives the move's score. */
static int add_move(maker *it, mnk_position position, uint64_t move)
{
    mnk_bounds first = mnk_first_bounds(&it->solver, position, move);
    if (first.least == first.most)
        return first.least;
    mnk_position next = mnk_after(position, move);
    entry *after = entry_for(it, mnk_book_code(next));
    if (!after->in_book) {
        int marks = mnk_mark_count(next);
        if (marks >= it->depth && after->score == NO_SCORE)
            solve(it, position, move, after);
        if (marks < it->depth || (after->visits > it->dear && marks < MNK_BOOK_DEEPEST)) {
            int best = add_moves(it, next);
            if (after->score != NO_SCORE && after->score != best)
                fail("the journal", "a score is not that of its best move");
            after->score = best;
        }
        after->in_book = true;
    }
    return -after->score;
}

static int add_moves(maker *it, mnk_position position)
{
    int best = NO_SCORE;
    for (int i = 0; i < mnk_standard.choice_count; i++) {
        uint64_t move = mnk_open_cells(&mnk_standard, position) & mnk_standard.choices[i];
        int score = move != 0 ? add_move(it, position, move) : NO_SCORE;
        best = score > best ? score : best;
    }
    return best;
}

static int by_code(const void *first, const void *second)
{
    const entry *a = first, *b = second;
    return (a->code > b->code) - (a->code < b->code);
}

static char *write_number(char *out, uint64_t number, char digits)
{
    if (number >= MNK_BOOK_BASE)
        out = write_number(out, number / MNK_BOOK_BASE, MNK_BOOK_DIGIT);
    *out = (char)(digits + number % MNK_BOOK_BASE);
    return out + 1;
}

/* Fills a line from `next` on, and gives the first entry that did not fit. */
static const entry *write_line(FILE *out, const entry *next, const entry *end)
{
    char line[2 * MNK_BOOK_LINE], *full = line;
    for (uint64_t code = 0; next < end; code = next++->code) {
        char *score = write_number(full, next->code - code, MNK_BOOK_LAST_DIGIT);
        if (score + 1 >= line + MNK_BOOK_LINE)
            break;
        *score = (char)(MNK_BOOK_DRAW + next->score);
        full = score + 1;
    }
    fputs("    \"", out);
    for (const char *letter = line; letter < full; letter++)
        fprintf(out, *letter == '\\' ? "\\%c" : "%c", *letter);
    fputs("\",\n", out);
    return next;
}

static void write_book(maker *it, const char *path)
{
    size_t count = 0;
    for (size_t i = 0; i < SLOTS; i++)
        if (it->slots[i].in_book)
            it->slots[count++] = it->slots[i];
    qsort(it->slots, count, sizeof *it->slots, by_code);
    FILE *out = fopen(path, "w");
    if (out == NULL)
        fail(path, "cannot be opened");
    fprintf(out,
            "/* %zu positions, written by tests/games/mnk/book/make_book.c. */\n"
            "#include \"games/mnk/solver/book.h\"\n\n"
            "/* clang-format off */\n"
            "static const char lines[][MNK_BOOK_LINE] = {\n",
            count);
    for (const entry *next = it->slots; next < it->slots + count;)
        next = write_line(out, next, it->slots + count);
    fputs("};\n\nmnk_book mnk_opening_book(void)\n{\n"
          "    return (mnk_book){lines, COUNT_OF(lines)};\n}\n",
          out);
    if (fclose(out) != 0)
        fail(path, "cannot be written");
}

static uint64_t number_of(const char *text, uint64_t most)
{
    char *end;
    uint64_t number = strtoull(text, &end, 10);
    if (*end != '\0' || number < 1 || number > most)
        fail(text, "not a number in range");
    return number;
}

static mnk_position position_after(const char *columns)
{
    mnk_position position = {0};
    for (const char *digit = columns; *digit != '\0'; digit++) {
        int column = *digit - '0';
        uint64_t cells = column >= 0 && column < 7 ? UINT64_C(0x3f) << 7 * column : 0;
        uint64_t move = mnk_open_cells(&mnk_standard, position) & cells;
        position = mnk_after(position, move);
        if (move == 0 || mnk_lines_in(&mnk_standard, position.other) != 0 ||
            mnk_mark_count(position) >= MNK_BOOK_DEEPEST)
            fail(columns, "not an opening");
    }
    return position;
}

int main(int argc, char **argv)
{
    static maker it;
    if (argc != 6 && argc != 7)
        fail("usage", "make-book JOURNAL BOOK.c DEPTH VISITS MEBIBYTES [COLUMNS]");
    it.depth = (int)number_of(argv[3], MNK_BOOK_DEEPEST);
    it.dear = number_of(argv[4], UINT64_MAX);
    mnk_position first = position_after(argc == 7 ? argv[6] : "");
    mnk_solver_start(&it.solver, &mnk_standard, (size_t)number_of(argv[5], 1 << 15) << 20);
    it.solver.book = (mnk_book){0};
    open_journal(&it, argv[1]);
    printf("score %d\n", add_moves(&it, first));
    write_book(&it, argv[2]);
    mnk_solver_release(&it.solver);
    return fclose(it.journal) != 0;
}
