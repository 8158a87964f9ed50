/* Proofs that a seat wins by force. */
#ifndef LIB_GAMES_MNK_BOTS_THREATS_H
#define LIB_GAMES_MNK_BOTS_THREATS_H

#include "games/mnk/bots/analysis.h"

#include <limits.h>

#define MNK_NO_LIMIT LONG_MAX

/* A move with which the seat, were it to move, wins within `moves` of its own whatever the replies;
 * or GAMES_NO_ACTION. Up to three moves it misses none. Beyond, and without gravity, it finds the
 * wins in which every move is a threat. It gives up once the analysis's visits reach `limit`. */
games_action mnk_forced_win(mnk_analysis *analysis, int seat, int moves, long limit);

#endif
