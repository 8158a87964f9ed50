#include "variety.h"

#include "shared/system/seed.h"

#include <inttypes.h>

void variety_add(variety *self, const result *game)
{
    if (game->fingerprint == 0 || has_forfeit(game)) {
        if (game->fingerprint == 0 || self->which == NULL)
            self->which = game->fingerprint == 0 ? " with a fingerprint and no forfeit"
                                                 : " without a forfeit";
        return;
    }
    self->games++;
    self->has_openings = game->opening > 0;
    if (self->distinct == MOST_DISTINCT)
        return;
    uint64_t seats;
    _Static_assert(sizeof game->bots == sizeof seats, "a seating is one number");
    memcpy(&seats, game->bots, sizeof seats);
    uint64_t key = derived_seed(game->fingerprint, seats) | UINT64_C(1) << 63;
    size_t slot = key % VARIETY_SLOTS;
    while (self->seen[slot] != 0 && self->seen[slot] != key)
        slot = (slot + 1) % VARIETY_SLOTS;
    self->distinct += self->seen[slot] == 0;
    self->seen[slot] = key;
}

bool few_differed(const variety *self)
{
    return self->distinct < MOST_DISTINCT && 2 * self->distinct <= self->games;
}

phrase variety_text(const variety *self)
{
    if (self->games < 2)
        return (phrase){""};
    bool is_full = self->distinct == MOST_DISTINCT;
    bool are_few = few_differed(self);
    phrase text = phrase_of("%s%" PRIu64 " of the %" PRIu64 " games%s differed",
                            is_full   ? "At least "
                            : are_few ? "Only "
                                      : "",
                            self->distinct, self->games, self->which != NULL ? self->which : "");
    if (are_few)
        append(&text, ", and the intervals count each repeat as new evidence. %s",
               self->has_openings ? "A larger --openings gives more variety."
                                  : "--openings N starts each game from N random moves.");
    return text;
}
