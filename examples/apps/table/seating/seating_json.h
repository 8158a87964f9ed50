/* A seating as JSON: read from a request, and kept in a file. */
#ifndef TABLE_SEATING_SEATING_JSON_H
#define TABLE_SEATING_SEATING_JSON_H

#include "seating.h"

/* Each of these leaves `error` alone, unless it is the library that refuses a name or a bot. */

/* Reads `seats`, `pace`, `invite`, `company`, `briefing` and `key`. */
refusal seating_read(seating *plan, const json_t *from, games_error *error);
refusal read_name(char name[GAMES_MAX_NAME + 1], const json_t *from, games_error *error);
refusal read_bot(char spec[GAMES_MAX_NAME + 1], const json_t *from, games_error *error);

refusal read_pace(int *pace_ms, const json_t *from);

/* Reads an object's `key`, or leaves all zeros if it has none. */
refusal read_key(char key[TOKEN_LENGTH + 1], const json_t *object);

/* A company by its name, or UNSPECIFIED; and back, as a new reference. */
company company_named(const json_t *name);
json_t *company_json(company how);

/* The whole of it, as the text of a file, which the caller frees; and back. */
char *seating_text(const seating *plan);
bool seating_parse(seating *plan, const char *text, size_t size);

#endif
