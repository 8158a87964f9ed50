/* What follows a death. */
#ifndef LIB_GAMES_BANG_RULES_DEATH_H
#define LIB_GAMES_BANG_RULES_DEATH_H

#include "games/bang/table/tasks.h"

/* `killer` may be GAMES_NOBODY. */
void bang_die(bang_game *game, int dead, int killer);

/* The living seats that take the cards of the dead. */
bang_seats bang_heirs(const bang_game *game);

bang_reply_step bang_reply_to_inherit;
bang_job_step bang_after_death;

#endif
