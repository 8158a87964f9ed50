/* What the grid and the network keep up as marks come and go. */
#include "boards.h"

#include "games/mnk/bots/learnt/moves.h"

static const struct {
    int width, height, line;
} shapes[] = {{15, 15, 5}, {19, 19, 19}, {7, 6, 4}, {1, 9, 3},  {19, 1, 6},
              {2, 12, 2},  {11, 13, 9},  {9, 9, 8}, {19, 3, 5}, {4, 4, 3}};

/* One line through a cell, which is at MNK_MAX_SIDE and holds the seat's mark. */
typedef struct strip {
    int owners[2 * MNK_MAX_SIDE + 1];
    int seat, line;
} strip;

/* The fewest marks that a window through the cell lacks, or `line` if none is live. */
static int lacking_in(const strip *it)
{
    int fewest = it->line;
    for (int first = MNK_MAX_SIDE - it->line + 1; first <= MNK_MAX_SIDE; first++) {
        int lacking = 0;
        for (int i = first; i < first + it->line; i++)
            lacking += it->owners[i] == NO_MARK ? 1 : it->owners[i] == it->seat ? 0 : it->line;
        fewest = lacking < fewest ? lacking : fewest;
    }
    return fewest;
}

/* Whether it is an open four, or with more lacking, can be made one. */
static bool is_open(strip *it, int lacking)
{
    int ways = 0;
    for (int i = MNK_MAX_SIDE - it->line + 1; i < MNK_MAX_SIDE + it->line; i++) {
        if (it->owners[i] == NO_MARK) {
            it->owners[i] = it->seat;
            ways += lacking == 1 ? lacking_in(it) == 0 : is_open(it, lacking - 1);
            it->owners[i] = NO_MARK;
        }
    }
    return ways > (lacking == 1);
}

static int naive_kind(const mnk_board *board, int seat, int cell, int direction)
{
    static const mnk_cell steps[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    strip it = {.seat = seat, .line = board->line};
    for (int i = -MNK_MAX_SIDE; i <= MNK_MAX_SIDE; i++)
        it.owners[MNK_MAX_SIDE + i] =
            owner_of(board, cell / board->width + i * steps[direction].row,
                     cell % board->width + i * steps[direction].column);
    it.owners[MNK_MAX_SIDE] = seat;
    int lacking = lacking_in(&it);
    if (!is_empty(board, cell) || lacking == board->line)
        return MNK_DEAD;
    switch (lacking) {
    case 0:
        return MNK_FIVE;
    case 1:
        return is_open(&it, 1) ? MNK_OPEN_FOUR : MNK_FOUR;
    case 2:
        return is_open(&it, 2) ? MNK_OPEN_THREE : MNK_THREE;
    case 3:
        return MNK_TWO;
    default:
        return lacking == board->line - 1 ? MNK_BARE : MNK_SPARSE;
    }
}

static int kind_of(int pattern)
{
    static const int kinds[] = {MNK_FIVE, MNK_OPEN_FOUR, MNK_FOUR, MNK_OPEN_THREE, MNK_THREE,
                                MNK_TWO,  MNK_SPARSE,    MNK_BARE, MNK_DEAD};
    const int *kind = kinds;
    while (pattern < *kind)
        kind++;
    return *kind;
}

Test(mnk_grid, patterns_are_what_a_plain_count_finds)
{
    static mnk_grid grid;
    bool seen[MNK_PATTERNS] = {0};
    games_rng rng = {1};
    for (size_t i = 0; i < 8 * COUNT_OF(shapes); i++) {
        size_t shape = i % COUNT_OF(shapes);
        mnk_board board = {.width = (uint8_t)shapes[shape].width,
                           .height = (uint8_t)shapes[shape].height,
                           .line = (uint8_t)shapes[shape].line};
        /* One seat has most of the marks, or a long line would always be dead. */
        for (int left = (int)games_rng_below(&rng, board.width * board.height); left > 0; left--)
            board = with_mark(board, (left % board.line == 0) ^ (int)(i / COUNT_OF(shapes) % 2),
                              random_empty_cell(&board, &rng));
        mnk_grid_set(&grid, &board);
        for (int cell = 0; cell < grid.cells; cell++) {
            for (int which = 0; which < 2 * MNK_DIRECTIONS; which++) {
                int kind = kind_of(grid.patterns[cell].of[which / 2][which % 2]);
                seen[kind] = true;
                if (kind != naive_kind(&board, which % 2, cell, which / 2))
                    cr_assert_fail("Board %zu has %d in cell %d", i, kind, cell);
            }
        }
    }
    for (int pattern = 0; pattern < MNK_PATTERNS; pattern++)
        cr_assert(seen[kind_of(pattern)], "%d", pattern);
}

/* `fresh` uses no vectors. */
static void expect_alike(mnk_engine *kept, mnk_engine *fresh, const mnk_board *board, int seat)
{
    cr_assert_eq(mnk_engine_set(fresh, board, 1), GAMES_OK);
    const mnk_grid *a = &kept->grid, *b = &fresh->grid;
    size_t cells = (size_t)a->cells;
    cr_assert(a->key == b->key && a->empty == b->empty &&
              memcmp(a->taken, b->taken, sizeof a->taken) == 0 &&
              memcmp(a->threats, b->threats, sizeof a->threats) == 0 &&
              memcmp(a->patterns, b->patterns, cells * sizeof *a->patterns) == 0);
    cr_assert_eq(mnk_network_value(&kept->network, a, seat),
                 mnk_network_value(&fresh->network, b, seat));
    mnk_move moves[2][MNK_MAX_CELLS + 1];
    int count = mnk_list_empty(a, moves[0]);
    cr_assert(count == a->empty && mnk_list_empty(b, moves[1]) == count);
    mnk_network_rate(&kept->network, a, seat, moves[0], count);
    mnk_network_rate(&fresh->network, b, seat, moves[1], count);
    cr_assert(memcmp(moves[0], moves[1], (size_t)count * sizeof(mnk_move)) == 0);
}

Test(mnk_grid, marks_tried_and_taken_back_leave_what_a_fresh_start_finds)
{
    static mnk_board boards[MNK_MAX_TRIED + 1];
    games_rng rng = {2};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        boards[0] = quiet_board(shapes[i].width, shapes[i].height, shapes[i].line, 4, &rng);
        mnk_engine *kept = engine_on(boards, 1), *fresh = engine_on(boards, 1);
        fresh->network.widest = 0;
        int cells[MNK_MAX_TRIED];
        for (int step = 0; step < 300; step++) {
            int tried = kept->grid.tried;
            bool has_room = tried < MNK_MAX_TRIED && kept->grid.empty > 0;
            if (tried == 0 || (has_room && games_rng_below(&rng, 3) > 0)) {
                cells[tried] = random_empty_cell(&boards[tried], &rng);
                boards[tried + 1] = with_mark(boards[tried], tried % 2, cells[tried]);
                mnk_network_try(&kept->network, &kept->grid, tried % 2, cells[tried]);
            } else {
                mnk_grid_take_back(&kept->grid, (tried - 1) % 2, cells[tried - 1]);
            }
            if (games_rng_below(&rng, 5) == 0)
                expect_alike(kept, fresh, &boards[kept->grid.tried], step % 2);
        }
        mnk_engine_free(kept);
        mnk_engine_free(fresh);
    }
}
