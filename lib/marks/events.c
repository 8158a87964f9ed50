#include "marks/events.h"

#include <games/ttt.h>

_Static_assert((int)TTT_EVENT_WIN == MNK_EVENT_WIN && (int)TTT_EVENT_DRAW == MNK_EVENT_DRAW,
               "Both games number their events alike");

const char *const games_marks_event_names[] = {
    [MNK_EVENT_MOVE] = "move", [MNK_EVENT_WIN] = "win", [MNK_EVENT_DRAW] = "draw"};

void games_marks_log_end(const games_turn *with, bool won)
{
    games_log(with, (games_event){won ? MNK_EVENT_WIN : MNK_EVENT_DRAW,
                                  won ? with->move.seat : GAMES_NOBODY, .value = with->move.value});
}
