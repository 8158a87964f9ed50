/* Moves as actions, and as they are read from events. */
#ifndef LIB_GAMES_BATTLESHIP_MOVES_H
#define LIB_GAMES_BATTLESHIP_MOVES_H

#include "engine/events.h"
#include "games/battleship/grid/cells.h"

extern const games_rules bs_rules;

/* A shot's action is its cell. A placement's is its first cell plus that of its orientation. */
enum {
    BS_ACTION_BLOCK = 1024,
    BS_ACTION_ACROSS = BS_ACTION_BLOCK,
    BS_ACTION_DOWN = 2 * BS_ACTION_BLOCK,
    BS_ACTION_CLEAR = 3 * BS_ACTION_BLOCK
};

static inline games_action bs_placement_action(unsigned first, int orientation)
{
    return (games_action)first + (orientation == BS_DOWN ? BS_ACTION_DOWN : BS_ACTION_ACROSS);
}

/* The move of an event that has been read for a viewer. Only a placement is ever hidden. */
bs_move bs_event_move(const games_event *event);

#endif
