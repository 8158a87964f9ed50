/* A turn: Dynamite and Jail, drawing, and discarding. play.h has the step between. */
#ifndef LIB_GAMES_BANG_RULES_TURN_H
#define LIB_GAMES_BANG_RULES_TURN_H

#include "games/bang/table/tasks.h"

enum { BANG_CARDS_PER_TURN = 2, BANG_DYNAMITE_DAMAGE = 3 };

/* The character whose ability a seat has copied, or none. */
bang_character bang_copied_by(const bang_game *game, int seat);
/* Gives a living seat that ability, or its own back for none. */
void bang_set_copy(bang_game *game, int seat, bang_character copied);

/* How many cards a seat would have to discard to end its turn. It may be below 0. */
int bang_excess_cards(const bang_game *game, int seat);

/* The steps of a turn, in order. Each leads to the next. */
void bang_dynamite_step(bang_game *game, int seat);
void bang_jail_step(bang_game *game, int seat);
void bang_draw_step(bang_game *game, int seat);
void bang_draw_for_turn(bang_game *game, int seat); /* Once any ability has been copied. */
void bang_discard_step(bang_game *game, int seat);
void bang_end_turn(bang_game *game);

bang_job_step bang_begin_turn, bang_resolve_dynamite, bang_after_dynamite, bang_resolve_jail;
bang_reply_step bang_reply_to_copy, bang_reply_to_discard;

#endif
