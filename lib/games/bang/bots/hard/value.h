/* The value network: who is likely to win an imagined game. It reads every secret, and is fitted to
 * the first question of a turn. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_VALUE_H
#define LIB_GAMES_BANG_BOTS_HARD_VALUE_H

#include "games/bang/bots/hard/networks.h"

/* A game that is not over, as the network takes it in. */
typedef struct bang_inputs {
    bang_features features[BANG_MAX_PLAYERS];
    uint8_t parts[BANG_MAX_PLAYERS];
    uint8_t living;
    uint8_t sides; /* Those that can still win, as a set. */
    bool is_for_three;
} bang_inputs;

/* The network's answer, and the layers that led to it. */
typedef struct bang_value {
    bang_layer embedding[BANG_MAX_PLAYERS];
    bang_layer units;
    double chances[BANG_SIDES];
} bang_value;

bang_side bang_side_of(bang_role role);

/* `hard` is the seat that follows the policy. The others play as `normal`. */
void bang_gather_inputs(const bang_game *world, int hard, const bang_weights *weights,
                        bang_inputs *inputs);
void bang_run_value_network(const bang_value_network *network, const bang_inputs *inputs,
                            bang_value *value);

/* For the seat that follows the policy. The game may be over. */
double bang_chance_to_win(const bang_model *model, const bang_game *world, int seat);

#endif
