/* Tic-tac-toe in words. */
#include "games/ttt/ops.h"

#include "engine/teller.h"

#include <games/words.h>

static games_slot cell_words(const games_teller *teller, games_action cell)
{
    return WORDS("cell", games_words(teller->book, KEY("ttt.cell.%d", cell)));
}

static void name(const games_state *state, int seat, games_writer *out)
{
    (void)state;
    games_write_char(out, (char)ttt_seat_mark(seat));
}

static void rules(const games_teller *teller, games_writer *out)
{
    SAY_LINE(out, teller->book, "ttt.rules");
}

static void overview(const games_teller *teller, games_writer *out)
{
    ttt_write_rows((const ttt_board *)teller->state, '\n', out);
}

static void prompt(const games_teller *teller, games_writer *out)
{
    int seat = (int)teller->state->to_move;
    const char mark[] = {(char)ttt_seat_mark(seat), '\0'};
    SAY(out, teller->book, "ttt.ask", games_person(teller, "who", seat), WORDS("mark", mark));
}

static void label(const games_teller *teller, games_action action, games_writer *out)
{
    if (action >= 0 && action < TTT_CELLS)
        SAY(out, teller->book, "ttt.label", cell_words(teller, action));
}

static void verdict(const games_teller *teller, games_writer *out)
{
    const ttt_board *board = (const ttt_board *)teller->state;
    const char *key = ttt_board_any_row_aligned(board)        ? "ttt.verdict.row"
                      : ttt_board_any_column_aligned(board)   ? "ttt.verdict.column"
                      : ttt_board_any_diagonal_aligned(board) ? "ttt.verdict.diagonal"
                                                              : "ttt.verdict.draw";
    SAY_NEXT(out, teller->book, key, games_person(teller, "who", ttt_board_winner(board)));
}

static void sentence(const games_teller *teller, games_story story, games_writer *out)
{
    games_event event;
    if (games_story_event(teller, story, 0, &event))
        SAY(out, teller->book, KEY("ttt.story.%s", ttt_event_names[event.type]),
            games_person(teller, "who", event.seat), cell_words(teller, event.value));
}

const games_narrator ttt_narrator = {name, rules, overview, prompt, label, verdict, sentence};
