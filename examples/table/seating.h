/* Who sits at a table, and the tokens that let them in: all that its record does not say. */
#ifndef TABLE_SEATING_H
#define TABLE_SEATING_H

#include "refusal.h"
#include "secret.h"
#include "settings.h"

#include <games/core.h>
#include <jansson.h>

typedef struct chair {
    char name[GAMES_MAX_NAME + 1];
    char bot[GAMES_MAX_NAME + 1]; /* Empty for a person. */
    char token[TOKEN_LENGTH + 1]; /* All zeros for a bot. */
} chair;

typedef struct seating {
    int count;
    chair seats[MAX_TABLE_SEATS];
    int pace_ms;
    char host_token[TOKEN_LENGTH + 1];
    char spectator_token[TOKEN_LENGTH + 1];
    char rematch[ID_LENGTH + 1]; /* Empty until there is one. */
} seating;

/* Who holds a token: a seat, from 0, or one of these. */
enum { SPECTATOR = -1, HOST = -2, STRANGER = -3 };

/* Reads `seats` and `pace`. If it is the library that refuses a name or a bot, `error` says why. */
refusal seating_read(seating *plan, const json_t *from, games_error *error);

void seating_give_tokens(seating *plan);

/* `token` has TOKEN_LENGTH digits. */
int seating_holder(const seating *plan, const char *token);

bool seating_is_bot(const seating *plan, int seat);

/* Whether a token's holder sees the seat's hand and moves for it. */
bool seating_controls(const seating *plan, int holder, int seat);

/* New references, or NULL if memory runs out. */
json_t *seating_seats_json(const seating *plan);
json_t *seating_tokens_json(const seating *plan);

/* The whole of it, as the text of a file, which the caller frees; and back. */
char *seating_text(const seating *plan);
bool seating_parse(seating *plan, const char *text, size_t size);

#endif
