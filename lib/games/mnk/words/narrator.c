/* The m,n,k game in words. */
#include "games/mnk/ops.h"

#include "marks/text.h"
#include "marks/words.h"

static const mnk_board *board_of(const games_teller *teller)
{
    return (const mnk_board *)teller->state;
}

static void rules(const games_teller *teller, games_writer *out)
{
    const mnk_board *board = board_of(teller);
    games_tell(teller, out, board->gravity ? "rules.drop" : "rules.put",
               SLOTS({"width", .number = board->width}, {"height", .number = board->height}));
    games_write_bytes(out, "\n", 1);
    games_tell(teller, out, "rules.goal", SLOTS({"line", .number = board->line}));
    games_write_bytes(out, "\n", 1);
}

static void overview(const games_teller *teller, games_writer *out)
{
    games_marks_board marks = mnk_as_marks(board_of(teller));
    games_marks_write_rows(&marks, '\n', out);
}

static void prompt(const games_teller *teller, games_writer *out)
{
    const mnk_board *board = board_of(teller);
    games_marks_say_prompt(teller, board->gravity ? "ask.drop" : "ask.put", board->line, out);
}

static void label(const games_teller *teller, games_action action, games_writer *out)
{
    mnk_cell cell = mnk_cell_at(action);
    if (mnk_is_action(action))
        games_tell(teller, out, board_of(teller)->gravity ? "label.drop" : "label.put",
                   SLOTS({"row", .number = cell.row}, {"column", .number = cell.column}));
}

typedef struct line {
    int length;
    const char *verdict;
} line;

static int marks_from(const mnk_board *board, mnk_cell cell, mnk_cell step)
{
    int count = 0;
    for (; cell.row < board->height && cell.column >= 0 && cell.column < board->width &&
           (board->marks[board->winner].rows[cell.row] >> cell.column & 1) != 0;
         count++)
        cell = (mnk_cell){cell.row + step.row, cell.column + step.column};
    return count;
}

/* The winner's longest line, which may have more marks than it needed. */
static line winning_line(const mnk_board *board)
{
    static const struct {
        mnk_cell step;
        const char *verdict;
    } directions[] = {{{0, 1}, "verdict.row"},
                      {{1, 0}, "verdict.column"},
                      {{1, 1}, "verdict.diagonal"},
                      {{1, -1}, "verdict.diagonal"}};
    if (board->winner == GAMES_NOBODY)
        return (line){board->line, "verdict.draw"};
    line longest = {0};
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        for (mnk_cell start = {0, 0}; start.row < board->height; start.row++) {
            for (start.column = 0; start.column < board->width; start.column++) {
                int length = marks_from(board, start, directions[i].step);
                if (length > longest.length)
                    longest = (line){length, directions[i].verdict};
            }
        }
    }
    return longest;
}

static void verdict(const games_teller *teller, games_writer *out)
{
    const mnk_board *board = board_of(teller);
    line won = winning_line(board);
    games_marks_say_verdict(teller, won.verdict, board->winner, won.length, out);
}

static void sentence(const games_teller *teller, games_story story, games_writer *out)
{
    const mnk_board *board = board_of(teller);
    games_event event;
    if (!games_story_event(teller, story, 0, &event))
        return;
    const char *key = event.type == MNK_EVENT_WIN    ? "story.win"
                      : event.type == MNK_EVENT_DRAW ? "story.draw"
                      : board->gravity               ? "story.drop"
                                                     : "story.put";
    mnk_cell cell = mnk_cell_at(event.value);
    int length = event.type == MNK_EVENT_WIN ? winning_line(board).length : 0;
    games_tell(teller, out, key,
               SLOTS({"who", GAMES_SLOT_SEAT, .number = event.seat}, {"row", .number = cell.row},
                     {"column", .number = cell.column}, {"line", .number = length}));
}

const games_narrator mnk_narrator = {games_marks_name, rules,   overview, prompt, label,
                                     verdict,          sentence};
