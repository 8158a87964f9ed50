/* Shots, Indians! and Duels: the attacks that a player may answer. */
#ifndef LIB_GAMES_BANG_RULES_ATTACKS_H
#define LIB_GAMES_BANG_RULES_ATTACKS_H

#include "games/bang/rules/rulebook.h"

/* The effect of a card or an ability that shoots its target. */
void bang_shoot(bang_game *game, bang_play play);

/* What the row of such an effect says besides. */
#define BANG_A_SHOT .resume = bang_resume_shot, .asks = BANG_ASK_SHOT, .damage = 1

void bang_resume_shot(bang_game *game, bang_play play, bang_progress shown);
void bang_resume_duel(bang_game *game, bang_play play, bang_progress shown);

/* How many Missed! stop a shot. */
int bang_missed_needed(const bang_game *game, int shooter, bang_kind cause);

/* Has the target answer with a BANG!, or lose a life point. `question` is for Indians! or a Duel.
 */
void bang_demand_bang(bang_game *game, bang_play play, bang_question_type question);

/* The kinds that answer the question: from the hand of the seat that is asked, and among the cards
 * that it has in play. */
bang_kinds bang_answers_in_hand(const bang_game *game, bang_task question);
bang_kinds bang_answers_in_play(const bang_game *game, bang_task question);

/* Whether that seat has such a card in play, and may answer with it. */
bool bang_defends_with(const bang_game *game, bang_task question, bang_face card);

/* The cards that an answer earns. A green card does nothing of its own from the hand. */
int bang_draws_for_answer(bang_kind kind, bool from_play);

bang_job_step bang_after_barrel;
bang_reply_step bang_reply_to_attack;

#endif
