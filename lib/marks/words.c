#include "marks/words.h"

static const char seat_marks[][2] = {"X", "O"};

void games_marks_name(const games_state *state, int seat, games_writer *out)
{
    (void)state;
    games_write_char(out, seat_marks[seat][0]);
}

void games_marks_say_prompt(const games_teller *teller, const char *key, int line,
                            games_writer *out)
{
    int seat = teller->state->to_move;
    SAY(out, teller->book, key, games_person(teller, "who", seat), WORDS("mark", seat_marks[seat]),
        NUMBER("line", line));
}

void games_marks_say_verdict(const games_teller *teller, const char *key, int winner, int line,
                             games_writer *out)
{
    SAY_NEXT(out, teller->book, key, games_person(teller, "who", winner), NUMBER("line", line));
}
