/* The numbers behind `normal`. Worth is counted in life points taken from an enemy. */
#ifndef LIB_GAMES_BANG_BOTS_NORMAL_WEIGHTS_H
#define LIB_GAMES_BANG_BOTS_NORMAL_WEIGHTS_H

#include "games/bang/table/card.h"

enum { BANG_MOST_LIFE = 5 };

/* A suspect has attacked the Sheriff. */
typedef enum bang_standing {
    BANG_STANDING_SHERIFF,
    BANG_STANDING_SUSPECT,
    BANG_STANDING_CLEAN,
    BANG_STANDINGS
} bang_standing;

/* Nothing but doubles, so that the tuner can take it for an array. */
typedef struct bang_weights {
    /* Sides. Enmity is how much a player wants another hurt; below 0, helped. */
    double enmity[BANG_ROLES][BANG_ROLES]; /* By one's own role, then the other's. */
    double self_love;                      /* Enmity for oneself, with the sign turned. */
    double last_enemy; /* Enmity for whoever is next to beat, once no Outlaw lives. */
    double balance; /* A Renegade turns on Deputies, for each life point that the law leads by. */
    double quarry;  /* Enmity at a table of three, */
    double hunter[1 + BANG_MOST_LIFE]; /* where one's hunter is another's quarry: by its life. */

    /* Deaths, besides the last wound. */
    double bounty;       /* For an Outlaw, to any other role. */
    double penalty;      /* For a Deputy, to the Sheriff, */
    double penalty_card; /* and more for each card that he would lose. */
    double quarry_kill;
    double hunter_kill;

    /* Life points. */
    double wound[1 + BANG_MOST_LIFE];     /* One, by how many its owner has. */
    double own_wound[1 + BANG_MOST_LIFE]; /* The same for one's own. */
    double wound_pays;                /* What Bart Cassidy or El Gringo gets back for a wound. */
    double heal;                      /* Scales one that is regained, */
    double sacrifice;                 /* one that pays for an ability, */
    double answer[BANG_ASK_DUEL + 1]; /* and one that is saved, by the question. */
    double duel_ahead;                /* More of that in a Duel, times the chance of winning it. */

    /* Attacks. */
    double forced_answer;        /* The card that an enemy spends to stay unhurt. */
    double unseen_missed;        /* The chance that a card in a hand is a Missed!. */
    double unseen_bang;          /* The same for a BANG!. */
    double duel_bang;            /* A BANG! spent in a Duel. */
    double jail;                 /* A turn that an enemy loses. */
    double jail_threat;          /* More if it has the Sheriff in range. */
    double jail_hand;            /* More for each card that it holds. */
    double dynamite[BANG_ROLES]; /* Lighting it, by role. */
    double fuse;                 /* More if one's prey is next to get it. */

    /* Having a card. */
    double card[BANG_KINDS];
    double unseen_card;        /* One that is not yet known. */
    double spare[BANG_KINDS];  /* Less for each copy already held. */
    double loaded[BANG_ROLES]; /* More for a first BANG!, by role. */
    double prey_in_sight;      /* More for a BANG! that can reach one's prey. */
    double prey_in_reach;      /* More for a weapon that would let it. */
    double either_way;         /* More for a Missed! that can be shot. */
    double thirst;             /* More for a card that heals, for each life point lost. */

    /* Playing a card. */
    double cost[BANG_KINDS];    /* Giving up the chance to play or use it later. */
    double last_bang;           /* More for the last BANG! in the hand. */
    double payment;             /* Scales the worth of the cards that pay for an effect. */
    double surplus_cost;        /* The share of a cost left when the hand is over its limit. */
    double refill;              /* Suzy Lafayette's gain from emptying her hand. */
    double pair;                /* The cost of the two cards that Sid Ketchum heals with. */
    double urgency[BANG_KINDS]; /* Orders the plays that are worth making. */
    double laying_urgency;      /* The same for laying a green card. */

    /* Abilities. */
    double power_cost[BANG_CHARACTERS];
    double power_urgency[BANG_CHARACTERS];
    double ability[BANG_CHARACTERS]; /* To Vera Custer. */

    /* Taking a card. */
    double denial[BANG_KINDS]; /* One that an enemy no longer has in play. */
    double disarming;          /* More for a weapon that it needs to reach the Sheriff. */
    double opening;            /* More for a card that alone keeps it out of range. */
    double hand_denial;        /* One that it no longer has in hand. */
    double last_card;          /* More for that, divided by the size of the hand. */
    double loot;               /* The share of a card's worth that counts in stealing it. */
    double jesse_steal;        /* What Jesse Jones gives up by not drawing from the deck. */
    double pat_steal;          /* The same for Pat Brennan. */

    /* Weapons. */
    double range;      /* Each point of it. */
    double reach;      /* Having the worst enemy in range. */
    double rapid_fire; /* Each further BANG! in hand for a Volcanic. */

    /* What a deed adds to the log odds that its doer has some role and is no Deputy. */
    double attack_clue[BANG_ROLES][BANG_STANDINGS];
    double favour_clue[BANG_ROLES][BANG_STANDINGS];
} bang_weights;

extern const bang_weights bang_tuned_weights;

#endif
