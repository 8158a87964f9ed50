/* The hands, and what each viewer remembers of them. Memory goes by a card's name: a viewer who
 * knows of n identical cards in a hand knows the first n. */
#ifndef LIB_GAMES_BANG_TABLE_HANDS_H
#define LIB_GAMES_BANG_TABLE_HANDS_H

#include "games/bang/table/game.h"

static inline int bang_hand_size(const bang_game *game, int seat)
{
    return game->hands[seat].count;
}

bool bang_holds(const bang_game *game, int seat, bang_face card);

/* How many such cards all the hands hold. */
int bang_copies_in_hands(const bang_game *game, bang_face card);

/* The owner gets to know the card, besides those who do already. */
void bang_put_in_hand(bang_game *game, int seat, bang_face card, bang_viewers known_to);

/* Takes the first such card, which the hand must hold, so each viewer knows of one fewer.
 * Returns who knew it. */
bang_viewers bang_take_from_hand(bang_game *game, int seat, bang_face card);

/* Everybody else forgets what they knew of a hand. */
void bang_hide_hand(bang_game *game, int seat, bang_viewers witnesses);

#endif
