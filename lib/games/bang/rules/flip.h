/* The draw!, which tests a Barrel, a Jail or a Dynamite. */
#ifndef LIB_GAMES_BANG_RULES_FLIP_H
#define LIB_GAMES_BANG_RULES_FLIP_H

#include "games/bang/table/tasks.h"

/* Whether a draw! for that cause goes well for its player. */
bool bang_flip_saves(bang_kind cause, bang_face flipped);

/* Pushes a job, and makes the draw! of its seat. The job then runs with `is_lucky` set. */
void bang_flip_for(bang_game *game, bang_kind cause, bang_task job);

bang_reply_step bang_reply_to_flip;

#endif
