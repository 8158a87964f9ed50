/* The chance of winning after each legal move. */
#ifndef LIB_GAMES_BANG_BOTS_ADVICE_EVALUATION_H
#define LIB_GAMES_BANG_BOTS_ADVICE_EVALUATION_H

#include "games/bang/bots/hard/search.h"

#include <games/extras.h>

/* A move that stands for all those that differ from it only by a card of the same kind. */
typedef struct bang_alternative {
    games_action action;
    bang_gap gap; /* The lead of the bot's choice on it. */
} bang_alternative;

/* What an evaluation needs that is too large for the stack. */
typedef struct bang_evaluation_room {
    bang_standings standings;
    bang_alternative alternatives[GAMES_MAX_LEGAL];
} bang_evaluation_room;

/* bang_search(), which then fills the decision's evaluations. */
games_action bang_evaluate(const bang_game *game, int playouts, games_decision *decision,
                           bang_search_room *search, bang_evaluation_room *room);

#endif
