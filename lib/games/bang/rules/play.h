/* Step 3: playing a card, using a green one, or using an ability. */
#ifndef LIB_GAMES_BANG_RULES_PLAY_H
#define LIB_GAMES_BANG_RULES_PLAY_H

#include "games/bang/rules/rulebook.h"

/* The effect of the card or the ability that is being resolved. */
const bang_effect *bang_effect_under_way(const bang_game *game);

/* The kind that its card counts as, or none. */
bang_kind bang_kind_under_way(const bang_game *game);

/* The kinds that can pay the cost of an effect. */
bang_kinds bang_kinds_that_pay(const bang_game *game, const bang_effect *effect);

void bang_ask_for_cost(bang_game *game, bang_kind kind, int cards);

bang_job_step bang_next_victim, bang_after_play;
bang_reply_step bang_reply_to_play, bang_reply_to_cost;

#endif
