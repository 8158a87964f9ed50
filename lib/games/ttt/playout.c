/* Random games, without listing the legal moves at each turn. */
#include "games/ttt/rules.h"

#include "base/rng.h"

/* 9!, which every product of the numbers of empty cells divides. */
enum { ORDERS = 362880 };

size_t ttt_playout(games_state *state, uint64_t seed, size_t max_moves)
{
    ttt_board *board = (ttt_board *)state;
    games_action empty[TTT_CELLS];
    size_t left = ttt_list_cells(ttt_empty_cells(board), empty);
    /* One draw serves the whole game: its digits, in bases that fall by one, are the picks. */
    games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
    uint64_t fraction = (games_rng_below(&rng, ORDERS) * (1ULL << 32) + (1U << 31)) / ORDERS;

    int seat = state->to_move;
    unsigned mover = board->marks[seat];
    unsigned other = board->marks[1 - seat];
    size_t played = 0;
    bool over = false;
    for (; played < max_moves && !over; played++) {
        fraction = (uint32_t)fraction * (uint64_t)left;
        size_t pick = fraction >> 32;
        unsigned marked = mover | 1U << empty[pick];
        empty[pick] = empty[--left];
        over = ttt_has_line(marked) || left == 0;
        mover = other;
        other = marked;
    }
    seat ^= (int)(played % 2);
    board->marks[seat] = (uint16_t)mover;
    board->marks[1 - seat] = (uint16_t)other;
    state->moves += played;
    state->to_move = over ? GAMES_NOBODY : seat;
    return played;
}
