/* What follows a death. */
#ifndef LIB_GAMES_BANG_RULES_DEATH_H
#define LIB_GAMES_BANG_RULES_DEATH_H

#include "games/bang/table/tasks.h"

/* `killer` may be GAMES_NOBODY. */
void bang_die(bang_game *game, int dead, int killer);

/* Discards the cards of the dead, or gives them to the heirs, from the first after `last` on. */
void bang_clear_away(bang_game *game, int dead, int killer, int last);

bang_reply_step bang_reply_to_inherit;
bang_job_step bang_after_death;

#endif
