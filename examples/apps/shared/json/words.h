/* The texts of a table's game, from the library, as JSON. */
#ifndef TABLE_WORDS_WORDS_H
#define TABLE_WORDS_WORDS_H

#include "table/seating/seating.h"

#include <games/games.h>

/* Each gives the fields that docs/table-api.md lists: a new reference, or NULL if memory runs out.
 */
json_t *position_words(const seating *plan, const games_state *state, int viewer, const char *lang);
json_t *story_words(const seating *plan, const games_record *record, int viewer, size_t first_event,
                    const char *lang);
json_t *advice_words(const seating *plan, const games_state *state, games_bot *bot,
                     const games_evaluation *best, uint64_t seed, const char *lang);
json_t *catalog_words(const char *lang);

/* Adds `view`, and in Bang! the `parts` of each legal move, as with_raw_field() does. */
char *with_view(char *answer, const games_state *state, int viewer, const char *lang);

#endif
