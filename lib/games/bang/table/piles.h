/* Moving cards between the piles, the offer and the hands, and with them the memory of who
 * has seen them. A card that a call returns is loose, and must be put somewhere. */
#ifndef LIB_GAMES_BANG_TABLE_PILES_H
#define LIB_GAMES_BANG_TABLE_PILES_H

#include "games/bang/table/game.h"

static inline void bang_discard(bang_game *game, bang_face card)
{
    bang_list_add(&game->discard_pile, card);
}

/* Discards a loose card of `owner`, and reports it. `by` is a seat, or GAMES_NOBODY for a rule. */
void bang_discard_lost(bang_game *game, int owner, int by, bang_face card);

/* Takes a card out of a hand that holds it, for all to see. */
bang_face bang_show_from_hand(bang_game *game, int seat, bang_face card);
void bang_discard_from_hand(bang_game *game, int seat, bang_face card);

/* Puts a loose card in a hand, for all to see. */
void bang_pick_up(bang_game *game, int seat, bang_face card);

/* Takes the top card of the draw pile, for all to see. 0 if both piles are empty. */
bang_face bang_turn_up(bang_game *game);

/* Gives a seat `count` cards, or as many as there are. */
void bang_deal(bang_game *game, int seat, int count);
void bang_draw(bang_game *game, int seat, int count);

/* Lifts up to `count` cards off the draw pile, for `seat` to choose from. */
void bang_offer(bang_game *game, int seat, int count, bang_viewers viewers);
bool bang_is_offered(const bang_game *game, bang_face card);
/* Whether the cards offered are not all the same. */
bool bang_offer_is_a_choice(const bang_game *game);
bang_face bang_take_offered(bang_game *game, bang_face card);
/* Draws the cards offered, but for `returned`, which goes back on the draw pile. It may be 0. */
void bang_keep_offered(bang_game *game, int seat, bang_face returned);

/* A random card of a hand, which stays in it. The hand must not be empty, here and below. */
bang_face bang_choose_at_random(bang_game *game, int seat);

/* Moves a random card between hands, which only those two seats see. */
void bang_steal(bang_game *game, int thief, int victim);

/* Moves a whole hand, empty or not, which only those two seats see. */
void bang_hand_over(bang_game *game, int giver, int heir);

#endif
