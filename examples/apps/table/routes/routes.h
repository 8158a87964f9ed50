/* The API's handlers, one for each route of docs/table-api.md. */
#ifndef TABLE_ROUTES_ROUTES_H
#define TABLE_ROUTES_ROUTES_H

#include "shared/json/fields.h"
#include "table/common/message.h"
#include "table/tables/hall.h"
#include "table/tables/presence.h"

typedef struct visit {
    hall *hall;
    const request *asked;
    const json_t *body;  /* An object, for a POST of JSON. */
    const char *operand; /* What follows a path that ends in a slash. */

    /* For a route about a table: that table, entered, and who holds the request's token. */
    table *table;
    const char *token;
    int holder;
    seat_set seats; /* Those that the request speaks for. */
} visit;

response get_catalog(const visit *call);
response post_table(const visit *call);
response post_spec(const visit *call);
response get_table(const visit *call);
response get_summary(const visit *call);
response post_move(const visit *call);
response post_draft(const visit *call);
response get_hint(const visit *call);
response get_placements(const visit *call);
response post_rematch(const visit *call);
response post_writing(const visit *call);
response get_record(const visit *call);
response get_review(const visit *call);
response get_chances(const visit *call);
response post_record(const visit *call);
response post_seat(const visit *call);
response post_claim(const visit *call);
response post_free(const visit *call);
response post_request(const visit *call);
response post_agreement(const visit *call);
response post_touch(const visit *call);
response post_ready(const visit *call);
response post_pace(const visit *call);
response post_skip(const visit *call);
response get_links(const visit *call);
response post_sit(const visit *call);
response post_company(const visit *call);
response get_addresses(const visit *call);
response post_qr(const visit *call);

/* What the routes for the seat to move share. */
bool has_the_turn(const visit *call);
response refuse_turn(const visit *call);

/* hint_find(), for a token that still has the seat afterwards, and with a notice to the others. */
json_t *take_hint(const visit *call, const games_state *state, size_t position, refusal *cause);

/* Whether somebody with the invitation may ask for the seat. */
bool is_recoverable(const table *self, int seat);

/* The names of moves that finish a battleship fleet, as a new reference. NULL with the cause. */
json_t *random_placements(const games_state *state, games_error *error);

#endif
