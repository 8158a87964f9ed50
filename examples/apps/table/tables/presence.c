#include "presence.h"

void presence_begin(table *self, seat_set seats)
{
    for (int seat = 0; seat < self->plan.count; seat++)
        self->presence[seat].requests += seats >> seat & 1;
}

void presence_end(table *self, seat_set seats)
{
    for (int seat = 0; seat < self->plan.count; seat++) {
        if (seats >> seat & 1) {
            self->presence[seat].requests--;
            self->presence[seat].heard_at = now_ms();
        }
    }
}

void presence_touch(table *self, seat_set seats)
{
    for (int seat = 0; seat < self->plan.count; seat++)
        if (seats >> seat & 1)
            self->presence[seat].touched_at = now_ms();
}

void presence_arrive(table *self, int seat)
{
    self->presence[seat].heard_at = self->presence[seat].touched_at = now_ms();
}

/* The bots wait for whoever has yet to read their role. */
static bool holds_up_the_game(const table *self, int seat)
{
    int mover = table_to_move(self);
    return seat == mover || (self->plan.seats[seat].reading && seating_is_bot(&self->plan, mover));
}

int64_t time_to_think_ms(const table *self)
{
    return 3 * self->hall->limits.away_ms;
}

bool is_absent(const table *self, int seat)
{
    const seat_presence *own = &self->presence[seat];
    int64_t now = now_ms();
    if (own->requests == 0 && now - own->heard_at >= self->hall->limits.away_ms)
        return true;
    if (now - own->touched_at < time_to_think_ms(self))
        return false;
    return seating_is_bot(&self->plan, seat) ||
           (holds_up_the_game(self, seat) && now - self->moved_at >= time_to_think_ms(self));
}

bool is_away(const table *self, int seat)
{
    return !self->is_file && !seating_is_bot(&self->plan, seat) && is_absent(self, seat);
}

unsigned presence_code(const table *self)
{
    unsigned code = (unsigned)self->stalled << 1 | table_awaits_author(self);
    for (int seat = 0; seat < self->plan.count; seat++)
        code = code << 1 | (self->plan.seats[seat].is_persons && is_absent(self, seat));
    return code;
}
