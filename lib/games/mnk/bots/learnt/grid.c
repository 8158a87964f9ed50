#include "games/mnk/bots/learnt/grid.h"

#include "base/rng.h"

enum { AHEAD, BEHIND };

/* No sum over four directions reaches the next kind of threat by chance, or leaves a byte. */
static const uint8_t threat_of[MNK_PATTERNS] = {[MNK_OPEN_THREE] = MNK_MAKES_THREE,
                                                [MNK_OPEN_THREE + 1] = MNK_MAKES_THREE,
                                                [MNK_OPEN_THREE + 2] = MNK_MAKES_THREE,
                                                [MNK_OPEN_THREE + 3] = MNK_MAKES_THREE,
                                                [MNK_OPEN_THREE + 4] = MNK_MAKES_THREE,
                                                [MNK_OPEN_THREE + 5] = MNK_MAKES_THREE,
                                                [MNK_FOUR] = MNK_MAKES_FOUR,
                                                [MNK_FOUR + 1] = MNK_MAKES_FOUR,
                                                [MNK_FOUR + 2] = MNK_MAKES_FOUR,
                                                [MNK_OPEN_FOUR] = MNK_MAKES_TWO_FOURS,
                                                [MNK_FIVE] = MNK_MAKES_FIVE};

static ALWAYS_INLINE int pattern_of(mnk_grid *grid, mnk_arm ahead, mnk_arm behind, int line)
{
    if (line > MNK_TABLED_LINE)
        return mnk_pattern_of(ahead, behind, line);
    uint8_t *known = &grid->known[ahead << line | behind];
    if (*known == 0)
        *known = (uint8_t)(1 + mnk_pattern_of(ahead, behind, line));
    return *known - 1;
}

static ALWAYS_INLINE void note(const mnk_grid *grid, mnk_change *change, int cell, int direction,
                               int way)
{
    change->patterns = grid->patterns[cell];
    memcpy(change->arms, grid->arms[cell][direction][way], sizeof change->arms);
    change->cell = (uint16_t)cell;
    change->direction = (uint8_t)direction;
    change->way = (uint8_t)way;
}

static ALWAYS_INLINE void set_pattern(mnk_grid *grid, mnk_change *change, int cell, int direction,
                                      int seat, int pattern)
{
    uint8_t *kept = &grid->patterns[cell].of[direction][seat];
    int threat = grid->threats[seat][cell], before = *kept;
    change->threats[seat] = (uint8_t)threat;
    change->after[seat] = *kept = (uint8_t)pattern;
    grid->threats[seat][cell] = (uint8_t)(threat + threat_of[pattern] - threat_of[before]);
}

static inline uint32_t gaps_of(mnk_arm arm)
{
    return ~arm & ((1U << games_highest_bit(arm)) - 1);
}

/* Shows a mark to the empty cells on one side of it, and returns the next change. */
static ALWAYS_INLINE mnk_change *spread(mnk_grid *grid, mnk_change *change, int seat, int from,
                                        int direction, int way)
{
    const mnk_arm *reach = grid->arms[from][direction][way];
    int step = way == AHEAD ? grid->steps[direction] : -grid->steps[direction];
    int back = 1 - way, line = grid->line;
    for (uint32_t left = gaps_of(reach[0]) | gaps_of(reach[1]); left != 0; left &= left - 1) {
        int cell = from + step * (1 + games_lowest_bit(left));
        mnk_arm(*arms)[2] = grid->arms[cell][direction];
        mnk_arm bit = left & (0 - left), own = arms[back][seat], other = arms[back][1 - seat];
        note(grid, change, cell, direction, back);
        own |= bit & (0 - (mnk_arm)(own > bit));
        other = (other & (bit - 1)) | (bit & (0 - (mnk_arm)(other >= bit)));
        int built = pattern_of(grid, own, arms[way][seat], line);
        int left_over = pattern_of(grid, other, arms[way][1 - seat], line);
        arms[back][seat] = own;
        arms[back][1 - seat] = other;
        set_pattern(grid, change, cell, direction, seat, built);
        set_pattern(grid, change++, cell, direction, 1 - seat, left_over);
    }
    return change;
}

static uint64_t key_of(int seat, int cell)
{
    return games_rng_mix(2 * (uint64_t)cell + (uint64_t)seat + 1);
}

