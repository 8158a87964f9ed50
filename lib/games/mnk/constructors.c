/* A new mnk_board, from its sizes or from its rows. */
#include "engine/start.h"
#include "games/mnk/position.h"
#include "games/mnk/setup.h"
#include "text/error.h"
#include "text/lines.h"

enum { MAX_TEXT = 4096 };

/* What setup.h refuses through, when no game is being started. */
typedef struct reporter {
    games_setup calls;
    games_error *error;
} reporter;

static games_status report(const games_setup *setup, games_status status, const char *key,
                           const games_slot *slots)
{
    return games_fail_in(&mnk_rules, ((const reporter *)setup)->error, status, key, slots);
}

static games_status make_empty(mnk_board *board, int width, int height, int line, bool gravity,
                               games_error *error)
{
    if (width < 1 || width > MNK_MAX_SIDE || height < 1 || height > MNK_MAX_SIDE)
        return FAIL(error, GAMES_ERR_OPTION_VALUE, "error.grid_size", NUMBER("max", MNK_MAX_SIDE),
                    NUMBER("width", width), NUMBER("height", height));
    memset(board, 0, sizeof *board);
    board->base.rules = &mnk_rules;
    board->base.players = 2;
    reporter to = {{.refuse = report}, error};
    return mnk_set_rules(board, width, height, line, gravity, &(games_start){.setup = &to.calls});
}

mnk_board *mnk_board_new(int width, int height, int line, bool gravity, games_error *error)
{
    mnk_board board;
    games_status status = make_empty(&board, width, height, line, gravity, error);
    return games_keep(status, &board, sizeof board, error);
}

static games_status read_board(mnk_board *board, games_span text, int length, bool gravity,
                               games_error *error)
{
    if (text.length > MAX_TEXT)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.board_size", NUMBER("max", MAX_TEXT));
    reporter to = {{.refuse = report}, error};
    games_start with = {.setup = &to.calls};
    games_marks_board drawn = {0};
    games_lines lines;
    TRY(games_lines_open(&lines, text, error));
    for (games_span line, fault; games_lines_next_raw(&lines, &line);) {
        bool blank = games_span_trim(line).length == 0;
        games_status status = blank ? GAMES_OK : mnk_read_rows(&drawn, line, &fault, &with);
        if (status != GAMES_OK) {
            games_locate(error, lines.number, (int)(fault.text - line.text) + 1);
            return status;
        }
    }
    if (drawn.height == 0)
        return games_refuse(&with, GAMES_ERR_SYNTAX, "error.empty_row", NULL);
    TRY(make_empty(board, drawn.width, drawn.height, length, gravity, error));
    return games_report(error, mnk_arrange(board, &drawn));
}

mnk_board *mnk_board_parse(const char *text, int line, bool gravity, games_error *error)
{
    mnk_board board;
    games_status status = text != NULL
                              ? read_board(&board, games_span_of(text), line, gravity, error)
                              : games_report(error, GAMES_ERR_ARGUMENT);
    return games_keep(status, &board, sizeof board, error);
}
