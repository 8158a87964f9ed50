/* Who sits at a table, and the tokens that let them in: all that its record does not say. */
#ifndef TABLE_SEATING_SEATING_H
#define TABLE_SEATING_SEATING_H

#include "notice.h"
#include "secret.h"
#include "shared/json/words.h"
#include "shared/programs/bot_process.h"
#include "table/common/refusal.h"
#include "table/common/settings.h"

#include <games/core.h>
#include <jansson.h>

/* How people play. A table that does not say is treated as one with a link each. */
typedef enum company { UNSPECIFIED, BY_INVITATION, BY_LINKS, ON_ONE_DEVICE, COMPANIES } company;

/* Somebody says that a seat is theirs, and waits for a player to agree. */
typedef struct seat_request {
    int number; /* Tells it from any other, on both screens. 0 if nobody asks. */
    char key[TOKEN_LENGTH + 1];
} seat_request;

/* A token that no longer works is kept for a while, to tell its holder why. */
typedef struct former_token {
    char token[TOKEN_LENGTH + 1];
    bool freed; /* Or else recovered. */
} former_token;

enum { MAX_FORMER_TOKENS = 16 };

typedef struct chair {
    char name[GAMES_MAX_NAME + 1];
    char bot[GAMES_MAX_NAME + 1]; /* Empty while a person plays. */
    char token[TOKEN_LENGTH + 1]; /* All zeros for a bot's own seat, and until a seat is claimed. */
    char key[TOKEN_LENGTH + 1];   /* Of the last request that took the seat, if it had one. */
    size_t since;                 /* The position at which it was claimed. */
    size_t hints_taken;
    seat_request request;
    bool is_persons; /* Even while a bot stands in. */
    bool reading;    /* The person has yet to read their role. */
    bot_fault fault; /* Why `normal` plays in place of a program. */
} chair;

typedef struct seating {
    int count;
    chair seats[GAMES_MAX_SEATS];
    int pace_ms;
    company company;
    bool briefing; /* Whether each game starts with everybody reading. */
    bool allows_hints;
    uint64_t seed;  /* Of the deal. Only a table with an invitation keeps it on disk. */
    size_t changes; /* To the seats and the pace, and hints taken, since the deal. */
    char host_token[TOKEN_LENGTH + 1];
    char spectator_token[TOKEN_LENGTH + 1];
    char invitation_token[TOKEN_LENGTH + 1];
    char rematch[ID_LENGTH + 1];            /* Empty until there is one. */
    char key[TOKEN_LENGTH + 1];             /* Of the request that made the table, if it had one. */
    former_token former[MAX_FORMER_TOKENS]; /* The latest first. */
    notices log;
    notices hint_log; /* Apart, so that hints push out no change of a seat. */
} seating;

/* Who holds a token: a seat, from 0, or one of these. */
enum { SPECTATOR = -1, HOST = -2, INVITED = -3, STRANGER = -4 };

seat_names seating_names(const seating *plan);

void seating_give_tokens(seating *plan);

/* Gives a seat a new token, which a request with the same key will be told again. */
void seating_give_seat(seating *plan, int seat, const char key[TOKEN_LENGTH + 1]);

/* Leaves a seat with no token, and no request for it. */
void seating_withdraw_token(seating *plan, int seat, bool freed);

/* The seat that was given to this key, or GAMES_NOBODY. An empty key has none. */
int seating_seat_of_key(const seating *plan, const char key[TOKEN_LENGTH + 1]);

/* `token` has TOKEN_LENGTH digits. */
int seating_holder(const seating *plan, const char *token);

/* Whether a value is the number of a person's seat. */
bool seating_is_persons(const seating *plan, const json_t *seat);

/* Whether a bot plays the seat, as its own or standing in. */
bool seating_is_bot(const seating *plan, int seat);

/* Whether the seat is a person's, and waits to be claimed. */
bool seating_is_free(const seating *plan, int seat);

bool seating_has_person(const seating *plan);

/* Whether a person who plays their own seat has yet to read their role. */
bool seating_has_reader(const seating *plan);

/* Whether a seat is a token holder's own, even while a bot stands in. */
bool seating_owns(const seating *plan, int holder, int seat);

/* Whether a token's holder moves for the seat; and whether they see its secrets. */
bool seating_controls(const seating *plan, int holder, int seat);
bool seating_shows(const seating *plan, int holder, int seat);

/* The tokens that the host may have. A new reference, or NULL if memory runs out. */
json_t *seating_tokens_json(const seating *plan);

/* The same with every seat's token, which the host of an invitation must never have. */
json_t *seating_all_tokens_json(const seating *plan);

#endif
