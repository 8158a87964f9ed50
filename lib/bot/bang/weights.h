/* The numbers behind `normal`. Worth is counted in life points taken from an enemy. */
#ifndef LIB_BOT_BANG_WEIGHTS_H
#define LIB_BOT_BANG_WEIGHTS_H

#include "bang/table/card.h"

enum { BANG_MOST_LIFE = 5 };

typedef struct bang_weight_table {
    /* Sides. Enmity is how much a player wants another hurt; below 0, helped. */
    double enmity[BANG_ROLES][BANG_ROLES]; /* By one's own role, then the other's. */
    double self_love;                      /* Enmity for oneself, with the sign turned. */
    double last_enemy; /* Enmity for whoever is next to beat, once no Outlaw lives. */
    double balance; /* A Renegade turns on Deputies, for each life point that the law leads by. */

    /* Life points. */
    double wound[1 + BANG_MOST_LIFE];     /* One, by how many its owner has. */
    double own_wound[1 + BANG_MOST_LIFE]; /* The same for one's own. */
    double bounty;                        /* For killing an Outlaw who is an enemy. */
    double wound_pays;                /* What Bart Cassidy or El Gringo gets back for a wound. */
    double heal;                      /* Scales one that is regained. */
    double answer[BANG_ASK_DUEL + 1]; /* Scales one that is saved, by the question. */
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
    double fuse;                 /* More if the Sheriff is next to get it, for an Outlaw. */

    /* Having a card. */
    double card[BANG_KINDS];
    double unseen_card;        /* One that is not yet known. */
    double spare[BANG_KINDS];  /* Less for each copy already held. */
    double loaded[BANG_ROLES]; /* More for a first BANG!, by role. */
    double sheriff_in_sight;   /* More for an Outlaw's BANG! that can reach the Sheriff. */
    double sheriff_in_reach;   /* More for an Outlaw's weapon that would let it. */
    double either_way;         /* More for a Missed! that can be shot. */
    double thirst;             /* More for a Beer, for each life point lost. */

    /* Playing a card. */
    double cost[BANG_KINDS];    /* Giving up the chance to play it later. */
    double last_bang;           /* More for the last BANG! in the hand. */
    double surplus_cost;        /* The share of a cost left when the hand is over its limit. */
    double suzy_refill;         /* Suzy Lafayette's gain from emptying her hand. */
    double pair;                /* The cost of the two cards that Sid Ketchum heals with. */
    double urgency[BANG_KINDS]; /* Orders the plays that are worth making. */

    /* Taking a card. */
    double denial[BANG_KINDS]; /* One that an enemy no longer has in play. */
    double disarming;          /* More for a weapon that it needs to reach the Sheriff. */
    double opening;            /* More for a Mustang that alone keeps it out of range. */
    double hand_denial;        /* One that it no longer has in hand. */
    double last_card;          /* More for that, divided by the size of the hand. */
    double loot;               /* The share of a card's worth that counts in stealing it. */
    double jesse_steal;        /* What Jesse Jones gives up by not drawing from the deck. */

    /* Weapons. */
    double range;      /* Each point of it. */
    double reach;      /* Having the worst enemy in range. */
    double rapid_fire; /* Each further BANG! in hand for a Volcanic. */
} bang_weight_table;

extern const bang_weight_table bang_weights;

/* A suspect has attacked the Sheriff. */
typedef enum bang_standing {
    BANG_STANDING_SHERIFF,
    BANG_STANDING_SUSPECT,
    BANG_STANDING_CLEAN,
    BANG_STANDINGS
} bang_standing;

/* What a deed adds to the log odds that its doer has some role and is no Deputy. */
typedef struct bang_clue {
    double attack[BANG_STANDINGS];
    double favour[BANG_STANDINGS];
} bang_clue;

extern const bang_clue bang_clues[BANG_ROLES];

/* How likely a kind is to be in a hand after its owner's turn, against the likeliest kind. Above 0.
 */
extern const uint8_t bang_kept_percent[BANG_KINDS];

#endif
