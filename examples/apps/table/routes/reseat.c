#include "reseat.h"

#include "table/seating/seating_json.h"

#include <string.h>

refusal read_persons_seat(const visit *call, int *seat)
{
    const seating *plan = &call->table->plan;
    const json_t *given = json_object_get(call->body, "seat");
    if (!seating_is_persons(plan, given))
        return BAD_SEAT;
    *seat = (int)json_integer_value(given);
    return ACCEPTED;
}

refusal read_required_key(const visit *call, char key[TOKEN_LENGTH + 1])
{
    return read_key(key, call->body) == ACCEPTED && key[0] != '\0' ? ACCEPTED : BAD_KEY;
}

refusal check_is_latest(const visit *call)
{
    return call->table->plan.rematch[0] == '\0' ? ACCEPTED : GONE_TO_REMATCH;
}

refusal tell_everyone(const visit *call, seating *plan, notice_kind kind, int seat)
{
    notice told = {.kind = kind, .position = table_position(call->table)};
    if (seat >= 0)
        memcpy(told.name, plan->seats[seat].name, sizeof told.name);
    if (call->holder >= 0)
        memcpy(told.by, plan->seats[call->holder].name, sizeof told.by);
    return notices_add(&plan->log, &told) ? ACCEPTED : TOO_MANY_CHANGES;
}

response change_to(const visit *call, const seating *plan, json_t *answer)
{
    refusal reason =
        answer != NULL ? table_reseat(call->table, &call->hall->disk, *plan) : NO_MEMORY;
    if (reason == ACCEPTED)
        return respond_json(200, answer);
    json_decref(answer);
    return refuse(call->asked, reason);
}

json_t *seat_json(const seating *plan, int seat)
{
    return json_pack("{siss}", "seat", seat, "token", plan->seats[seat].token);
}
