/* The command `hint`. */
#ifndef PLAY_SESSION_HINT_H
#define PLAY_SESSION_HINT_H

#include "session.h"

/* Shows the seat to move its odds and its best few moves, and notes that it took a hint. */
void give_hint(session *game);

#endif
