/* Who sits at a table, and the tokens that let them in: all that its record does not say. */
#ifndef TABLE_SEATING_H
#define TABLE_SEATING_H

#include "console/bot_process.h"
#include "refusal.h"
#include "secret.h"
#include "settings.h"

#include <games/core.h>
#include <jansson.h>

typedef struct chair {
    char name[GAMES_MAX_NAME + 1];
    char bot[GAMES_MAX_NAME + 1]; /* Empty while a person plays. */
    char token[TOKEN_LENGTH + 1]; /* All zeros for a bot's own seat, and until a seat is claimed. */
    bool is_persons;              /* Even while a bot stands in. */
    bool reading;                 /* The person has yet to read their role. */
    bot_fault fault;              /* Why `normal` plays in place of a program. */
} chair;

typedef struct seating {
    int count;
    chair seats[MAX_TABLE_SEATS];
    int pace_ms;
    bool invite;
    bool briefing;  /* Whether each game starts with everybody reading. */
    uint64_t seed;  /* Of the deal. Only a table with an invitation keeps it on disk. */
    size_t changes; /* To the seats and the pace, since the deal. */
    char host_token[TOKEN_LENGTH + 1];
    char spectator_token[TOKEN_LENGTH + 1];
    char invitation_token[TOKEN_LENGTH + 1];
    char rematch[ID_LENGTH + 1]; /* Empty until there is one. */
} seating;

/* Who holds a token: a seat, from 0, or one of these. */
enum { SPECTATOR = -1, HOST = -2, INVITED = -3, STRANGER = -4 };

void seating_give_tokens(seating *plan);

/* `token` has TOKEN_LENGTH digits. */
int seating_holder(const seating *plan, const char *token);

/* Whether a bot plays the seat, as its own or standing in. */
bool seating_is_bot(const seating *plan, int seat);

/* Whether the seat is a person's, and waits to be claimed. */
bool seating_is_free(const seating *plan, int seat);

bool seating_has_person(const seating *plan);

/* Whether a person who plays their own seat has yet to read their role. */
bool seating_has_reader(const seating *plan);

/* Whether a token's holder moves for the seat; and whether they see its secrets. */
bool seating_controls(const seating *plan, int holder, int seat);
bool seating_shows(const seating *plan, int holder, int seat);

/* The tokens that the host may have. A new reference, or NULL if memory runs out. */
json_t *seating_tokens_json(const seating *plan);

/* The same with every seat's token, for the disk alone. */
json_t *seating_all_tokens_json(const seating *plan);

#endif
