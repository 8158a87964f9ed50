/* An index names a kind of card. These choose the card itself, by the rule in the manual. Where
 * there is none, they give one that is not there, so that the move is refused for that reason. */
#ifndef LIB_GAMES_BANG_LEARN_FACES_H
#define LIB_GAMES_BANG_LEARN_FACES_H

#include "games/bang/table/game.h"

/* The card for a move of the seat to move, which is complete but for that. */
bang_face bang_face_for_move(const bang_game *game, games_action move, bang_kind kind);

/* The card that a seat has in play. A Volcanic stands for every weapon. */
bang_face bang_face_in_play(const bang_game *game, int seat, bang_kind kind);

#endif
