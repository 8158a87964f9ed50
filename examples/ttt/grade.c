#include "grade.h"

#include "console/fail.h"
#include "console/files.h"

#include <games/ttt.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_INPUT = 4096 };

int grade_board(void)
{
    static const char *const names[] = {
        [TTT_ONGOING] = "ongoing", [TTT_DRAW] = "draw", [TTT_WIN] = "win"};
    size_t size;
    char *text = read_file_or_fail("-", MAX_INPUT, &size);
    games_error error;
    ttt_board *board = ttt_board_parse(text, &error);
    bool has_nul = strlen(text) != size;
    free(text);

    ttt_outcome outcome;
    games_status status = ttt_board_outcome(board, &outcome);
    ttt_board_free(board);
    if (has_nul && error.status != GAMES_ERR_ENCODING)
        fail(EXIT_BAD_DATA, "standard input: it holds a NUL byte; a board is text in UTF-8");
    if (error.status != GAMES_OK)
        fail_with(EXIT_BAD_DATA, "standard input", &error);
    if (status != GAMES_OK) {
        fprintf(stderr, "%s\n", games_status_message(status));
        return EXIT_BAD_DATA;
    }
    puts(names[outcome]);
    return finish_output();
}
