/* The routes that give a free seat to whoever has the invitation, and free it again. */
#include "routes.h"

#include "reseat.h"
#include "shared/flags/options.h"
#include "shared/text/fold.h"
#include "table/seating/seating_json.h"
#include "table/tables/deal.h"
#include "table/tables/holder.h"

#include <string.h>

/* A latecomer takes over from the bot that was standing in, if no other seat is left. */
static int next_free_seat(const seating *plan)
{
    int found = GAMES_NOBODY;
    for (int seat = plan->count - 1; seat >= 0; seat--)
        if (seating_is_free(plan, seat) &&
            (found == GAMES_NOBODY || !seating_is_bot(plan, seat) || seating_is_bot(plan, found)))
            found = seat;
    return found;
}

static bool is_same_name(const char *a, const char *b)
{
    return strcmp(a, b) == 0 || is_one_of(a, fold(b).text);
}

static refusal give_name(seating *plan, int seat, const json_t *from, games_error *error)
{
    const char *text = json_string_value(from);
    if (text == NULL || text[strspn(text, " \t\r\n")] == '\0')
        return BAD_CLAIM;
    const chair unclaimed = plan->seats[seat];
    refusal reason = read_name(plan->seats[seat].name, from, error);
    for (int other = 0; reason == ACCEPTED && other < plan->count; other++) {
        if (other == seat || !is_same_name(text, plan->seats[other].name))
            continue;
        if (!seating_is_free(plan, other))
            return NAME_TAKEN;
        /* The host had expected this person there. */
        memcpy(plan->seats[other].name, unclaimed.name, sizeof unclaimed.name);
    }
    return reason;
}

static response take_free_seat(const visit *call, seating *plan, const char *key)
{
    table *self = call->table;
    int seat = next_free_seat(plan);
    if (seat == GAMES_NOBODY || table_is_over(self))
        return refuse(call->asked, seat == GAMES_NOBODY ? NO_SEAT_LEFT : TOO_LATE_TO_SIT);
    games_error error = {0};
    refusal reason = give_name(plan, seat, json_object_get(call->body, "name"), &error);
    if (reason != ACCEPTED)
        return refuse_either(call->asked, reason, &error);
    chair *taken = &plan->seats[seat];
    taken->bot[0] = '\0';
    taken->fault = BOT_OK;
    taken->since = table_position(self);
    seating_give_seat(plan, seat, key);
    tell_everyone(call, plan, NOTICE_JOINED, seat);
    const seating before = self->plan;
    response answer = change_to(call, plan, seat_json(plan, seat));
    if (!seating_is_free(&self->plan, seat)) {
        presence_arrive(self, seat);
        deal_rename(self, &call->hall->disk, &before);
    }
    return answer;
}

response post_claim(const visit *call)
{
    char key[TOKEN_LENGTH + 1];
    seating plan;
    refusal reason = read_key(key, call->body);
    if (reason == ACCEPTED)
        reason = latest_seating(call->table, &plan);
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);
    int seat = seating_seat_of_key(&plan, key);
    /* A table with a rematch is over, so no seat is taken from a seating that is not its own. */
    return seat != GAMES_NOBODY ? respond_json(200, seat_json(&plan, seat))
                                : take_free_seat(call, &plan, key);
}

static refusal check_freeing(const visit *call, int seat)
{
    const table *self = call->table;
    const char *name = json_string_value(json_object_get(call->body, "name"));
    /* A request that comes late must not turn out the seat's next person. */
    if (name == NULL || strcmp(name, self->plan.seats[seat].name) != 0)
        return OTHER_SITTER;
    if (!table_can_free(self, seat))
        return SEAT_IN_PLAY;
    bool allowed = call->holder == seat || call->holder == HOST || is_absent(self, seat);
    return allowed ? ACCEPTED : NOT_AWAY;
}

response post_free(const visit *call)
{
    table *self = call->table;
    int seat = 0;
    refusal reason = read_persons_seat(call, &seat);
    if (reason == ACCEPTED && seating_is_free(&self->plan, seat))
        return respond_json(200, json_object());
    seating plan = self->plan;
    if (reason == ACCEPTED)
        reason = check_freeing(call, seat);
    if (reason == ACCEPTED)
        reason = tell_everyone(call, &plan, NOTICE_FREED, seat);
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);
    seating_withdraw_token(&plan, seat, true);
    plan.seats[seat].name[0] = '\0';
    plan.seats[seat].reading =
        plan.briefing && table_position(self) == 0 && deals_roles(table_state(self));
    const seating before = self->plan;
    response answer = change_to(call, &plan, json_object());
    if (seating_is_free(&self->plan, seat))
        deal_rename(self, &call->hall->disk, &before);
    return answer;
}
