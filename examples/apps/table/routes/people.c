/* The routes by which people let a bot play, say that they are there, and set the bots' pace. */
#include "routes.h"

#include "reseat.h"
#include "shared/flags/options.h"
#include "table/seating/seating_json.h"
#include "table/tables/bots.h"

static refusal check_hand_over(const visit *call, int seat, bool to_bot)
{
    const table *self = call->table;
    if (!self->plan.seats[seat].is_persons)
        return NOT_YOUR_SEAT;
    if (seating_owns(&self->plan, call->holder, seat))
        return ACCEPTED;
    if (!to_bot)
        return NOT_YOUR_SEAT;
    return is_absent(self, seat) ? ACCEPTED : NOT_AWAY;
}

response post_seat(const visit *call)
{
    seating plan = call->table->plan;
    uint64_t seat;
    if (!parse_number(call->operand, 0, (uint64_t)plan.count - 1, &seat))
        return refuse(call->asked, NOT_FOUND);
    const json_t *bot = json_object_get(call->body, "bot");
    if (!json_is_string(bot) && !json_is_null(bot))
        return refuse(call->asked, BAD_HAND_OVER);
    games_error error = {0};
    char *spec = plan.seats[seat].bot;
    spec[0] = '\0';
    plan.seats[seat].fault = BOT_OK;
    refusal reason = check_hand_over(call, (int)seat, is_given(bot));
    if (reason == ACCEPTED && is_given(bot))
        reason = read_bot(spec, bot, &error);
    if (reason == ACCEPTED)
        reason = bots_check_speed(spec, table_state(call->table));
    if (reason != ACCEPTED)
        return refuse_either(call->asked, reason, &error);
    if (is_given(bot) != seating_is_bot(&call->table->plan, (int)seat))
        tell_everyone(call, &plan, is_given(bot) ? NOTICE_HANDED_OVER : NOTICE_TAKEN_BACK,
                      (int)seat);
    if (!is_given(bot))
        presence_arrive(call->table, (int)seat);
    return change_to(call, &plan,
                     json_pack("{siso}", "seat", (int)seat, "bot", text_or_null(spec)));
}

/* Whether the request speaks for a seat, and for the one that it names. */
static refusal check_speaker(const visit *call)
{
    const seating *plan = &call->table->plan;
    const char *named = call->asked->query.seat;
    if (named != NULL) {
        uint64_t seat;
        if (!parse_number(named, 0, UINT64_MAX, &seat))
            return BAD_PARAMETER;
        return seat < (uint64_t)plan->count && (call->seats >> seat & 1) ? ACCEPTED : NOT_YOUR_SEAT;
    }
    if (call->seats != 0)
        return ACCEPTED;
    for (int seat = 0; seat < plan->count; seat++)
        if (seating_controls(plan, call->holder, seat))
            return NO_SEAT_NAMED;
    return NOT_YOUR_SEAT;
}

response post_ready(const visit *call)
{
    table *self = call->table;
    const json_t *ready = json_object_get(call->body, "ready");
    if (!json_is_boolean(ready))
        return refuse(call->asked, BAD_SWITCH);
    refusal reason = check_speaker(call);
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);
    /* Once the game is under way, nobody can hold it up again. */
    bool reading =
        json_is_false(ready) && table_position(self) == 0 && deals_roles(table_state(self));
    seating plan = self->plan;
    bool changed = false;
    for (int seat = 0; seat < plan.count; seat++) {
        if ((call->seats >> seat & 1) && (reading || json_is_true(ready))) {
            changed |= plan.seats[seat].reading != reading;
            plan.seats[seat].reading = reading;
        }
    }
    return changed ? change_to(call, &plan, json_object()) : respond_json(200, json_object());
}

/* Any POST is a sign of life. This one does nothing else. */
response post_touch(const visit *call)
{
    return respond_json(200,
                        json_pack("{sI}", "again", (json_int_t)call->hall->limits.away_ms / 2));
}

response post_pace(const visit *call)
{
    seating plan = call->table->plan;
    refusal reason = read_pace(&plan.pace_ms, json_object_get(call->body, "pace"));
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);
    return change_to(call, &plan, json_pack("{si}", "pace", plan.pace_ms));
}

response post_skip(const visit *call)
{
    table *self = call->table;
    if (!bots_are_alone(self) && !table_is_over(self))
        return refuse(call->asked, PEOPLE_PLAYING);
    self->skipping = true;
    pthread_cond_broadcast(&self->changed);
    return respond_json(200, json_object());
}
