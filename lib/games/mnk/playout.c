/* Random games, without listing the legal moves at each turn. */
#include "games/mnk/rules.h"

#include "base/rng.h"

static inline size_t play(mnk_board *board, uint64_t seed, size_t max_moves, int line, bool gravity)
{
    games_action open[MNK_LIST_ROOM];
    uint32_t left = (uint32_t)mnk_list_open(board, open);
    size_t empty = (size_t)board->width * board->height - (size_t)board->base.moves;
    size_t most = max_moves < empty ? max_moves : empty;
    games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
    mnk_marks *mover = &board->marks[board->base.to_move];
    mnk_marks *other = &board->marks[1 - board->base.to_move];
    size_t played = 0;
    while (played < most) {
        uint32_t pick = games_rng_below(&rng, left);
        games_action action = open[pick];
        open[pick] = gravity && action >= MNK_STRIDE ? action - MNK_STRIDE : open[--left];
        played++;
        if (mnk_add_mark(mover, mnk_cell_at(action), line)) {
            board->winner = (int32_t)(mover - board->marks);
            break;
        }
        mnk_marks *next = other;
        other = mover;
        mover = next;
    }
    board->base.moves += played;
    mnk_pass_turn(board);
    return played;
}

size_t mnk_playout(games_state *state, uint64_t seed, size_t max_moves)
{
    mnk_board *board = (mnk_board *)state;
    /* Five in a row gets a copy of the loop in which every shift is a constant. */
    if (board->line == 5 && !board->gravity)
        return play(board, seed, max_moves, 5, false);
    return play(board, seed, max_moves, board->line, board->gravity);
}
