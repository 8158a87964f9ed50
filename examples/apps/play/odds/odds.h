/* What a hint shows on the board, in text that needs no colour. */
#ifndef PLAY_ODDS_ODDS_H
#define PLAY_ODDS_ODDS_H

#include "shared/text/phrase.h"

#include <games/games.h>

/* What a bot makes of a position, for the seat to move. */
typedef struct advice {
    const games_state *state;
    const games_voice *voice;
    const games_evaluation *moves; /* Every legal move, best first. */
    size_t count;
    const char *beliefs; /* As games_bot_beliefs() writes them. */
} advice;

/* Shaded cells, marked letters or the odds of each role. Nothing for a game from outside. */
void show_odds(const advice *given);

/* In Bang!, what a seat may be: "Outlaw 70%, Renegade 30%". "" if its role is in view. */
phrase role_odds(const advice *given, int seat);
bool has_role_odds(const advice *given);

#endif
