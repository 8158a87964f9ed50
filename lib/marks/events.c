#include "marks/events.h"

#include <games/mnk.h>
#include <games/ttt.h>

_Static_assert((int)TTT_EVENT_WIN == MNK_EVENT_WIN && (int)TTT_EVENT_DRAW == MNK_EVENT_DRAW,
               "Both games number their events alike");

const char *const games_marks_event_names[] = {
    [MNK_EVENT_MOVE] = "move", [MNK_EVENT_WIN] = "win", [MNK_EVENT_DRAW] = "draw"};

void games_marks_log_end(games_event move, bool won, games_events *events)
{
    move.type = won ? MNK_EVENT_WIN : MNK_EVENT_DRAW;
    move.seat = (int8_t)(won ? move.seat : GAMES_NOBODY);
    games_events_append(events, move);
}
