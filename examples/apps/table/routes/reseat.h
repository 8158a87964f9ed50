/* What the routes that change a seating share. Each edits a copy, and then saves it. */
#ifndef TABLE_ROUTES_RESEAT_H
#define TABLE_ROUTES_RESEAT_H

#include "routes.h"

/* Reads the body's `seat`, which must be a person's. */
refusal read_persons_seat(const visit *call, int *seat);

/* Reads the body's `key`, which tells a retry from a new request. */
refusal read_required_key(const visit *call, char key[TOKEN_LENGTH + 1]);

/* Who has a seat changes at the latest rematch alone: see holder.h. */
refusal check_is_latest(const visit *call);

/* Adds to the log that the token's holder does this, to a seat or to GAMES_NOBODY. */
refusal tell_everyone(const visit *call, seating *plan, notice_kind kind, int seat);

/* Answers with `answer`, which it takes over, once the new seating is on disk. */
response change_to(const visit *call, const seating *plan, json_t *answer);

/* A seat and its token, as a new reference. */
json_t *seat_json(const seating *plan, int seat);

#endif
