/* Guessing the hidden roles from who has hurt and helped whom. */
#ifndef LIB_BOT_BANG_BELIEF_H
#define LIB_BOT_BANG_BELIEF_H

#include "bang/rules/attacks.h"
#include "bang/rules/distance.h"
#include "bang/rules/in_play.h"
#include "bang/rules/life.h"
#include "bang/table/hands.h"
#include "bot/bang/weights.h"

/* The most ways to give three roles to six seats: 6! / (2! 2! 2!). */
enum { BANG_MAX_CASTS = 90 };

/* One way to give out the roles. */
typedef struct bang_cast {
    uint8_t roles[BANG_MAX_PLAYERS];
    double weight; /* How well it explains what has been seen. */
} bang_cast;

/* Every cast that agrees with one seat's view. */
typedef struct bang_belief {
    bang_cast casts[BANG_MAX_CASTS];
    int count;
    double total_weight;
} bang_belief;

void bang_believe(const bang_game *game, int viewer, const bang_weights *weights,
                  bang_belief *belief);

/* The cast found at `fraction`, from 0 to 1, of the way through the total weight. */
const bang_cast *bang_cast_at(const bang_belief *belief, double fraction);

/* Close to e to the power x, which is held within 32 of 0. The library has no libm. */
static inline double bang_exp(double x)
{
    double power = 1 + (x > 32 ? 32 : x < -32 ? -32 : x) / 64;
    for (int i = 0; i < 6; i++)
        power *= power;
    return power;
}

#endif
