/* Losing and regaining life points. */
#ifndef LIB_GAMES_BANG_RULES_LIFE_H
#define LIB_GAMES_BANG_RULES_LIFE_H

#include "games/bang/table/tasks.h"

enum { BANG_CARDS_PER_HEAL = 2 };

int bang_max_life(bang_role role, bang_character character);

/* The life points that a Beer would give a seat now. */
int bang_beer_points(const bang_game *game, int seat);

typedef enum bang_rescue { BANG_NO_RESCUE, BANG_RESCUE_BY_BEER, BANG_RESCUE_BY_PAIRS } bang_rescue;

/* What in its hand would save a seat that fell to `life`, which is 0 or less. */
bang_rescue bang_rescue_at(const bang_game *game, int seat, int life);

/* It stops at the maximum. */
void bang_heal(bang_game *game, int seat, int points, bang_kind cause);

/* It can end the game, which empties the stack. So it is the last thing that its caller does, and
 * whatever must follow is pushed first. The same goes for every step that leads here. */
void bang_hurt(bang_game *game, int seat, int points, int by, bang_kind cause);

/* Asks for the `count` cards that are still to be discarded for life, if the seat can pay them. */
void bang_ask_for_pairs(bang_game *game, bang_task question);

bang_reply_step bang_reply_to_heal;

#endif
