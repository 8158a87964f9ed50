/* Bang!'s `normal` and `hard`. */
#ifndef LIB_GAMES_BANG_BOTS_STRATEGY_H
#define LIB_GAMES_BANG_BOTS_STRATEGY_H

#include <games/extras.h>

extern const games_strategy bang_strategy;

#endif
