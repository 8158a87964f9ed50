/* Taking a player's cards. A `card` here is one in play, or BANG_THE_HAND for a random one. */
#ifndef LIB_GAMES_BANG_RULES_TAKING_H
#define LIB_GAMES_BANG_RULES_TAKING_H

#include "games/bang/table/game.h"

/* These two report a card from the hand. One in play was named by the move. */
void bang_take(bang_game *game, int taker, int owner, bang_face card);
void bang_knock_away(bang_game *game, int attacker, int owner, bang_face card);

/* bang_take() for a card that no move named. */
void bang_take_unasked(bang_game *game, int taker, int owner, bang_face card);

/* How many ways there are to take a card from a seat. A whole hand is one. */
int bang_ways_to_take(const bang_game *game, int owner);
/* The way, if there is just one. */
bang_face bang_only_way_to_take(const bang_game *game, int owner);

/* These two take the hand, then the cards in play, each in sorted order. */
void bang_discard_everything(bang_game *game, int seat);
void bang_hand_over_everything(bang_game *game, int seat, int heir);

/* Counts an aimed move as an attack or a favour, which the table remembers to guess roles by. */
void bang_note_intent(bang_game *game, int seat, games_action move, bool is_kindness);

#endif
