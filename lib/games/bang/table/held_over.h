/* Keeping bang_held_over true as cards move. It goes by what a spectator sees, so it is no secret.
 * A holder is a seat or BANG_LIFTED, and each call comes once the card has left it. */
#ifndef LIB_GAMES_BANG_TABLE_HELD_OVER_H
#define LIB_GAMES_BANG_TABLE_HELD_OVER_H

#include "games/bang/table/game.h"

/* Whether the cards offered are one seat's secret. */
bool bang_offer_is_hidden(const bang_game *game);

void bang_note_reshuffle(bang_game *game);

/* A card has left in plain sight a holder that may have some of those cards. */
void bang_note_shown(bang_game *game, int holder, bang_face card);

/* A card has gone into a hand in plain sight. */
void bang_note_picked_up(bang_game *game, int seat, bang_face card);

/* A card has passed unseen to a seat. */
void bang_note_passed(bang_game *game, int holder, int seat);

/* All that a holder had has passed unseen to a seat. */
void bang_note_all_passed(bang_game *game, int holder, int seat);

#endif
