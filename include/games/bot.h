/** @file
 *  Computer players for every game.
 *
 *  A choice depends on the bot's spec, its seat's view and the seed alone, so a bot cannot cheat.
 *  Choices are the same on every platform, but are fixed within a version only. */
#ifndef GAMES_BOT_H
#define GAMES_BOT_H

#include <games/core.h>

GAMES_BEGIN_DECLS

/** A computer player that can take any seat of any game. It keeps scratch memory, so use one for
 *  each thread. */
typedef struct games_bot games_bot;

/** A bot that the caller frees. `spec` is "random", "normal", "hard" or, since 1.2, "search", which
 *  knows only the rules. The last two take a budget, which is a count and never a time:
 *  "hard(simulations=2000)". */
games_bot *games_bot_new(const char *spec, games_error *error);

/** A legal move for the seat to move. Give it a seed that is unrelated to the deal's.
 *  The move is not played. It fails if the game is over or memory runs out, and with
 *  #GAMES_ERR_BAD_RULES for a game of your own that cannot resample its secrets. */
games_status games_bot_choose(games_bot *bot, const games_state *state, uint64_t seed,
                              games_action *action);

/** Frees a bot. NULL is fine. */
void games_bot_free(games_bot *bot);

GAMES_END_DECLS

#endif
