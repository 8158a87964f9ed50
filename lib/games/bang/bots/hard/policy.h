/* How `hard` rates its moves at a glance, from its own view and from what `normal` makes of them.
 */
#ifndef LIB_GAMES_BANG_BOTS_HARD_INSTINCT_H
#define LIB_GAMES_BANG_BOTS_HARD_INSTINCT_H

#include "games/bang/bots/hard/networks.h"
#include "games/bang/bots/normal/options.h"

enum { BANG_MOST_OPTIONS = 16 };

/* A point of appeal stands for this much of the chance of winning. */
#define BANG_CHANCE_PER_APPEAL 0.01

/* An option, its appeal, and the layers that led to that. */
typedef struct bang_impulse {
    games_action action;
    int target; /* Another living seat, or GAMES_NOBODY. */
    bang_traits traits;
    bang_layer qualities;
    bang_layer units;
    float appeal;
} bang_impulse;

/* With one option, nothing is filled in but its action. */
typedef struct bang_instinct {
    int count;
    int favourite;
    int part;
    bang_traits mover;
    bang_traits targets[BANG_MAX_PLAYERS];
    bang_impulse impulses[BANG_MOST_OPTIONS]; /* In the order of `normal`. */
} bang_instinct;

/* Rates the options of the seat that is asked, and returns the favourite. */
games_action bang_follow_instinct(const bang_wits *wits, const bang_game *game, bang_mind *mind,
                                  bang_instinct *instinct);

#endif
