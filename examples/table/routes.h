/* The API's handlers, one for each route of docs/table-api.md. */
#ifndef TABLE_ROUTES_H
#define TABLE_ROUTES_H

#include "api.h"

typedef struct visit {
    hall *hall;
    const request *asked;
    const json_t *body; /* An object, for a POST. */

    /* For a route about a table: that table, entered, and who holds the request's token. */
    table *table;
    int holder;
} visit;

response get_catalog(const visit *call);
response post_table(const visit *call);
response get_table(const visit *call);
response post_move(const visit *call);
response get_hint(const visit *call);
response get_placements(const visit *call);
response post_rematch(const visit *call);
response get_record(const visit *call);

#endif
