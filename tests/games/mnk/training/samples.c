#include "samples.h"

#include "base/best.h"
#include "games/mnk/bots/learnt/fours.h"
#include "odds.h"

#include <stdlib.h>

/* How much of a position's chance comes from the rest of its game, and not from its own search. */
static const float hindsight = 0.7F;

static int between(games_rng *rng, int least, int most)
{
    return least + (int)games_rng_below(rng, (uint32_t)(most - least + 1));
}

/* Long lines get few games, since theirs are long, and short lines many. */
static mnk_board pick_board(games_rng *rng)
{
    static const struct {
        int percent, line, least_side, most_side;
    } kinds[] = {{56, 5, 15, 15}, {5, 5, 6, 12},   {6, 5, 14, 19}, {10, 4, 4, 7},
                 {10, 4, 4, 19},  {10, 4, 15, 19}, {3, 6, 9, 19}};
    size_t kind = 0;
    for (int left = between(rng, 0, 99); left >= kinds[kind].percent; kind++)
        left -= kinds[kind].percent;
    mnk_board board = {.line = (uint8_t)kinds[kind].line};
    board.width = (uint8_t)between(rng, kinds[kind].least_side, kinds[kind].most_side);
    board.height = (uint8_t)between(rng, kinds[kind].least_side, kinds[kind].most_side);
    return board;
}

/* Any empty cell within reach, or else one of the nearest. */
static mnk_cell empty_cell_near(const mnk_board *board, mnk_cell centre, int reach, games_rng *rng)
{
    games_best best = {0};
    for (int row = 0; row < board->height; row++) {
        for (uint32_t left = mnk_empty_in_row(board, row); left != 0; left &= left - 1) {
            int column = games_lowest_bit(left);
            int down = abs(row - centre.row), across = abs(column - centre.column);
            int distance = down > across ? down : across;
            games_best_offer(&best, mnk_action_at(row, column),
                             distance > reach ? -distance : -reach, rng);
        }
    }
    return mnk_cell_at(best.action);
}

/* The search meets many poor moves, so games need some. Most are the leader's, which keeps the game
 * close. */
static bool strays(const mnk_engine *engine, int seat, games_rng *rng)
{
    if (mnk_grid_threat(&engine->grid, 1 - seat) >= MNK_MAKES_TWO_FOURS ||
        abs(engine->score) >= MNK_LIKELY)
        return false;
    return between(rng, 0, 99) < (engine->score > 3 * MNK_ONE / 2 ? 20 : 3);
}

/* Blends each chance with those that follow it, as far as a stray move. `chance` is X's at last. */
static void look_back(sample *samples, const bool *strayed, size_t count, float chance)
{
    while (count-- > 0) {
        sample *it = &samples[count];
        float later = it->seat == 0 ? chance : 1 - chance;
        if (!strayed[count])
            it->chance += hindsight * (later - it->chance);
        chance = it->seat == 0 ? it->chance : 1 - it->chance;
    }
}

static sample sample_of(const mnk_board *board, const mnk_engine *engine, int seat,
                        games_action choice)
{
    int cell = engine->score > -MNK_LIKELY ? mnk_grid_cell(&engine->grid, choice) : -1;
    sample it = {board->width,  board->height, board->line,
                 (uint8_t)seat, (int16_t)cell, .chance = chance_of((float)engine->score / MNK_ONE)};
    for (int owner = 0; owner < 2; owner++)
        memcpy(it.rows[owner], board->marks[owner].rows, sizeof it.rows[owner]);
    return it;
}

/* The search never asks the network about a win by fours, so a game ends there. */
static bool wins_by_fours(mnk_grid *grid, int seat)
{
    int first;
    return mnk_grid_threat(grid, seat) >= MNK_MAKES_FIVE ||
           (mnk_grid_threat(grid, 1 - seat) < MNK_MAKES_FIVE &&
            mnk_win_by_fours(grid, seat, &first) > 0);
}

size_t play_game(mnk_engine *engine, long budget, games_rng *rng, sample out[LONGEST_GAME])
{
    mnk_board board = pick_board(rng);
    mnk_grid *grid = &engine->grid;
    mnk_cell last = empty_cell_near(&board, (mnk_cell){board.height / 2, board.width / 2},
                                    between(rng, 2, 7), rng);
    int opening = between(rng, 1, board.line > 5 ? 16 : board.line + 1);
    int reach = between(rng, 2, 10), cells = board.width * board.height;
    bool strayed[LONGEST_GAME];
    size_t count = 0;
    float chance = 0.5F; /* X's. */
    for (int move = 0; move < cells && move < LONGEST_GAME; move++) {
        int seat = move % 2;
        if (mnk_engine_set(engine, &board, budget) != GAMES_OK)
            abort();
        if (wins_by_fours(grid, seat)) {
            chance = (float)(seat == 0);
            break;
        }
        int block = mnk_grid_find(grid, 1 - seat, MNK_MAKES_FIVE, 0);
        if (block >= 0) {
            last = mnk_cell_at(mnk_grid_action(grid, block));
        } else if (move < opening) {
            last = empty_cell_near(&board, last, move == 0 ? 0 : reach, rng);
        } else {
            games_action choice = mnk_engine_choose(engine, seat, budget, rng);
            out[count] = sample_of(&board, engine, seat, choice);
            chance = seat == 0 ? out[count].chance : 1 - out[count].chance;
            strayed[count] = strays(engine, seat, rng);
            last = mnk_cell_at(choice);
            if (strayed[count++])
                last = empty_cell_near(&board, last, 2, rng);
        }
        mnk_add_mark(&board.marks[seat], last, board.line);
        board.base.moves++;
    }
    look_back(out, strayed, count, chance);
    return count;
}

void set_grid(mnk_grid *grid, const sample *position)
{
    mnk_board board = {
        .width = position->width, .height = position->height, .line = position->line};
    for (int seat = 0; seat < 2; seat++)
        memcpy(board.marks[seat].rows, position->rows[seat], sizeof position->rows[seat]);
    mnk_grid_set(grid, &board);
}
