/* The exact result of a move, and its length. */
#ifndef LIB_GAMES_MNK_BOTS_PROOF_H
#define LIB_GAMES_MNK_BOTS_PROOF_H

#include "games/mnk/bots/analysis.h"

#include <games/bot.h>

/* A proven evaluation, unless that takes more than `budget` visits. What either seat wins in three
 * moves, and a board with nine empty cells, are proven on any budget. */
games_evaluation mnk_prove(mnk_analysis *analysis, int seat, games_action cell, long budget);

#endif
