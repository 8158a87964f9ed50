/* What a viewer should believe of the roles. It may be a seat, alive or dead, or a spectator. */
#ifndef LIB_GAMES_BANG_BOTS_ADVICE_ROLES_H
#define LIB_GAMES_BANG_BOTS_ADVICE_ROLES_H

#include "games/bang/bots/advice/calibration.h"
#include "games/bang/bots/hard/inference.h"
#include "games/bang/bots/hard/worlds.h"
#include "text/writer.h"

void bang_infer_roles(const bang_game *game, int viewer, bang_belief *belief);

/* Its two steps. The first runs the network on each seat whose role is hidden. */
void bang_infer_hidden(const bang_game *game, int viewer, bang_inference *inferences);
void bang_weigh_roles(const bang_calibration *calibration, const bang_game *game, int viewer,
                      const bang_inference *inferences, bang_belief *belief);

/* Each seat's chance of each role. What is certain is exactly 0 or 1. */
void bang_role_chances_of(const bang_belief *belief, int players, bang_role_chances chances);

/* The member `roles` of games_bot_beliefs(). */
void bang_write_role_chances(const bang_game *game, int viewer, games_writer *out);

/* Deals the roles by those chances, and the hands to suit them. `worlds` is room to work in. */
void bang_imagine(bang_game *world, int viewer, bang_worlds *worlds, games_rng *rng);

#endif
