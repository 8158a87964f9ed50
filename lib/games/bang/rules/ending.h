/* The end of the game. */
#ifndef LIB_GAMES_BANG_RULES_ENDING_H
#define LIB_GAMES_BANG_RULES_ENDING_H

#include "games/bang/table/game.h"

/* Whether those who are alive show that somebody has won. */
bool bang_is_decided(const bang_game *game);
/* The same from the set of their roles. */
bool bang_roles_decide(unsigned living_roles, int players);

/* Whether the game ends at this death. The dead player is no longer among the living. */
bool bang_death_ends_game(const bang_game *game, int dead, int killer);

/* Drops all pending work. `killer` dealt the last death, and matters only at a table of three. */
void bang_end_game(bang_game *game, int killer);

/* At a table of three, the role that a role hunts. */
bang_role bang_quarry_of(bang_role role);

#endif
