/* The inside of a games_bot, shared by its choices and its advice. */
#ifndef LIB_BOTS_BOT_H
#define LIB_BOTS_BOT_H

#include "bots/levels.h"
#include "bots/search.h"

enum { GAMES_REMEMBERED = 8 };

/* What a bot keeps between its decisions in one game. */
typedef struct games_memory {
    const games_strategy *strategy;
    void *scratch;
} games_memory;

struct games_bot {
    games_level level;
    int simulations;
    games_memory memories[GAMES_REMEMBERED];
    games_search *search;          /* NULL until it is needed. */
    games_evaluation *evaluations; /* Likewise, room for GAMES_MAX_LEGAL. */
    games_state_room world;
    games_action legal[GAMES_MAX_LEGAL];
};

/* Its legal moves lie in the bot. */
games_decision games_decision_for(games_bot *bot, const games_state *state, uint64_t seed);

/* Makes a decision ready for the game's own strategy: its scratch, and a state that is safe to show
 * to code that should know only what `viewer` does. */
games_status games_hand_over(games_bot *bot, games_decision *decision, int viewer);

/* The choice of any level but `random`. It fills the decision's `evaluations`, if it has any. */
games_status games_decide(games_bot *bot, games_decision *decision, games_action *action);

#endif
