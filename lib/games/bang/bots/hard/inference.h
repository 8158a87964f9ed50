/* What a player is likely to hide, from what everybody has seen. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_HUNCH_H
#define LIB_GAMES_BANG_BOTS_HARD_HUNCH_H

#include "games/bang/bots/hard/networks.h"

/* A player's qualities, supposing each role. */
typedef struct bang_hunch {
    bang_layer qualities[BANG_ROLES];
} bang_hunch;

/* Fills the lists of the living seats. */
void bang_note_for_hunch(const bang_game *game, const bang_weights *weights,
                         bang_traits traits[BANG_MAX_PLAYERS]);

void bang_size_up(const bang_hunch_network *network, const bang_traits *traits, bang_hunch *hunch);

/* How well the role explains the player, against the other roles. */
double bang_role_odds(const bang_hunch_network *network, const bang_hunch *hunch, bang_role role);

/* How likely a card of that kind is to be in its hand, against a card of another kind. */
double bang_kind_odds(const bang_hunch_network *network, const bang_hunch *hunch, bang_role role,
                      bang_kind kind);

#endif
