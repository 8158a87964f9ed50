#include "holder.h"

#include <string.h>

refusal latest_seating(const table *self, seating *latest)
{
    *latest = self->plan;
    /* A seating is replaced on disk first, and whole, so reading it needs no other table's lock.
     * The count ends a circle in damaged files. */
    for (size_t hops = 0; latest->rematch[0] != '\0' && hops < self->hall->limits.max_tables;
         hops++) {
        seating next;
        refusal reason = store_load_seating(&self->hall->disk, latest->rematch, &next);
        if (reason == STORAGE_FAILED)
            return reason;
        if (reason != ACCEPTED || !same_token(next.host_token, latest->host_token) ||
            next.count != latest->count)
            break;
        *latest = next;
    }
    return ACCEPTED;
}

static refusal look_up(const seating *plan, const char *token, int *holder)
{
    *holder = seating_holder(plan, token);
    if (*holder != STRANGER)
        return ACCEPTED;
    for (const former_token *each = plan->former; each < plan->former + MAX_FORMER_TOKENS; each++)
        if (same_token(token, each->token))
            return each->freed ? SEAT_FREED : SEAT_RECOVERED;
    return BAD_TOKEN;
}

refusal find_holder(const table *self, const char *token, int *holder)
{
    if (self->plan.company != BY_INVITATION || self->plan.rematch[0] == '\0')
        return look_up(&self->plan, token, holder);
    seating latest;
    refusal reason = latest_seating(self, &latest);
    return reason == ACCEPTED ? look_up(&latest, token, holder) : reason;
}
