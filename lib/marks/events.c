#include "marks/events.h"

#include <games/mnk.h>
#include <games/ttt.h>

_Static_assert((int)TTT_EVENT_WIN == MNK_EVENT_WIN && (int)TTT_EVENT_DRAW == MNK_EVENT_DRAW,
               "Both games number their events alike");

const char *const marks_event_names[] = {
    [MNK_EVENT_MOVE] = "move", [MNK_EVENT_WIN] = "win", [MNK_EVENT_DRAW] = "draw"};

games_status marks_log_move(const games_state *state, games_action action, games_events *events,
                            int seat, bool won)
{
    games_event event = {
        .game = state->game, .type = MNK_EVENT_MOVE, .seat = seat, .value = action};
    games_events_append(events, event);
    if (games_is_over(state)) {
        event.type = won ? MNK_EVENT_WIN : MNK_EVENT_DRAW;
        event.seat = (int8_t)(won ? seat : GAMES_NOBODY);
        games_events_append(events, event);
    }
    return GAMES_OK;
}
