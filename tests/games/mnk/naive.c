#include "naive.h"

enum { SET_SIZE = 1 << 20 };

bool is_in_a_line(const mnk_board *board, int row, int column)
{
    static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    mnk_mark mark = mnk_board_cell(board, row, column);
    for (int i = 0; i < 4 && mark != MNK_EMPTY; i++) {
        int run = 1;
        for (int way = -1; way <= 1; way += 2)
            for (int n = way;
                 mnk_board_cell(board, row + n * steps[i][0], column + n * steps[i][1]) == mark;
                 n += way)
                run++;
        if (run >= mnk_board_line(board))
            return true;
    }
    return false;
}

bool move_forces_a_win(const games_state *state, games_action action, int moves)
{
    games_state *next = games_state_clone(state, NULL);
    games_state_apply(next, action);
    games_action replies[MNK_MAX_CELLS];
    size_t count = moves > 1 ? games_state_legal(next, replies, MNK_MAX_CELLS) : 0;
    bool wins = count > 0 || games_state_score(next, games_state_to_move(state)) > 0;
    for (size_t i = 0; i < count && wins; i++) {
        games_state *after = games_state_clone(next, NULL);
        games_state_apply(after, replies[i]);
        wins = can_force_a_win(after, moves - 1);
        games_state_free(after);
    }
    games_state_free(next);
    return wins;
}

bool can_force_a_win(const games_state *state, int moves)
{
    games_action legal[MNK_MAX_CELLS];
    size_t count = games_state_legal(state, legal, MNK_MAX_CELLS);
    for (int within = 1; within <= moves; within++)
        for (size_t i = 0; i < count; i++)
            if (move_forces_a_win(state, legal[i], within))
                return true;
    return false;
}

uint64_t *new_set(void)
{
    return scratch_memory(SET_SIZE * sizeof(uint64_t));
}

static size_t place_of(const uint64_t *set, uint64_t key)
{
    size_t at = key * 0x9e3779b97f4a7c15U >> 44;
    while (set[at] != 0 && set[at] != key)
        at = (at + 1) % SET_SIZE;
    return at;
}

bool set_has(const uint64_t *set, uint64_t key)
{
    return set[place_of(set, key)] == key;
}

bool set_add(uint64_t *set, uint64_t key)
{
    bool is_new = !set_has(set, key);
    set[place_of(set, key)] = key;
    return is_new;
}

int minimax(const games_state *state, games_action action)
{
    enum { KNOWN = 1 << 20 };
    static uint64_t keys[KNOWN];
    static int8_t results[KNOWN];
    games_state *next = games_state_clone(state, NULL);
    games_state_apply(next, action);
    uint64_t key = games_state_key(next, GAMES_EVERYTHING);
    if (keys[key % KNOWN] != key) {
        games_action replies[MNK_MAX_CELLS];
        size_t count = games_state_legal(next, replies, MNK_MAX_CELLS);
        int best = count > 0 || games_state_score(next, 0) != 0 ? -MINIMAX_WIN : 0;
        for (size_t i = 0; i < count; i++) {
            int result = minimax(next, replies[i]);
            best = result > best ? result : best;
        }
        keys[key % KNOWN] = key;
        results[key % KNOWN] = (int8_t)(-best + (best > 0) - (best < 0));
    }
    games_state_free(next);
    return results[key % KNOWN];
}
