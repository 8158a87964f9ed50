#include "games/mnk/options.h"

#include "engine/start.h"
#include "games/mnk/rules.h"
#include "text/error.h"

enum { WIDTH, HEIGHT, LINE, GRAVITY };

const games_option_rule mnk_option_rules[] = {
    [WIDTH] = {"width", GAMES_OPTION_INT, "15", .min = 1, .max = MNK_MAX_SIDE},
    [HEIGHT] = {"height", GAMES_OPTION_INT, "15", .min = 1, .max = MNK_MAX_SIDE},
    [LINE] = {"line", GAMES_OPTION_INT, "5", .min = 2, .max = MNK_MAX_SIDE},
    [GRAVITY] = {.name = "gravity", .type = GAMES_OPTION_BOOL, .default_value = "false"},
};

games_status mnk_set_rules(mnk_board *board, int width, int height, int line, bool gravity,
                           games_error *error)
{
    if (width < 1 || width > MNK_MAX_SIDE || height < 1 || height > MNK_MAX_SIDE)
        return FAIL(error, GAMES_ERR_OPTION_VALUE, "error.grid_size", NUMBER("max", MNK_MAX_SIDE),
                    NUMBER("width", width), NUMBER("height", height));
    if (line < mnk_option_rules[LINE].min || (line > width && line > height))
        return REFUSE(&mnk_rules, error, GAMES_ERR_OPTION_VALUE, "error.line",
                      WORDS("option", mnk_option_rules[LINE].name), NUMBER("found", line),
                      NUMBER("width", width), NUMBER("height", height));
    mnk_clear(board, width, height, line, gravity);
    return GAMES_OK;
}

games_status mnk_take_settings(mnk_board *board, const games_setting *settings, games_error *error)
{
    return mnk_set_rules(board, settings[WIDTH].number, settings[HEIGHT].number,
                         settings[LINE].number, settings[GRAVITY].number, error);
}

void mnk_settings(const games_state *state, games_setting *settings)
{
    const mnk_board *board = (const mnk_board *)state;
    settings[WIDTH].number = board->width;
    settings[HEIGHT].number = board->height;
    settings[LINE].number = board->line;
    settings[GRAVITY].number = board->gravity;
}