static ALWAYS_INLINE void mark(mnk_grid *grid, int seat, int cell)
{
    mnk_change *change = grid->changes + grid->first_change[grid->tried];
    for (int direction = 0; direction < MNK_DIRECTIONS; direction++) {
        note(grid, change, cell, direction, AHEAD);
        set_pattern(grid, change, cell, direction, 0, MNK_DEAD);
        set_pattern(grid, change++, cell, direction, 1, MNK_DEAD);
        change = spread(grid, change, seat, cell, direction, AHEAD);
        change = spread(grid, change, seat, cell, direction, BEHIND);
    }
    grid->first_change[++grid->tried] = (int)(change - grid->changes);
    grid->taken[cell] = true;
    grid->empty--;
    grid->visits++;
    grid->key ^= key_of(seat, cell);
}

void mnk_grid_try(mnk_grid *grid, int seat, int cell)
{
    /* Compiled once for each seat. */
    if (seat == 0)
        mark(grid, 0, cell);
    else
        mark(grid, 1, cell);
}

void mnk_grid_take_back(mnk_grid *grid, int seat, int cell)
{
    const mnk_change *change = grid->changes + grid->first_change[grid->tried];
    for (const mnk_change *first = grid->changes + grid->first_change[--grid->tried];
         change > first;) {
        mnk_change it = *--change;
        grid->patterns[it.cell] = it.patterns;
        memcpy(grid->arms[it.cell][it.direction][it.way], it.arms, sizeof it.arms);
        grid->threats[0][it.cell] = it.threats[0];
        grid->threats[1][it.cell] = it.threats[1];
    }
    grid->taken[cell] = false;
    grid->empty++;
    grid->key ^= key_of(seat, cell);
}

static void clear_cell(mnk_grid *grid, const mnk_board *board, int row, int column)
{
    int most = board->line - 1, cell = row * board->width + column, threat = 0;
    int up = games_min(row, most), down = games_min(board->height - 1 - row, most);
    int left = games_min(column, most), right = games_min(board->width - 1 - column, most);
    const int rooms[MNK_DIRECTIONS][2] = {{right, left},
                                          {down, up},
                                          {games_min(down, right), games_min(up, left)},
                                          {games_min(down, left), games_min(up, right)}};
    for (int direction = 0; direction < MNK_DIRECTIONS; direction++) {
        mnk_arm ahead = 1U << rooms[direction][AHEAD], behind = 1U << rooms[direction][BEHIND];
        int pattern = pattern_of(grid, ahead, behind, board->line);
        threat += threat_of[pattern];
        for (int seat = 0; seat < 2; seat++) {
            grid->arms[cell][direction][AHEAD][seat] = ahead;
            grid->arms[cell][direction][BEHIND][seat] = behind;
            grid->patterns[cell].of[direction][seat] = (uint8_t)pattern;
        }
    }
    grid->threats[0][cell] = grid->threats[1][cell] = (uint8_t)threat;
}

void mnk_grid_set(mnk_grid *grid, const mnk_board *board)
{
    if (grid->line != board->line)
        memset(grid->known, 0, sizeof grid->known);
    memset(grid, 0, offsetof(mnk_grid, patterns));
    grid->width = board->width;
    grid->empty = grid->cells = board->width * board->height;
    grid->line = board->line;
    const int steps[MNK_DIRECTIONS] = {1, board->width, board->width + 1, board->width - 1};
    memcpy(grid->steps, steps, sizeof steps);
    grid->tried = 0;
    for (int row = 0; row < board->height; row++)
        for (int column = 0; column < board->width; column++)
            clear_cell(grid, board, row, column);
    for (int seat = 0; seat < 2; seat++) {
        for (int row = 0; row < board->height; row++) {
            for (uint32_t left = board->marks[seat].rows[row]; left != 0; left &= left - 1) {
                mnk_grid_try(grid, seat, row * board->width + games_lowest_bit(left));
                grid->tried = 0;
            }
        }
    }
    grid->visits = 0;
}

int mnk_grid_threat(const mnk_grid *grid, int seat)
{
    uint8_t most = 0;
    for (int cell = 0; cell < MNK_GRID_ROOM; cell++)
        most = grid->threats[seat][cell] > most ? grid->threats[seat][cell] : most;
    return most;
}

int mnk_grid_find(const mnk_grid *grid, int seat, int least, int from)
{
    const uint64_t ones = 0x0101010101010101U, tops = ones << 7;
    for (int cell = from; cell < grid->cells; cell += 8) {
        /* Eight cells are tested at once. */
        const uint8_t *at = &grid->threats[seat][cell];
        uint64_t eight = (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 |
                         (uint64_t)at[3] << 24 | (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 |
                         (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
        uint64_t found = (((eight | tops) - ones * (uint64_t)least) | eight) & tops;
        if (found != 0)
            return cell + games_lowest_bit(found) / 8;
    }
    return -1;
}
