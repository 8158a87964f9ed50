/* The effects that cards of several sets have. */
#ifndef LIB_GAMES_BANG_CARDS_EFFECTS_H
#define LIB_GAMES_BANG_CARDS_EFFECTS_H

#include "games/bang/rules/rulebook.h"

void bang_draw_three(bang_game *game, bang_play play);
void bang_take_target_card(bang_game *game, bang_play play);
void bang_discard_target_card(bang_game *game, bang_play play);

#endif
