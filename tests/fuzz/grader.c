/* `games-ttt --state --each` answers each line with one, which is the library's grade. */
#include "laws.h"
#include "running.h"

#include <stdlib.h>
#include <string.h>

/* NULL for a line that is no valid board. */
static const char *grade_of(const uint8_t *line, size_t size)
{
    static const char *const names[] = {
        [TTT_ONGOING] = "ongoing", [TTT_DRAW] = "draw", [TTT_WIN] = "win"};
    char *text = as_string(line, size);
    ttt_board *board = strlen(text) == size ? ttt_board_parse(text, NULL) : NULL;
    ttt_outcome graded;
    bool valid = ttt_board_outcome(board, &graded) == GAMES_OK;
    ttt_board_free(board);
    free(text);
    return valid ? names[graded] : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *arguments[] = {(char[]){"games-ttt"}, (char[]){"--state"}, (char[]){"--each"}, NULL};
    outcome ended = run_program(arguments, (bytes){"", 0}, (bytes){(const char *)data, size});
    char *rest = ended.output;
    bool all_valid = true;
    for (size_t at = 0, length; at < size; at += length + 1) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        length = end != NULL ? (size_t)(end - data) - at : size - at;
        const char *grade = grade_of(data + at, length), *answer = strsep(&rest, "\n");
        REQUIRE(rest != NULL);
        REQUIRE(grade != NULL ? strcmp(answer, grade) == 0 : strstr(answer, "error: ") == answer);
        all_valid &= grade != NULL;
    }
    REQUIRE(*rest == '\0' && *ended.errors == '\0' && ended.status == !all_valid);
    free_outcome(&ended);
    return 0;
}
