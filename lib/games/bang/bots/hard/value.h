/* Who is likely to win an imagined game. It reads every secret, and is fitted to the first question
 * of a turn. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_OUTLOOK_H
#define LIB_GAMES_BANG_BOTS_HARD_OUTLOOK_H

#include "games/bang/bots/hard/networks.h"

/* A game that is not over, as the network takes it in. */
typedef struct bang_scene {
    bang_traits traits[BANG_MAX_PLAYERS];
    uint8_t parts[BANG_MAX_PLAYERS];
    uint8_t living;
    uint8_t sides; /* Those that can still win, as a set. */
    bool is_for_three;
} bang_scene;

/* The network's answer, and the layers that led to it. */
typedef struct bang_outlook {
    bang_layer qualities[BANG_MAX_PLAYERS];
    bang_layer units;
    double chances[BANG_SIDES];
} bang_outlook;

bang_side bang_side_of(bang_role role);

/* `hard` is the seat that plays by instinct. The others play as `normal`. */
void bang_set_scene(const bang_game *world, int hard, const bang_weights *weights,
                    bang_scene *scene);
void bang_look_ahead(const bang_outlook_network *network, const bang_scene *scene,
                     bang_outlook *outlook);

/* For the seat that plays by instinct. The game may be over. */
double bang_chance_to_win(const bang_wits *wits, const bang_game *world, int seat);

#endif
