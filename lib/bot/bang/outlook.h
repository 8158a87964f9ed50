/* A small fitted network that says who is likely to win an imagined game. It sums up each living
 * player in a few qualities, adds those by role, and weighs the roles against each other. */
#ifndef LIB_BOT_BANG_OUTLOOK_H
#define LIB_BOT_BANG_OUTLOOK_H

#include "bang/rules/attacks.h"
#include "bang/rules/distance.h"
#include "bang/rules/in_play.h"
#include "bang/rules/life.h"
#include "bang/table/hands.h"

/* What is noted of a player. */
typedef enum bang_trait {
    BANG_TRAIT_ALIVE,
    BANG_TRAIT_LIFE,
    BANG_TRAIT_LAST_LIFE,
    BANG_TRAIT_BANGS,
    BANG_TRAIT_ARMED, /* Holds a BANG!. */
    BANG_TRAIT_MISSED,
    BANG_TRAIT_BEERS,
    BANG_TRAIT_OTHER_CARDS,
    BANG_TRAIT_BARRELS,
    BANG_TRAIT_MUSTANGS,
    BANG_TRAIT_RANGE,
    BANG_TRAIT_RAPID_FIRE,
    BANG_TRAIT_JAILED,
    BANG_TRAIT_DYNAMITE,
    BANG_TRAIT_HAS_TURN,
    BANG_TRAIT_WAIT, /* The share of the table that plays first. */
    BANG_TRAIT_REACHES_SHERIFF,
    BANG_TRAIT_IN_SHERIFFS_REACH,
    BANG_TRAIT_ATTACKERS, /* The share of the table that has it in range. */
    BANG_TRAIT_SUSPECT,
    BANG_TRAITS
} bang_trait;

typedef enum bang_side {
    BANG_SIDE_LAW,
    BANG_SIDE_OUTLAWS,
    BANG_SIDE_RENEGADE,
    BANG_SIDES
} bang_side;

enum { BANG_QUALITIES = 6, BANG_UNITS = 12 };

typedef struct bang_network {
    double by_trait[BANG_TRAITS][BANG_QUALITIES];
    double by_character[BANG_CHARACTERS][BANG_QUALITIES];
    double by_quality[BANG_ROLES][BANG_QUALITIES][BANG_UNITS];
    double bias[BANG_UNITS];
    double by_unit[BANG_SIDES][BANG_UNITS];
} bang_network;

extern const bang_network bang_fitted_network;

/* The chance that `seat` wins. It reads every secret, and is fitted to the start of a turn. */
double bang_outlook(const bang_game *world, int seat);

#endif
