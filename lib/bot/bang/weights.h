/* The numbers behind `normal`. Worth is counted in life points taken from an enemy. */
#ifndef LIB_BOT_BANG_WEIGHTS_H
#define LIB_BOT_BANG_WEIGHTS_H

#include "bang/face.h"

enum { BANG_MOST_LIFE = 5 };

typedef struct bang_weight_table {
    /* How much a player of the first role wants one of the second hurt; below 0, helped. */
    double enmity[BANG_ROLES][BANG_ROLES];
    double self_love;  /* The same for itself, with the sign turned. */
    double last_enemy; /* Enmity for whoever is next to beat, once no Outlaw lives. */
    double balance;    /* A Renegade turns on Deputies, by the life that the law leads by. */
    double wound[1 + BANG_MOST_LIFE];     /* A life point, by how many its owner has. */
    double own_wound[1 + BANG_MOST_LIFE]; /* The same for one's own. */
    double bounty;                        /* For killing an Outlaw. */
    double wound_pays;           /* What Bart Cassidy or El Gringo gets back for a wound. */
    double forced_answer;        /* The card that an enemy spends to stay unhurt. */
    double unseen_missed;        /* The chance that a card in a hand is a Missed!. */
    double unseen_bang;          /* The same for a BANG!. */
    double duel_bang;            /* Each BANG! that a Duel is likely to cost. */
    double jail;                 /* A turn that an enemy loses. */
    double dynamite[BANG_ROLES]; /* Lighting it, by role. */
    double heal;                 /* A life point regained, as a share of one lost. */
    double card[BANG_KINDS];     /* Having a card. */
    double unseen_card;          /* Having one that is not yet known. */
    double spare[BANG_KINDS];    /* What a card loses for each copy already held. */
    double cost[BANG_KINDS];     /* Giving up the chance to play a card later. */
    double surplus_cost;         /* The share of that left when the hand is over its limit. */
    double suzy_refill;          /* Suzy Lafayette's gain from emptying her hand. */
    double urgency[BANG_KINDS];  /* Orders the plays that are worth making. */
    double denial[BANG_KINDS];   /* A card that an enemy no longer has in play. */
    double hand_denial;          /* One that it no longer has in hand. */
    double last_card;            /* More for that, divided by the size of the hand. */
    double loot;                 /* The share of a card's worth that counts in stealing it. */
    double range;                /* Each point of a weapon's range. */
    double reach;                /* Having the worst enemy in range. */
    double rapid_fire;           /* Each further BANG! in hand for a Volcanic. */
    double pair;                 /* The two cards that Sid Ketchum heals with. */
    double jesse_steal;          /* What Jesse Jones gives up by not drawing from the deck. */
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
