/* The routes by which somebody with the invitation gets a lost seat back, if a player agrees. */
#include "routes.h"

#include "reseat.h"
#include "shared/system/seed.h"
#include "table/tables/holder.h"

#include <string.h>

bool is_recoverable(const table *self, int seat)
{
    return self->plan.company == BY_INVITATION && self->plan.seats[seat].token[0] != '\0' &&
           is_absent(self, seat);
}

/* Four digits, and never those of the request that it replaces. */
static int number_after(int last)
{
    enum { LEAST = 1000, NUMBERS = 9000 };
    int number = LEAST + (int)(secure_seed() % (NUMBERS - 1));
    return number + (number == last);
}

static json_t *request_json(const seat_request *asked)
{
    return json_pack("{si}", "number", asked->number);
}

static response open_request(const visit *call, seating *plan, int seat, const char *key)
{
    /* Whoever has a number only wants to know what came of it. */
    if (is_given(json_object_get(call->body, "number")))
        return refuse(call->asked, NOT_AGREED);
    if (!is_recoverable(call->table, seat))
        return refuse(call->asked, NOT_AWAY);
    seat_request *asked = &plan->seats[seat].request;
    asked->number = number_after(asked->number);
    memcpy(asked->key, key, sizeof asked->key);
    return change_to(call, plan, request_json(asked));
}

response post_request(const visit *call)
{
    char key[TOKEN_LENGTH + 1];
    int seat = 0;
    seating plan;
    refusal reason = read_required_key(call, key);
    if (reason == ACCEPTED)
        reason = read_persons_seat(call, &seat);
    if (reason == ACCEPTED)
        reason = latest_seating(call->table, &plan);
    if (reason == ACCEPTED && seating_seat_of_key(&plan, key) == seat)
        return respond_json(200, seat_json(&plan, seat));
    if (reason == ACCEPTED)
        reason = check_is_latest(call);
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);

    seat_request *asked = &plan.seats[seat].request;
    bool waits = same_token(key, asked->key);
    if (!json_is_true(json_object_get(call->body, "withdraw")))
        return waits ? respond_json(200, request_json(asked))
                     : open_request(call, &plan, seat, key);
    if (!waits)
        return respond_json(200, json_object());
    *asked = (seat_request){0};
    return change_to(call, &plan, json_object());
}

static bool has_other_sitter(const seating *plan, int seat)
{
    for (int other = 0; other < plan->count; other++)
        if (other != seat && plan->seats[other].token[0] != '\0')
            return true;
    return false;
}

static refusal check_agreement(const visit *call, int seat)
{
    const seating *plan = &call->table->plan;
    const json_t *number = json_object_get(call->body, "number");
    const json_t *agree = json_object_get(call->body, "agree");
    if (!json_is_integer(number) || !json_is_boolean(agree))
        return BAD_AGREEMENT;
    if (plan->seats[seat].request.number == 0 ||
        plan->seats[seat].request.number != json_integer_value(number))
        return NO_SUCH_REQUEST;
    /* The host has the invitation too, and so could be the one who asks. */
    if (call->holder == HOST && has_other_sitter(plan, seat))
        return PLAYERS_DECIDE;
    /* A person who has come back decides for themselves. */
    if (json_is_true(agree) && call->holder != seat && !is_recoverable(call->table, seat))
        return NOT_AWAY;
    return check_is_latest(call);
}

response post_agreement(const visit *call)
{
    seating plan = call->table->plan;
    bool agrees = json_is_true(json_object_get(call->body, "agree"));
    int seat = 0;
    refusal reason = read_persons_seat(call, &seat);
    if (reason == ACCEPTED)
        reason = check_agreement(call, seat);
    if (reason == ACCEPTED && agrees)
        reason = tell_everyone(call, &plan, NOTICE_RECOVERED, seat);
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);
    const seat_request asked = plan.seats[seat].request;
    plan.seats[seat].request = (seat_request){0};
    if (agrees) {
        seating_withdraw_token(&plan, seat, false);
        seating_give_seat(&plan, seat, asked.key);
    }
    response answer = change_to(call, &plan, json_object());
    if (agrees && answer.status == 200)
        presence_arrive(call->table, seat);
    return answer;
}
