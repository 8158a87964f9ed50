/* The cards in front of the players. */
#ifndef LIB_GAMES_BANG_RULES_IN_PLAY_H
#define LIB_GAMES_BANG_RULES_IN_PLAY_H

#include "games/bang/rules/rulebook.h"

static inline bool bang_has_in_play(const bang_game *game, int seat, bang_kind kind)
{
    return BANG_HAS(game->seats[seat].in_play, kind);
}

static inline bool bang_is_weapon(bang_kind kind)
{
    return bang_rules_of(kind)->perks.range > 0;
}

/* The card of that kind in front of a seat, or 0. */
bang_face bang_card_in_play(const bang_game *game, int seat, bang_kind kind);
bool bang_is_in_play(const bang_game *game, int seat, bang_face card);
bang_face bang_weapon_of(const bang_game *game, int seat);
/* The lowest card in front of a seat, or 0. */
bang_face bang_first_in_play(const bang_game *game, int seat);

/* Whether it is a green card that was laid this turn. */
bool bang_is_fresh(const bang_game *game, int seat, bang_kind kind);

/* The seat must have no card of that kind, nor a second weapon. */
void bang_put_in_play(bang_game *game, int seat, bang_face card);

/* The seat must have one. */
bang_face bang_take_from_play(bang_game *game, int seat, bang_kind kind);

#endif
