/* Proofs that a seat wins by force. */
#ifndef LIB_GAMES_MNK_BOTS_THREATS_H
#define LIB_GAMES_MNK_BOTS_THREATS_H

#include "games/mnk/bots/analysis.h"

#include <limits.h>

#define MNK_NO_LIMIT LONG_MAX

enum {
    MNK_SURE_MOVES = 3, /* `hard` finds a win in so many moves, whatever its budget, */
    MNK_SURE_CELLS = 9  /* and searches so many empty cells to the end. */
};

/* A move with which the seat, were it to move, wins within `moves` of its own whatever the replies;
 * or GAMES_NO_ACTION. Up to three moves it misses none. From there to `forcing_up_to`, it finds the
 * wins in which every move is a threat. It gives up once the analysis's visits reach `limit`. */
games_action mnk_forced_win(mnk_analysis *analysis, int seat, int moves, long limit);

/* Likewise, whether this move wins. It must not complete a line, and `moves` is 2 or more. */
bool mnk_attack_wins(mnk_analysis *analysis, int seat, games_action cell, int moves, long limit);

/* The shortest win that mnk_forced_win() finds, if one takes at most `most` moves. */
games_action mnk_quickest_win(mnk_analysis *analysis, int seat, int most);

#endif
