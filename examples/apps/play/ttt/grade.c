#include "grade.h"

#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/safe_text.h"

#include <games/ttt.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_INPUT = 4096 };

static const char nul_byte[] = "it holds a NUL byte; a board is text in UTF-8";

/* GAMES_OK and the grade. Otherwise the status of an invalid board, or `error` for a bad text. */
static games_status grade(const char *text, const char **name, games_error *error)
{
    static const char *const names[] = {
        [TTT_ONGOING] = "ongoing", [TTT_DRAW] = "draw", [TTT_WIN] = "win"};
    ttt_board *board = ttt_board_parse(text, error);
    ttt_outcome outcome;
    games_status status = ttt_board_outcome(board, &outcome);
    ttt_board_free(board);
    *name = status == GAMES_OK ? names[outcome] : games_status_message(status);
    return status;
}

int grade_board(void)
{
    size_t size;
    char *text = read_file_or_fail("-", MAX_INPUT, &size);
    games_error error;
    const char *answer;
    games_status status = grade(text, &answer, &error);
    bool has_nul = strlen(text) != size;
    free(text);
    if (has_nul && error.status != GAMES_ERR_ENCODING)
        fail(EXIT_BAD_DATA, "standard input: %s", nul_byte);
    if (error.status != GAMES_OK)
        fail_with(EXIT_BAD_DATA, "standard input", &error);
    fprintf(status == GAMES_OK ? stdout : stderr, "%s\n", answer);
    return status == GAMES_OK ? finish_output() : EXIT_BAD_DATA;
}

int grade_each_board(void)
{
    bool all_valid = true;
    char line[MAX_INPUT + 2]; /* One byte more than the library takes. */
    for (size_t size; read_input_line(line, sizeof line, &size);) {
        games_error error;
        const char *answer;
        bool valid = grade(line, &answer, &error) == GAMES_OK && strlen(line) == size;
        answer = strlen(line) != size       ? nul_byte
                 : error.status != GAMES_OK ? error.message
                                            : answer;
        printf("%s%s\n", valid ? "" : "error: ", safe(answer).text);
        finish_output(); /* A grader may wait for this answer before it sends the next board. */
        all_valid &= valid;
    }
    return all_valid ? 0 : EXIT_BAD_DATA;
}
