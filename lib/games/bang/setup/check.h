/* Refusing the set positions that play cannot reach, and the deals that cannot be made. */
#ifndef LIB_GAMES_BANG_SETUP_CHECK_H
#define LIB_GAMES_BANG_SETUP_CHECK_H

#include "games/bang/setup/setup.h"

games_status bang_check_setup(const bang_setup *setup, games_error *error);

/* Whether one player can have all these cards in play. */
games_status bang_check_in_play(const bang_list *cards, bang_role role);

/* The role that has the first turn. */
bang_role bang_starting_role(int players);

/* The seat whose turn it is in a position, which must have that role. */
int bang_first_turn(const bang_setup *setup);

/* Whether a game without Dodge City has it. If not, the error names it. */
games_status bang_check_base_kind(bang_kind kind, games_error *error);
games_status bang_check_base_character(bang_character character, games_error *error);

#endif
