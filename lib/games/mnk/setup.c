#include "games/mnk/setup.h"

#include "games/mnk/position.h"
#include "marks/text.h"

#include <string.h>

const games_option_rule mnk_option_rules[] = {
    [MNK_WIDTH] = {"width", GAMES_OPTION_INT, "15", .min = 1, .max = MNK_MAX_SIDE},
    [MNK_HEIGHT] = {"height", GAMES_OPTION_INT, "15", .min = 1, .max = MNK_MAX_SIDE},
    [MNK_LINE] = {"line", GAMES_OPTION_INT, "5", .min = 2, .max = MNK_MAX_SIDE},
    [MNK_GRAVITY] = {.name = "gravity", .type = GAMES_OPTION_BOOL, .default_value = "false"},
};

games_status mnk_set_rules(mnk_board *board, int width, int height, int line, bool gravity,
                           const games_start *with)
{
    const games_option_rule *rule = &mnk_option_rules[MNK_LINE];
    if (line < rule->min || (line > width && line > height))
        return games_refuse(
            with, GAMES_ERR_OPTION_VALUE, "error.line",
            SLOTS({"option", GAMES_SLOT_TEXT, .text = {rule->name, strlen(rule->name)}},
                  {"found", .number = line}, {"width", .number = width},
                  {"height", .number = height}));
    board->width = (uint8_t)width;
    board->height = (uint8_t)height;
    board->line = (uint8_t)line;
    board->gravity = gravity;
    board->winner = GAMES_NOBODY;
    return GAMES_OK;
}

/* What to quote of a row that starts with no mark: a character, or one byte that is not UTF-8. */
static games_span first_character(games_span row)
{
    const unsigned char *bytes = (const unsigned char *)row.text;
    int lead = bytes[0];
    size_t size = lead < 0xc2 || lead > 0xf4 ? 1 : 2U + (lead >= 0xe0) + (lead >= 0xf0);
    int least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    int most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (size_t i = 1; i < size; i++, least = 0x80, most = 0xbf)
        if (i == row.length || bytes[i] < least || bytes[i] > most)
            return (games_span){row.text, 1};
    return (games_span){row.text, size};
}

/* It takes what it reads off `row`. */
static games_status read_row(games_marks_board *into, games_span *row, const games_start *with)
{
    int column = 0;
    for (; row->length > 0; row->text++, row->length--, column++) {
        char mark = *row->text;
        if (mark == '\0' || strchr("XxOo#._-", mark) == NULL)
            return games_refuse(
                with, GAMES_ERR_SYNTAX, "error.mark",
                SLOTS({"found", GAMES_SLOT_EXCERPT, .text = first_character(*row)}));
        if (column == MNK_MAX_SIDE || into->height == MNK_MAX_SIDE)
            return games_refuse(with, GAMES_ERR_TOO_LARGE, "error.sides",
                                SLOTS({"max", .number = MNK_MAX_SIDE}));
        games_marks_put(into, into->height, column, mark);
    }
    if (column == 0)
        return games_refuse(with, GAMES_ERR_SYNTAX, "error.empty_row", NULL);
    if (into->height++ > 0 && column != into->width)
        return games_refuse(with, GAMES_ERR_SYNTAX, "error.row",
                            SLOTS({"width", .number = into->width}, {"found", .number = column}));
    into->width = column;
    return GAMES_OK;
}

games_status mnk_read_rows(games_marks_board *into, games_span text, games_span *row,
                           const games_start *with)
{
    const char *start = text.text;
    const char *end = start + text.length;
    for (;;) {
        const char *slash = memchr(start, '/', (size_t)(end - start));
        *row =
            games_span_trim((games_span){start, (size_t)((slash != NULL ? slash : end) - start)});
        TRY(read_row(into, row, with));
        if (slash == NULL)
            return GAMES_OK;
        start = slash + 1;
    }
}

games_status mnk_start(games_state *state, const games_start *with)
{
    mnk_board *board = (mnk_board *)state;
    const games_setting *options = with->options;
    TRY(mnk_set_rules(board, options[MNK_WIDTH].number, options[MNK_HEIGHT].number,
                      options[MNK_LINE].number, options[MNK_GRAVITY].number, with));
    games_marks_board drawn = {0};
    for (games_span line, fault; games_setup_line(with, &line);) {
        TRY(games_marks_open_setup(&line, drawn.height == 0, with));
        TRY(mnk_read_rows(&drawn, line, &fault, with));
        if (drawn.width != board->width || drawn.height != board->height)
            return games_refuse(
                with, GAMES_ERR_SYNTAX, "error.size",
                SLOTS({"width", .number = board->width}, {"height", .number = board->height},
                      {"columns", .number = drawn.width}, {"rows", .number = drawn.height}));
    }
    return drawn.height > 0 ? mnk_arrange(board, &drawn) : GAMES_OK;
}
