/* A board has the marks that its text shows, and reads back from its own text. */
#include "laws.h"

#include <stdlib.h>
#include <string.h>

static size_t count_marks(const char *text, const char *spellings)
{
    size_t count = 0;
    for (; *text != '\0'; text++)
        count += strchr(spellings, *text) != NULL;
    return count;
}

static void check_board(const ttt_board *board, const char *source)
{
    TEXT_OF(text, ttt_board_text, board);
    REQUIRE(count_marks(text, "X") == count_marks(source, "Xx"));
    REQUIRE(count_marks(text, "O") == count_marks(source, "Oo"));
    ttt_board *again = ttt_board_parse(text, NULL);
    for (int cell = 0; cell < 9; cell++)
        REQUIRE(ttt_board_cell(board, cell / 3, cell % 3) ==
                ttt_board_cell(again, cell / 3, cell % 3));
    ttt_outcome outcome;
    const games_state *state = ttt_board_as_const_state(board);
    REQUIRE((ttt_board_outcome(board, &outcome) == GAMES_OK) == (state != NULL));
    if (state != NULL) {
        games_record *record = games_record_new(state, NULL);
        REQUIRE(record != NULL);
        play_on(record);
        check_round_trip(record);
        games_record_free(record);
    }
    ttt_board_free(again);
    free(text);
}

/* The size of the input picks the rules. */
static void check_mnk(const char *source, size_t size)
{
    games_error error = stale_error();
    mnk_board *board = mnk_board_parse(source, 2 + (int)(size / 2 % 3), size % 2, &error);
    check_outcome(board, &error);
    if (board == NULL)
        return;
    REQUIRE(mnk_board_moves(board) == count_marks(source, "XxOo"));
    games_record *record = games_record_new(mnk_board_as_state(board), NULL);
    REQUIRE(record != NULL);
    play_on(record);
    check_round_trip(record);
    games_record_free(record);
    mnk_board_free(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = as_string(data, size);
    games_error error = stale_error();
    ttt_board *board = ttt_board_parse(text, &error);
    check_outcome(board, &error);
    if (board != NULL)
        check_board(board, text);
    else
        REQUIRE(error.line > 0 || error.status == GAMES_ERR_TOO_LARGE);
    ttt_board_free(board);
    check_mnk(text, size);
    free(text);
    return 0;
}
