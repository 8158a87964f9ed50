/* Whether one move is legal, and if not, why. */
#ifndef LIB_GAMES_BANG_ENGINE_CHECK_H
#define LIB_GAMES_BANG_ENGINE_CHECK_H

#include "games/bang/rules/rulebook.h"

/* Whether a move is aimed in the way that an effect takes, at anything. */
games_status bang_check_aim(bang_targets targets, games_action move);

/* Whether there is such a card to take, at a target that is a seat. */
games_status bang_check_card_to_take(const bang_game *game, int seat, games_action move);

/* bang_check(), for a caller that knows the type of the question. */
games_status bang_check_reply(const bang_game *game, bang_question_type asked, games_action action);

/* For the table in ops.c. */
games_status bang_check(const games_state *state, games_action action);

#endif
