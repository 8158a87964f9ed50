/* The steps of one choice, such as the ships of a fleet, tried on a copy of the game. */
#ifndef TABLE_ROUTES_STEPS_H
#define TABLE_ROUTES_STEPS_H

#include <games/games.h>
#include <jansson.h>

typedef struct steps {
    games_state *state;
    games_events *events;
    int seat;
    bool unfinished; /* Nothing has come of the moves yet, and the same seat has more to choose. */
} steps;

bool is_list_of_names(const json_t *moves);

/* No step yet, for the seat to move. If memory runs out, steps_take() says so. */
steps steps_begin(const games_state *state);
void steps_end(steps *self);

/* Takes the named moves. Only the last may finish the choice, and the copy is resampled first, so
 * that no outcome depends on a secret. */
games_status steps_take(steps *self, const json_t *moves);

/* The names of the moves that could stand at `index` while the other steps stay as they are. A new
 * reference, or NULL if memory runs out. steps_take() must accept `moves` from `start`. */
json_t *steps_alternatives(const games_state *start, const json_t *moves, size_t index);

#endif
