/* The rules, against known counts and a naive statement of them. */
#include "naive.h"

static long count_games_alike(const games_state *ttt, const games_state *mnk)
{
    games_action theirs[9], ours[9];
    size_t count = games_state_legal(ttt, theirs, 9);
    if (games_state_legal(mnk, ours, 9) != count ||
        games_state_score(mnk, 0) != games_state_score(ttt, 0) ||
        games_state_to_move(mnk) != games_state_to_move(ttt))
        cr_assert_fail("%s", view_json(mnk, 0));
    long games = count == 0;
    for (size_t i = 0; i < count; i++) {
        ttt_cell cell;
        ttt_cell_from_action(theirs[i], &cell);
        games_state *next[] = {games_state_clone(ttt, NULL), games_state_clone(mnk, NULL)};
        games_state_apply(next[0], theirs[i]);
        if (ours[i] != mnk_cell_to_action((mnk_cell){cell.row, cell.column}) ||
            games_state_apply(next[1], ours[i]) != GAMES_OK)
            cr_assert_fail("%s", view_json(mnk, 0));
        games += count_games_alike(next[0], next[1]);
        games_state_free(next[0]);
        games_state_free(next[1]);
    }
    return games;
}

Test(mnk_rules, three_by_three_agrees_with_tic_tac_toe_on_every_game)
{
    games_state *ttt = state_from_spec("ttt", 0);
    games_state *mnk = state_from_spec("mnk(width=3,height=3,line=3)", 0);
    cr_assert_eq(count_games_alike(ttt, mnk), 255168);
    games_state_free(ttt);
    games_state_free(mnk);
}

static void count_positions(const games_state *state, uint64_t *seen, int counts[9])
{
    size_t moves = games_state_moves(state);
    if (!set_add(seen, games_state_key(state, 0)))
        return;
    counts[moves]++;
    games_action legal[7];
    for (size_t i = moves < 8 ? games_state_legal(state, legal, 7) : 0; i-- > 0;) {
        games_state *next = games_state_clone(state, NULL);
        games_state_apply(next, legal[i]);
        count_positions(next, seen, counts);
        games_state_free(next);
    }
}

Test(mnk_rules, four_in_a_row_has_the_known_numbers_of_positions_and_of_keys)
{
    static const int known[9] = {1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275};
    int counts[9] = {0};
    games_state *state = state_from_spec(FOUR_IN_A_ROW, 0);
    count_positions(state, new_set(), counts);
    cr_assert_arr_eq(counts, known, sizeof known);
    games_state_free(state);
}

static bool follows_the_rules(const mnk_board *board)
{
    mnk_cell won[MNK_MAX_CELLS];
    size_t won_count = mnk_board_winning_cells(board, won, MNK_MAX_CELLS), in_lines = 0, open = 0;
    bool right = true;
    for (int row = 0; row < mnk_board_height(board); row++) {
        for (int column = 0; column < mnk_board_width(board); column++) {
            bool is_open = mnk_board_cell(board, row, column) == MNK_EMPTY &&
                           !(mnk_board_has_gravity(board) &&
                             mnk_board_cell(board, row + 1, column) == MNK_EMPTY);
            open += is_open;
            right &= (mnk_board_check(board, row, column) == GAMES_OK) == (is_open && !won_count);
            if (is_in_a_line(board, row, column)) {
                right &= in_lines < won_count && won[in_lines].row == row &&
                         won[in_lines].column == column &&
                         mnk_board_winner(board) == (mnk_board_cell(board, row, column) == MNK_O);
                in_lines++;
            }
        }
    }
    return right && in_lines == won_count && mnk_board_is_over(board) == (won_count || !open) &&
           games_state_legal(mnk_board_as_const_state(board), NULL, 0) == (won_count ? 0 : open);
}

/* A playout for a while, then `legal` and `apply`. */
static void play_checked(mnk_board *board, uint64_t seed)
{
    games_state *state = mnk_board_as_state(board);
    games_state_playout(state, seed, seed % MNK_MAX_CELLS);
    for (games_action legal[MNK_MAX_CELLS];; seed = seed * 6364136223846793005U + 1) {
        char text[512];
        mnk_board_text(board, text, sizeof text);
        mnk_board *read =
            mnk_board_parse(text, mnk_board_line(board), mnk_board_has_gravity(board), NULL);
        if (!follows_the_rules(board) || !games_state_equal(mnk_board_as_state(read), state))
            cr_assert_fail("%s", view_json(state, 0));
        mnk_board_free(read);
        size_t count = games_state_legal(state, legal, MNK_MAX_CELLS);
        if (count == 0)
            return;
        games_state_apply(state, legal[(seed >> 33) % count]);
    }
}

Test(mnk_rules, random_games_of_every_size_follow_the_rules_and_read_back)
{
    uint64_t seed = 0;
    for (int width = 1; width <= MNK_MAX_SIDE; width++) {
        for (int height = 1 + (width == 1); height <= MNK_MAX_SIDE; height++) {
            for (int gravity = 0; gravity < 2; gravity++, seed += 7919) {
                int line = 2 + (int)(seed / 3 % (uint64_t)((width > height ? width : height) - 1));
                mnk_board *board = mnk_board_new(width, height, line, gravity, NULL);
                play_checked(board, seed);
                mnk_board_free(board);
            }
        }
    }
}

Test(mnk_rules, a_line_of_each_length_wins_at_its_last_mark)
{
    for (int line = 2; line <= MNK_MAX_SIDE; line++) {
        mnk_board *board = mnk_board_new(MNK_MAX_SIDE, MNK_MAX_SIDE, line, false, NULL);
        for (int i = 0; i < line; i++) {
            assert_ok(mnk_board_apply(board, 18 - i, i));
            if (i < line - 1)
                assert_ok(mnk_board_apply(board, 18, 18 - i));
        }
        cr_assert_eq(mnk_board_winner(board), 0);
        cr_assert_eq(mnk_board_winning_cells(board, NULL, 0), (size_t)line);
        mnk_board_free(board);
    }
}

Test(mnk_rules, a_playout_picks_each_open_cell_as_often)
{
    int counts[3] = {0};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        mnk_board *board = mnk_board_parse("###O/X##X/O#XO", 4, true, NULL);
        games_state_playout(mnk_board_as_state(board), seed, 1);
        counts[0] += mnk_board_cell(board, 0, 0) == MNK_X;
        counts[1] += mnk_board_cell(board, 2, 1) == MNK_X;
        counts[2] += mnk_board_cell(board, 1, 2) == MNK_X;
        mnk_board_free(board);
    }
    cr_assert_eq(counts[0] + counts[1] + counts[2], 3000);
    for (int i = 0; i < 3; i++)
        cr_assert(counts[i] > 900 && counts[i] < 1100, "%d", counts[i]);
}
