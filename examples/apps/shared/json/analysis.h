/* The moves of one game, judged one after another. It keeps no pointer into the record. */
#ifndef SHARED_JSON_ANALYSIS_H
#define SHARED_JSON_ANALYSIS_H

#include "shared/advice/review.h"
#include "words.h"

enum { MAX_JUDGED_MOVES = 3000 };

typedef struct analysis {
    size_t total; /* The moves to judge: MAX_JUDGED_MOVES at most. */
    int players;
    seat_names names;
    own_moves own;
    games_action *actions;
    games_state *state; /* Before the next move to judge. NULL once there is none. */
    reviewed_move *moves;
    char **remarks; /* For each mistake, its words as a JSON object by language. */
} analysis;

size_t moves_to_judge(const games_record *record);

/* False if memory runs out. It must be ended either way. */
bool analysis_begin(analysis *self, const games_record *record, seat_names names);
void analysis_end(analysis *self);

/* Judges the move at `index`, which must be the next. A failure changes nothing. */
games_status analysis_judge(analysis *self, advisers *bots, size_t index);

/* The fields that docs/table-api.md lists, for the first `judged` moves less the `skipped` ones.
 * Another thread may be judging a later move. A new reference, or NULL if memory runs out. */
json_t *analysis_json(const analysis *self, size_t judged, size_t skipped, const char *lang);

#endif
