/* Guessing the hidden roles from who has hurt and helped whom. */
#ifndef LIB_GAMES_BANG_BOTS_NORMAL_BELIEF_H
#define LIB_GAMES_BANG_BOTS_NORMAL_BELIEF_H

#include "games/bang/bots/normal/weights.h"
#include "games/bang/table/game.h"

/* The most ways to give three roles to six seats: 6! / (2! 2! 2!). */
enum { BANG_MAX_ASSIGNMENTS = 90 };

/* For each seat, a number for each role. */
typedef double bang_role_chances[BANG_MAX_PLAYERS][BANG_ROLES];

/* One way to give out the roles. */
typedef struct bang_assignment {
    uint8_t roles[BANG_MAX_PLAYERS];
    double weight; /* How well it explains what has been seen. */
} bang_assignment;

/* Every assignment that agrees with one viewer's view. */
typedef struct bang_belief {
    bang_assignment assignments[BANG_MAX_ASSIGNMENTS];
    int count;
    double total_weight;
} bang_belief;

/* `likelihood` says how well each role would explain each seat whose role is hidden. */
void bang_believe(const bang_game *game, int viewer, bang_role_chances likelihood,
                  bang_belief *belief);

/* Each seat's chance of having each role. */
void bang_sum_up_belief(const bang_belief *belief, int players, bang_role_chances chances);

/* The same in one step, with the likelihoods that `normal` gives to attacks and favours. */
void bang_guess_roles(const bang_game *game, int viewer, const bang_weights *weights,
                      bang_role_chances chances);

/* The assignment found at `fraction`, from 0 to 1, of the way through the total weight. */
const bang_assignment *bang_assignment_at(const bang_belief *belief, double fraction);

/* A seat's public standing: the evidence that others had when they aimed at it. */
bang_standing bang_standing_of(const bang_game *game, int seat);

#endif
