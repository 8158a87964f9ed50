/* Every arrangement and every game, against a second, naive statement of the rules. */
#include "support/play.h"

#include <criterion/criterion.h>

#include <string.h>

enum { ARRANGEMENTS = 19683, LINES = 8 };

/* Three rows, three columns, two diagonals. */
static const int lines[LINES][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                    {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

typedef struct naive {
    char cells[9];
} naive;

static naive naive_numbered(int number)
{
    naive board;
    for (int i = 0; i < 9; i++, number /= 3)
        board.cells[i] = "#XO"[number % 3];
    return board;
}

static bool naive_aligned(naive board, int line)
{
    const char *c = board.cells;
    const int *at = lines[line];
    return c[at[0]] != '#' && c[at[0]] == c[at[1]] && c[at[1]] == c[at[2]];
}

static bool naive_any(naive board, int first, int last)
{
    for (int line = first; line <= last; line++)
        if (naive_aligned(board, line))
            return true;
    return false;
}

static int naive_count(naive board, char mark)
{
    int count = 0;
    for (int i = 0; i < 9; i++)
        count += board.cells[i] == mark;
    return count;
}

static void reach(bool *reached, int number, int seat)
{
    naive board = naive_numbered(number);
    if (reached[number])
        return;
    reached[number] = true;
    for (int i = 0, weight = 1; i < 9 && !naive_any(board, 0, LINES - 1); i++, weight *= 3)
        if (board.cells[i] == '#')
            reach(reached, number + weight * (seat + 1), 1 - seat);
}

static ttt_board *board_like(naive board)
{
    char text[] = ".../.../...";
    for (int i = 0; i < 9; i++)
        text[i + i / 3] = board.cells[i];
    return ttt_board_parse(text, NULL);
}

static games_status naive_status(naive board, bool reached)
{
    int lead = naive_count(board, 'X') - naive_count(board, 'O');
    if (reached)
        return GAMES_OK;
    return lead < 0   ? GAMES_ERR_O_STARTED
           : lead > 1 ? GAMES_ERR_X_WENT_TWICE
                      : GAMES_ERR_PLAYED_AFTER_WIN;
}

Test(arrangements, the_valid_ones_are_those_that_legal_play_reaches)
{
    static bool reached[ARRANGEMENTS];
    reach(reached, 0, 0);
    int valid = 0, wins[2] = {0}, draws = 0;
    for (int number = 0; number < ARRANGEMENTS; number++) {
        naive plain = naive_numbered(number);
        ttt_board *board = board_like(plain);
        ttt_outcome outcome = TTT_ONGOING;
        assert_status(ttt_board_outcome(board, &outcome), naive_status(plain, reached[number]));
        cr_assert_eq(ttt_board_as_state(board) != NULL, reached[number]);
        cr_assert_eq(ttt_board_is_over(board), outcome != TTT_ONGOING);
        cr_assert_eq(ttt_board_winner(board) != GAMES_NOBODY, outcome == TTT_WIN);
        int marks = 9 - naive_count(plain, '#');
        bool ongoing = reached[number] && outcome == TTT_ONGOING;
        cr_assert_eq(ttt_board_moves(board), (size_t)marks);
        cr_assert_eq(ttt_board_to_move(board), ongoing ? marks % 2 : GAMES_NOBODY);
        for (int i = 0; i < 9; i++)
            cr_assert_eq(ttt_board_check(board, i / 3, i % 3) == GAMES_OK,
                         ongoing && plain.cells[i] == '#');
        valid += reached[number];
        draws += outcome == TTT_DRAW;
        if (outcome == TTT_WIN)
            wins[ttt_board_winner(board)]++;
        ttt_board_free(board);
    }
    cr_assert(valid == 5478 && wins[0] == 626 && wins[1] == 316 && draws == 16);
}

Test(arrangements, every_alignment_query_answers_on_any_board)
{
    for (int number = 0; number < ARRANGEMENTS; number++) {
        naive plain = naive_numbered(number);
        ttt_board *board = board_like(plain);
        for (int i = 0; i < 3; i++) {
            cr_assert_eq(ttt_board_row_aligned(board, i), naive_aligned(plain, i));
            cr_assert_eq(ttt_board_column_aligned(board, i), naive_aligned(plain, 3 + i));
            cr_assert_eq(ttt_board_diagonal_aligned(board, i),
                         i < 2 && naive_aligned(plain, 6 + i));
        }
        cr_assert_eq(ttt_board_any_row_aligned(board), naive_any(plain, 0, 2));
        cr_assert_eq(ttt_board_any_column_aligned(board), naive_any(plain, 3, 5));
        cr_assert_eq(ttt_board_any_diagonal_aligned(board), naive_any(plain, 6, 7));
        cr_assert_eq(ttt_board_any_aligned(board), naive_any(plain, 0, 7));
        ttt_board_free(board);
    }
}

/* Counts the games from a board on, by winner; draws come first. */
static void count_games(const ttt_board *board, int games[3])
{
    games[ttt_board_winner(board) + 1] += ttt_board_is_over(board);
    for (int i = 0; i < 9; i++) {
        ttt_board *next = ttt_board_after(board, i / 3, i % 3, NULL);
        if (next != NULL)
            count_games(next, games);
        ttt_board_free(next);
    }
}

Test(arrangements, there_are_255168_games)
{
    ttt_board *empty = ttt_board_new(NULL);
    int games[3] = {0};
    count_games(empty, games);
    cr_assert(games[0] == 46080 && games[1] == 131184 && games[2] == 77904);
    ttt_board_free(empty);
}
