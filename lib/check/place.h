/* Naming a place in a game's struct, whose members the library knows only as items. */
#ifndef LIB_CHECK_PLACE_H
#define LIB_CHECK_PLACE_H

#include "text/say.h"

#include <games/rules.h>

/* The first place in which two states differ, such as "hand[0][6] (byte 48 of the struct)" or "the
 * member at byte 96 of the struct (just after the item 'pile')". */
games_key games_differing_place(const games_state *a, const games_state *b);

#endif
