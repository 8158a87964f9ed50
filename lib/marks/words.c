#include "marks/words.h"

#include "marks/text.h"

static const char seat_marks[][2] = {"X", "O"};

void games_marks_name(const games_state *state, int seat, games_writer *out)
{
    (void)state;
    games_write_bytes(out, seat_marks[seat], 1);
}

void games_marks_say_prompt(const games_teller *teller, const char *key, int line,
                            games_writer *out)
{
    int seat = teller->state->to_move;
    games_tell(teller, out, key,
               SLOTS({"who", GAMES_SLOT_SEAT, .number = seat},
                     {"mark", GAMES_SLOT_TEXT, .text = {seat_marks[seat], 1}},
                     {"line", .number = line}));
}

void games_marks_say_verdict(const games_teller *teller, const char *key, int winner, int line,
                             games_writer *out)
{
    if (out->length > 0)
        games_write_bytes(out, " ", 1);
    games_tell(teller, out, key,
               SLOTS({"who", GAMES_SLOT_SEAT, .number = winner}, {"line", .number = line}));
}

void games_marks_say_reason(const games_teller *teller, bool blocks, int threats, games_writer *out)
{
    if (threats >= 2)
        games_tell(teller, out, blocks ? "reason.both" : "reason.fork", NULL);
    else if (blocks)
        games_tell(teller, out, "reason.block", NULL);
}
