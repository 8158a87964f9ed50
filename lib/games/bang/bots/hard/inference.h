/* The inference network: a player's likely role and cards, from what everybody has seen. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_INFERENCE_H
#define LIB_GAMES_BANG_BOTS_HARD_INFERENCE_H

#include "games/bang/bots/hard/networks.h"

/* A player's embedding, for each role that it may have. */
typedef struct bang_inference {
    bang_layer embedding[BANG_ROLES];
} bang_inference;

/* Fills the lists of the living seats. */
void bang_note_for_inference(const bang_game *game, const bang_weights *weights,
                             bang_features features[BANG_MAX_PLAYERS]);

void bang_run_inference_network(const bang_inference_network *network,
                                const bang_features *features, bang_inference *inference);

/* How well the role explains the player, against the other roles. */
double bang_role_odds(const bang_inference_network *network, const bang_inference *inference,
                      bang_role role);

/* How likely a card of that kind is to be in its hand, against a card of another kind. */
double bang_kind_odds(const bang_inference_network *network, const bang_inference *inference,
                      bang_role role, bang_kind kind);

#endif
