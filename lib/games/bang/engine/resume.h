/* Rebuilds the task stack of a game that was read from a view, which holds no task. */
#ifndef LIB_GAMES_BANG_ENGINE_RESUME_H
#define LIB_GAMES_BANG_ENGINE_RESUME_H

#include "games/bang/rules/rulebook.h"

/* Enters the rule that was under way, and keeps the tasks that it pushes. False unless it asks that
 * type of question of that seat. The caller compares the question's other fields. */
bool bang_resume(bang_game *game, bang_progress shown);

#endif
