#include "presence.h"

void presence_begin(table *self, seat_set seats)
{
    for (int seat = 0; seat < self->plan.count; seat++)
        self->ears[seat].requests += seats >> seat & 1;
}

void presence_end(table *self, seat_set seats)
{
    for (int seat = 0; seat < self->plan.count; seat++) {
        if (seats >> seat & 1) {
            self->ears[seat].requests--;
            self->ears[seat].heard_at = now_ms();
        }
    }
}

bool is_silent(const table *self, int seat)
{
    int64_t patience = (int64_t)self->hall->limits.away_seconds * 1000;
    return self->ears[seat].requests == 0 && now_ms() - self->ears[seat].heard_at >= patience;
}

bool is_away(const table *self, int seat)
{
    return !seating_is_bot(&self->plan, seat) && is_silent(self, seat);
}

unsigned presence_code(const table *self)
{
    unsigned code = (unsigned)self->stalled << 1 | table_awaits_author(self);
    for (int seat = 0; seat < self->plan.count; seat++)
        code = code << 1 | is_away(self, seat);
    return code;
}
