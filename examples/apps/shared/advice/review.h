/* The review of a record's moves. Its bots and seeds are fixed, so every program gives the same. */
#ifndef SHARED_ADVICE_REVIEW_H
#define SHARED_ADVICE_REVIEW_H

#include "adviser.h"

#include <games/games.h>

typedef struct reviewed_move {
    size_t index; /* In the record, from 0. */
    int seat;
    games_judgement judgement; /* By what that seat could see, so it is a secret of that seat. */
} reviewed_move;

/* The seed for the position before the move at `index`. */
uint64_t review_seed(size_t index);

/* Judges the move at `index`, which is `action`, in the position before it. It plays nothing, and
 * moves may be judged in any order. It fails as games_bot_judge() does. */
games_status review_move(advisers *bots, const games_state *before, size_t index,
                         games_action action, reviewed_move *out);

/* Which moves of a record its players chose: not a random opening, nor a substitute's. */
typedef struct own_moves {
    size_t first, end[GAMES_MAX_SEATS];
} own_moves;

own_moves own_moves_of(const games_record *record);

/* Makes a judged move nobody's mistake, unless it is its player's own. */
void excuse_unless_own(const own_moves *own, reviewed_move *move);

/* Why the best move was good, as games_bot_reason() writes it. */
size_t review_reason(advisers *bots, const games_state *before, const reviewed_move *move,
                     const games_voice *voice, char *buffer, size_t size);

/* Points `out` at up to `capacity` mistakes of `seat`, or of every seat for GAMES_EVERYTHING: the
 * costliest first, and the earliest of equals. Returns how many it gave. */
size_t costliest_moves(const reviewed_move *moves, size_t count, int seat,
                       const reviewed_move **out, size_t capacity);

#endif
