/* Records, views and moves as whole strings. */
#ifndef SHARED_INPUTS_RECORDS_H
#define SHARED_INPUTS_RECORDS_H

#include "shared/text/phrase.h"

#include <games/games.h>

/* Each gives a string that the caller frees, or NULL if memory runs out. */
char *record_as_text(const games_record *record);
char *view_as_json(const games_state *state, int viewer);
char *view_as_text(const games_state *state, int viewer, const games_voice *voice);
char *events_as_json(const games_events *events, size_t first, int viewer);
char *beliefs_as_json(games_bot *bot, const games_state *state, int viewer, uint64_t seed);

phrase move_name(const games_state *state, games_action action);

/* Whether a record was refused because its game is not loaded, or has another version. */
bool lacks_its_game(const char *text, const games_error *error);

/* The record in a file, or an exit with the line and the cause. `reader` is the program to name if
 * it needs a `--game`. If `text` is not NULL it gets the file's text, which the caller frees. */
games_record *load_record(const char *path, const char *reader, char **text);

#endif
