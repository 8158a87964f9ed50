/* The routes of a table without an invitation: its links, who opens them, and how people play. */
#include "routes.h"

#include "reseat.h"
#include "table/seating/seating_json.h"

#include <string.h>

response get_links(const visit *call)
{
    const seating *plan = &call->table->plan;
    return respond_json(200, plan->company == BY_INVITATION ? seating_tokens_json(plan)
                                                            : seating_all_tokens_json(plan));
}

static refusal check_has_links(const visit *call)
{
    return call->table->plan.company == BY_INVITATION ? INVITATION_ONLY : check_is_latest(call);
}

static notice_kind how_seat_is_entered(const visit *call, int seat)
{
    if (call->holder == HOST)
        return NOTICE_HOST_SAT;
    return call->table->plan.seats[seat].key[0] == '\0' ? NOTICE_OPENED : NOTICE_OPENED_AGAIN;
}

/* The host has every link, so the log tells of each browser that comes to a seat. */
response post_sit(const visit *call)
{
    seating plan = call->table->plan;
    char key[TOKEN_LENGTH + 1];
    int seat = call->holder;
    refusal reason = check_has_links(call);
    if (reason == ACCEPTED && call->holder == HOST)
        reason = read_persons_seat(call, &seat);
    if (reason == ACCEPTED)
        reason = read_required_key(call, key);
    if (reason == ACCEPTED && same_token(key, plan.seats[seat].key))
        return respond_json(200, seat_json(&plan, seat));
    if (reason == ACCEPTED)
        reason = tell_everyone(call, &plan, how_seat_is_entered(call, seat), seat);
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);
    memcpy(plan.seats[seat].key, key, sizeof key);
    return change_to(call, &plan, seat_json(&plan, seat));
}

response post_company(const visit *call)
{
    seating plan = call->table->plan;
    company how = company_named(json_object_get(call->body, "company"));
    refusal reason = how == BY_LINKS || how == ON_ONE_DEVICE ? check_has_links(call) : BAD_COMPANY;
    if (reason == ACCEPTED && how == plan.company)
        return respond_json(200, json_object());
    if (reason == ACCEPTED)
        reason = tell_everyone(call, &plan, how == BY_LINKS ? NOTICE_LINKS : NOTICE_SHARED,
                               GAMES_NOBODY);
    plan.company = how;
    return reason == ACCEPTED ? change_to(call, &plan, json_object()) : refuse(call->asked, reason);
}
