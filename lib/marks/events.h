/* The events of a move: the move itself, then a win or a draw if it ends the game. */
#ifndef LIB_MARKS_EVENTS_H
#define LIB_MARKS_EVENTS_H

#include "engine/events.h"
#include "engine/game.h"

extern const char *const marks_event_names[];

/* For a move that `seat` has just made. Returns GAMES_OK, so that `apply` can end with it. */
games_status marks_log_move(const games_state *state, games_action action, games_events *events,
                            int seat, bool won);

#endif
