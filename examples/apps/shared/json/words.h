/* The texts of a game, from the library, as JSON. */
#ifndef SHARED_JSON_WORDS_H
#define SHARED_JSON_WORDS_H

#include <games/games.h>
#include <jansson.h>

/* A seat whose name is "" keeps the library's. */
typedef struct seat_names {
    char of[GAMES_MAX_SEATS][GAMES_MAX_NAME + 1];
} seat_names;

/* A voice that calls the seats so, which the caller frees. NULL if memory runs out. */
games_voice *voice_naming(seat_names players, const char *lang);

/* Each gives the fields that docs/table-api.md lists: a new reference, or NULL if memory runs out.
 */
json_t *position_words(seat_names players, const games_state *state, int viewer, const char *lang);
json_t *story_words(seat_names players, const games_record *record, int viewer, size_t first_event,
                    const char *lang);
json_t *advice_words(seat_names players, const games_state *state, games_bot *bot,
                     const games_evaluation *best, uint64_t seed, const char *lang);
json_t *catalog_words(const char *lang);

/* The `items` of a game from outside, which the caller frees. NULL if memory runs out. */
char *items_as_json(const games_state *state, int viewer, const char *lang);

/* Adds `view`, and in Bang! the `parts` of each legal move, as with_raw_field() does. */
char *with_view(char *answer, const games_state *state, int viewer, const char *lang);

#endif
