/* The routes by which the host hands out links, takes a seat, or changes how people play. */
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

static bool has_sat_at(const seating *plan, int seat)
{
    for (const notice *told = plan->log.items; told < plan->log.items + plan->log.count; told++)
        if (told->kind == NOTICE_HOST_SAT && strcmp(told->name, plan->seats[seat].name) == 0)
            return true;
    return false;
}

response post_sit(const visit *call)
{
    seating plan = call->table->plan;
    int seat = 0;
    refusal reason = check_has_links(call);
    if (reason == ACCEPTED)
        reason = read_persons_seat(call, &seat);
    if (reason == ACCEPTED && has_sat_at(&plan, seat))
        return respond_json(200, seat_json(&plan, seat));
    if (reason == ACCEPTED)
        reason = tell_everyone(call, &plan, NOTICE_HOST_SAT, seat);
    return reason == ACCEPTED ? change_to(call, &plan, seat_json(&plan, seat))
                              : refuse(call->asked, reason);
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
