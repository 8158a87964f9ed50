/* The moments at which abilities act, that several rules share. */
#ifndef LIB_GAMES_BANG_RULES_MOMENTS_H
#define LIB_GAMES_BANG_RULES_MOMENTS_H

#include "games/bang/table/game.h"

/* Lets an ability such as Suzy Lafayette's act on an empty hand: for one seat, or for all. */
void bang_notice_empty_hand(bang_game *game, int seat);
void bang_notice_empty_hands(bang_game *game);

/* A seat spends a card from its hand on an attack: as an answer, or as a Beer. */
void bang_spend(bang_game *game, int seat, bang_face card);

/* The attack on a seat is settled, with any wound, rescue or death. */
void bang_settle_attack(bang_game *game, int seat);

/* Whether the play under way can do nothing to a seat, which is then reported. */
bool bang_shrugs_off(bang_game *game, int seat);

#endif
