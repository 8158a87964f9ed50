/* A board is accepted if and only if play can reach it. */
#include "naive.h"

#include <string.h>

enum { TEXT_SIZE = 32 };

static uint64_t code_of(const char *text)
{
    uint64_t code = 1;
    for (; *text != '\0'; text++)
        code = 3 * code + (*text == 'X') + 2 * (uint64_t)(*text == 'O');
    return code;
}

static void reach_all(const mnk_board *board, uint64_t *reached)
{
    char text[TEXT_SIZE];
    mnk_board_text(board, text, sizeof text);
    if (!set_add(reached, code_of(text)))
        return;
    for (int row = 0; row < mnk_board_height(board); row++) {
        for (int column = 0; column < mnk_board_width(board); column++) {
            mnk_board *next = mnk_board_clone(board, NULL);
            if (mnk_board_apply(next, row, column) == GAMES_OK)
                reach_all(next, reached);
            mnk_board_free(next);
        }
    }
}

/* Tries each mark in each cell from `at` on. With gravity, it skips marks that float. */
static void try_all(const mnk_board *rules, const uint64_t *reached, char *text, int at)
{
    int above = at - mnk_board_width(rules) - 1;
    bool gravity = mnk_board_has_gravity(rules);
    if (text[at] == '\0') {
        mnk_board *board = mnk_board_parse(text, mnk_board_line(rules), gravity, NULL);
        if ((board != NULL) != set_has(reached, code_of(text)))
            cr_assert_fail("%s:\n%s", board != NULL ? "accepted" : "refused", text);
        mnk_board_free(board);
    } else if (text[at] == '\n') {
        try_all(rules, reached, text, at + 1);
    } else {
        for (const char *mark = gravity && above >= 0 && text[above] != '#' ? "XO" : "XO#"; *mark;
             mark++) {
            text[at] = *mark;
            try_all(rules, reached, text, at + 1);
        }
    }
}

Test(mnk_positions, small_boards_are_accepted_exactly_when_play_reaches_them)
{
    static const int sizes[][4] = {{3, 3, 3, 0}, {3, 3, 2, 0}, {4, 3, 3, 0}, {11, 1, 3, 0},
                                   {4, 3, 3, 1}, {3, 5, 3, 1}, {4, 4, 4, 1}, {2, 7, 4, 1}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        mnk_board *board = mnk_board_new(sizes[i][0], sizes[i][1], sizes[i][2], sizes[i][3], NULL);
        uint64_t *reached = new_set();
        char text[TEXT_SIZE];
        reach_all(board, reached);
        mnk_board_text(board, text, sizeof text);
        try_all(board, reached, text, 0);
        mnk_board_free(board);
    }
}

Test(mnk_positions, each_impossible_board_gets_its_reason)
{
    static const struct {
        const char *text;
        bool gravity;
        games_status status;
    } cases[] = {
        {"O###", false, GAMES_ERR_O_STARTED},
        {"X#X#", false, GAMES_ERR_X_WENT_TWICE},
        {"XXX#/OOO#", false, GAMES_ERR_PLAYED_AFTER_WIN},
        {"XXXXXX##/OO#OO#O#", false, GAMES_ERR_PLAYED_AFTER_WIN},
        {"XXXXX###/OO#OO###", false, GAMES_OK},
        {"X###/####", true, GAMES_ERR_FLOATING_MARK},
        {"X###/O###", true, GAMES_ERR_NO_MOVE_ORDER},
        {"OXO#/XXXO", true, GAMES_ERR_PLAYED_AFTER_WIN},
        {"XXX#/OOXO/OXOX", true, GAMES_OK},
        {"X###/X###/X###/O###/O###", true, GAMES_ERR_NO_MOVE_ORDER},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error;
        mnk_board_free(mnk_board_parse(cases[i].text, 3, cases[i].gravity, &error));
        cr_expect_eq(error.status, cases[i].status, "%s: %s", cases[i].text, error.message);
    }
}

/* A board of 19 by 18, with no line between the two rows that the caller sets. */
static games_status status_of_large(const char *top, const char *bottom)
{
    char text[512];
    char *end = stpcpy(text, top);
    for (int row = 0; row < 16; row++)
        end = stpcpy(end, row % 4 < 2 ? "/XOXOXOXOXOXOXOXOXOX" : "/OXOXOXOXOXOXOXOXOXO");
    stpcpy(stpcpy(end, "/"), bottom);
    games_error error;
    mnk_board_free(mnk_board_parse(text, 19, true, &error));
    return error.status;
}

Test(mnk_positions, a_large_board_is_refused_for_a_fault_that_only_its_last_move_shows)
{
    assert_ok(status_of_large("OXOXOXOXOXOXOXOXOXO", "XOXOXOXOXOXOXOXOXOX"));
    assert_status(status_of_large("XXXXXXXXXXXXXXXXXX#", "OOOOOOOOOOOOOOOOOOX"), GAMES_OK);
    assert_status(status_of_large("#X#XXXXXXXXXXXXXXXX", "OOOOOOOOOXOOOOOOOOO"),
                  GAMES_ERR_NO_MOVE_ORDER);
}
