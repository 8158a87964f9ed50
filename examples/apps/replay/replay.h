/* What the parts of games-replay offer each other. */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "shared/advice/review.h"
#include "shared/inputs/records.h"
#include "shared/text/fail.h"
#include "shared/text/language.h"
#include "shared/text/output.h"

/* A record, and how to tell it. */
typedef struct replay {
    const games_record *record;
    size_t moves; /* How many of its moves. */
    int viewer;
    const games_voice *voice;
    advisers *reviewer;      /* NULL without `--evaluate`. */
    reviewed_move *reviewed; /* The moves that `review_game` judged, in order. */
    size_t reviewed_count;
} replay;

static inline int seats_of(const replay *game)
{
    return games_state_players(games_record_state(game->record));
}

/* To others, a seat's moves and their values may tell its secrets. */
static inline bool sees_moves_of(const replay *game, int seat)
{
    return seat != GAMES_NOBODY && (game->viewer == GAMES_EVERYTHING || game->viewer == seat);
}

/* reviewer.c. Both exit if the game cannot be evaluated, and show their progress on a terminal. */

/* Judges the moves that the viewer may see. The caller frees `reviewed`. */
void review_game(replay *game);

/* The legal moves of a position, best first, if the viewer may see them. The caller frees them. */
games_evaluation *evaluate_position(const replay *game, const games_state *state, size_t index,
                                    size_t *count);

/* Says on standard error, if it is a terminal, how many moves are done. The last call erases it. */
void show_progress(size_t done, size_t total);

/* story.c. Each move with the position after it or, if `brief`, the sentences alone. */
void tell_game(const replay *game, bool brief);

/* players.c */

/* What the story calls a seat. */
phrase name_of(const replay *game, int seat);

/* Says who sat where and how many moves were random, if the record does. */
void introduce_players(const replay *game);

/* Tells who forfeited once so many moves had been played. False if nobody did. */
bool tell_forfeits(const replay *game, size_t moves, int margin);

/* mistakes.c */

/* What was better than a mistake, and why. `before` is the position that it was played in. */
phrase better_move(const replay *game, const games_state *before, const reviewed_move *mistake);

/* The moves that cost the most, and each player's biggest mistake. */
void list_mistakes(const replay *game);

/* views.c. The last position as JSON or, if `each`, every one with the events that led to it. */
void print_views(const replay *game, bool each);

#endif
