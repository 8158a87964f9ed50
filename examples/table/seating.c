#include "seating.h"

#include "fields.h"

void seating_give_tokens(seating *plan)
{
    new_secret(plan->host_token, TOKEN_LENGTH);
    new_secret(plan->spectator_token, TOKEN_LENGTH);
    if (plan->invite)
        new_secret(plan->invitation_token, TOKEN_LENGTH);
    for (int seat = 0; !plan->invite && seat < plan->count; seat++)
        if (plan->seats[seat].is_persons)
            new_secret(plan->seats[seat].token, TOKEN_LENGTH);
}

int seating_holder(const seating *plan, const char *token)
{
    int holder = STRANGER;
    if (same_token(token, plan->host_token))
        holder = HOST;
    if (same_token(token, plan->spectator_token))
        holder = SPECTATOR;
    if (same_token(token, plan->invitation_token))
        holder = INVITED;
    for (int seat = 0; seat < plan->count; seat++)
        if (same_token(token, plan->seats[seat].token))
            holder = seat;
    return holder;
}

static bool is_seat(const seating *plan, int seat)
{
    return seat >= 0 && seat < plan->count;
}

bool seating_is_bot(const seating *plan, int seat)
{
    return is_seat(plan, seat) && plan->seats[seat].bot[0] != '\0';
}

bool seating_is_free(const seating *plan, int seat)
{
    return plan->seats[seat].is_persons && plan->seats[seat].token[0] == '\0';
}

bool seating_has_person(const seating *plan)
{
    for (int seat = 0; seat < plan->count; seat++)
        if (plan->seats[seat].is_persons)
            return true;
    return false;
}

bool seating_has_reader(const seating *plan)
{
    for (int seat = 0; seat < plan->count; seat++)
        if (plan->seats[seat].reading && !seating_is_bot(plan, seat))
            return true;
    return false;
}

bool seating_controls(const seating *plan, int holder, int seat)
{
    return is_seat(plan, seat) && !seating_is_bot(plan, seat) &&
           (holder == seat || (holder == HOST && !plan->invite));
}

bool seating_shows(const seating *plan, int holder, int seat)
{
    return (is_seat(plan, seat) && holder == seat) || seating_controls(plan, holder, seat);
}

static json_t *tokens_json(const seating *plan, bool all)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < plan->count; seat++) {
        bool given = all || seating_controls(plan, HOST, seat);
        seats = with_item(seats, text_or_null(given ? plan->seats[seat].token : ""));
    }
    return json_pack("{ss ss so ss*}", "host", plan->host_token, "spectator", plan->spectator_token,
                     "seats", seats, "invitation", plan->invite ? plan->invitation_token : NULL);
}

json_t *seating_tokens_json(const seating *plan)
{
    return tokens_json(plan, false);
}

json_t *seating_all_tokens_json(const seating *plan)
{
    return tokens_json(plan, true);
}
