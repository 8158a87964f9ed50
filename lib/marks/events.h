/* The events of a move: the move itself, then a win or a draw if it ends the game. */
#ifndef LIB_MARKS_EVENTS_H
#define LIB_MARKS_EVENTS_H

#include <games/mnk.h>
#include <games/rules.h>

extern const char *const games_marks_event_names[MNK_EVENT_DRAW + 1];

/* Logs the win or the draw that follows the event of the last move. */
void games_marks_log_end(const games_turn *with, bool won);

#endif
