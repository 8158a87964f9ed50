/* The API's handlers, one for each route. */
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

/* The routes of the manual. Besides the parameters that it gives, the page sends:
 * - `shared=1`: the host listens, or is ready, for every seat that it controls;
 * - with `after`, a shorter `wait` in seconds, and the `presence` last seen, so that no change is
 *   missed between two requests;
 * - in the body that makes an invitation with a `key`, `sit`: the creator's seat, whose `token`
 *   comes in the answer;
 * - in a draft, `vary`: the step whose `alternatives` are wanted, while the others stay. */
response get_catalog(const visit *call);
response post_table(const visit *call);
response get_table(const visit *call);
response get_summary(const visit *call);
response post_move(const visit *call);
response post_draft(const visit *call);
response get_hint(const visit *call);
response get_placements(const visit *call);
response post_claim(const visit *call);
response post_seat(const visit *call);
response post_ready(const visit *call);
response post_pace(const visit *call);
response post_skip(const visit *call);
response post_rematch(const visit *call);
response get_review(const visit *call);
response get_record(const visit *call);

/* The others are for the page alone. */

/* How many `players` a `spec` has, and its `refused_bots`. */
response post_spec(const visit *call);

/* Opens the record that is the body, of type application/octet-stream. It answers the `id` and the
 * spectators' `token` of a table in memory alone, which can be reviewed even if it is not over. */
response post_record(const visit *call);

/* Starts or continues judging a game, with the seeds of `games-replay --evaluate`, and answers at
 * once with the moves that are judged from `position` on. */
response get_chances(const visit *call);

/* With the invitation, asks for a recoverable `seat`, with a `key`, in place of any earlier
 * request. It answers a `number`, and once a player has agreed, the `token`. With `number` it only
 * asks for the outcome, and with `withdraw` it cancels. */
response post_request(const visit *call);

/* A player's `agree`, true or false, to the request with this `seat` and `number`. If the seat's
 * person is back, only they can agree. The host decides only if no other seat is claimed. */
response post_agreement(const visit *call);

/* Frees the freeable `seat` of this `name`: one's own, any for the host, or one that is away. */
response post_free(const visit *call);

/* Says that the person is there. The answer's `again` is the milliseconds until the next. */
response post_touch(const visit *call);

/* The tokens that the host was given, whoever plays now. */
response get_links(const visit *call);

/* Without an invitation, tells the log that the host takes a `seat`, or that a seat's link is
 * opened in a new browser. A retry has the same `key`. */
response post_sit(const visit *call);

/* Without an invitation, the host changes `company`, and the log is told. */
response post_company(const visit *call);

/* The `addresses` at which other devices can reach the server, or `why_none`. */
response get_addresses(const visit *call);

/* The QR code of a `text` of up to 512 bytes, as `rows` of 0 and 1. */
response post_qr(const visit *call);

/* Says that the host is typing the rematch's secret. For three times `--away`, the table has
 * `awaits_author`, and another's rematch is refused. */
response post_writing(const visit *call);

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
