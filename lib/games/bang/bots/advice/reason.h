/* Why a move is good, where that can be said plainly. */
#ifndef LIB_GAMES_BANG_BOTS_ADVICE_REASON_H
#define LIB_GAMES_BANG_BOTS_ADVICE_REASON_H

#include "games/bang/table/game.h"

#include <games/extras.h>

/* For the seat that is asked. It may write nothing. */
void bang_say_reason(const bang_game *game, const games_teller *teller, games_action move,
                     games_writer *out);

#endif
