/* The policy network: rates the moves of `hard` without a search, from its own view and from the
 * scores of `normal`. */
#ifndef LIB_GAMES_BANG_BOTS_HARD_POLICY_H
#define LIB_GAMES_BANG_BOTS_HARD_POLICY_H

#include "games/bang/bots/hard/networks.h"
#include "games/bang/bots/normal/options.h"

enum { BANG_MOST_OPTIONS = 16 };

/* A point of rating stands for this much of the chance of winning. */
#define BANG_CHANCE_PER_RATING 0.01

/* An option, its rating, and the layers that led to that. */
typedef struct bang_candidate {
    games_action action;
    int target; /* Another living seat, or GAMES_NOBODY. */
    bang_features features;
    bang_layer embedding;
    bang_layer units;
    float rating;
} bang_candidate;

/* With one option, nothing is filled in but its action. */
typedef struct bang_policy {
    int count;
    int favourite;
    int part;
    bang_features mover;
    bang_features targets[BANG_MAX_PLAYERS];
    bang_candidate candidates[BANG_MOST_OPTIONS]; /* In the order of `normal`. */
} bang_policy;

/* Rates the options of the seat that is asked, and returns the favourite. */
games_action bang_follow_policy(const bang_model *model, const bang_game *game, bang_scorer *scorer,
                                bang_policy *policy);

#endif
