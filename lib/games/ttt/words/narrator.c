/* Tic-tac-toe in words. */
#include "games/ttt/ops.h"

#include "marks/events.h"
#include "marks/text.h"
#include "marks/words.h"
#include "narration/teller.h"

static games_slot cell_words(const games_teller *teller, games_action cell)
{
    return WORDS("cell", games_words(teller->book, KEY("ttt.cell.%d", cell)));
}

static void rules(const games_teller *teller, games_writer *out)
{
    SAY_LINE(out, teller->book, "ttt.rules");
}

static void overview(const games_teller *teller, games_writer *out)
{
    games_marks_board marks;
    ttt_as_marks((const ttt_board *)teller->state, &marks);
    games_marks_write_rows(&marks, '\n', out);
}

static void prompt(const games_teller *teller, games_writer *out)
{
    games_marks_say_prompt(teller, "ask", TTT_SIDE, out);
}

static void label(const games_teller *teller, games_action action, games_writer *out)
{
    if (action >= 0 && action < TTT_CELLS)
        SAY(out, teller->book, "ttt.label", cell_words(teller, action));
}

static void verdict(const games_teller *teller, games_writer *out)
{
    const ttt_board *board = (const ttt_board *)teller->state;
    const char *key = ttt_board_any_row_aligned(board)        ? "verdict.row"
                      : ttt_board_any_column_aligned(board)   ? "verdict.column"
                      : ttt_board_any_diagonal_aligned(board) ? "verdict.diagonal"
                                                              : "verdict.draw";
    games_marks_say_verdict(teller, key, ttt_board_winner(board), TTT_SIDE, out);
}

static void sentence(const games_teller *teller, games_story story, games_writer *out)
{
    games_event event;
    if (games_story_event(teller, story, 0, &event))
        SAY(out, teller->book, KEY("ttt.story.%s", games_marks_event_names[event.type]),
            games_person(teller, "who", event.seat), cell_words(teller, event.value));
}

const games_narrator ttt_narrator = {games_marks_name, rules,   overview, prompt, label,
                                     verdict,          sentence};
