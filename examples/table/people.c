/* The routes by which people come and go, and set the bots' pace. */
#include "routes.h"

#include "bots.h"
#include "console/fold.h"
#include "console/options.h"
#include "deal.h"
#include "presence.h"
#include "seating_json.h"

#include <string.h>

/* Answers with `answer`, which it takes over, once the new seating is on disk. */
static response change_to(const visit *call, const seating *plan, json_t *answer)
{
    refusal reason =
        answer != NULL ? table_reseat(call->table, &call->hall->disk, *plan) : NO_MEMORY;
    if (reason == ACCEPTED)
        return respond_json(200, answer);
    json_decref(answer);
    return refuse(call->asked, reason);
}

static refusal check_hand_over(const visit *call, int seat, bool to_bot)
{
    const table *self = call->table;
    if (!self->plan.seats[seat].is_persons)
        return NOT_YOUR_SEAT;
    if (call->holder == seat)
        return ACCEPTED;
    if (!to_bot)
        return NOT_YOUR_SEAT;
    return is_silent(self, seat) ? ACCEPTED : NOT_AWAY;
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
    if (reason != ACCEPTED)
        return refuse_either(call->asked, reason, &error);
    return change_to(call, &plan,
                     json_pack("{siso}", "seat", (int)seat, "bot", text_or_null(spec)));
}

/* A latecomer takes over from the bot that was standing in, if no other seat is left. */
static int next_free_seat(const seating *plan)
{
    int found = GAMES_NOBODY;
    for (int seat = plan->count - 1; seat >= 0; seat--)
        if (seating_is_free(plan, seat) &&
            (found == GAMES_NOBODY || !seating_is_bot(plan, seat) || seating_is_bot(plan, found)))
            found = seat;
    /* Its tokens have been copied to the rematch, so a new one would be of no use there. */
    return plan->rematch[0] == '\0' ? found : GAMES_NOBODY;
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

response post_claim(const visit *call)
{
    table *self = call->table;
    const seating before = self->plan;
    seating plan = before;
    int seat = next_free_seat(&plan);
    if (seat == GAMES_NOBODY)
        return refuse(call->asked, NO_SEAT_LEFT);
    games_error error = {0};
    refusal reason = give_name(&plan, seat, json_object_get(call->body, "name"), &error);
    if (reason != ACCEPTED)
        return refuse_either(call->asked, reason, &error);
    plan.seats[seat].bot[0] = '\0';
    plan.seats[seat].fault = BOT_OK;
    new_secret(plan.seats[seat].token, TOKEN_LENGTH);
    response answer =
        change_to(call, &plan, json_pack("{siss}", "seat", seat, "token", plan.seats[seat].token));
    if (!seating_is_free(&self->plan, seat)) {
        self->ears[seat].heard_at = now_ms();
        deal_rename(self, &call->hall->disk, &before);
    }
    return answer;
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
