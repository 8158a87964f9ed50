#include "seating.h"

#include "shared/json/fields.h"

#include <string.h>

seat_names seating_names(const seating *plan)
{
    seat_names names = {0};
    for (int seat = 0; seat < plan->count; seat++)
        memcpy(names.of[seat], plan->seats[seat].name, sizeof names.of[seat]);
    return names;
}

void seating_give_tokens(seating *plan)
{
    new_secret(plan->host_token, TOKEN_LENGTH);
    new_secret(plan->spectator_token, TOKEN_LENGTH);
    if (plan->company == BY_INVITATION)
        new_secret(plan->invitation_token, TOKEN_LENGTH);
    for (int seat = 0; plan->company != BY_INVITATION && seat < plan->count; seat++)
        if (plan->seats[seat].is_persons)
            new_secret(plan->seats[seat].token, TOKEN_LENGTH);
}

void seating_give_seat(seating *plan, int seat, const char key[TOKEN_LENGTH + 1])
{
    new_secret(plan->seats[seat].token, TOKEN_LENGTH);
    memcpy(plan->seats[seat].key, key, TOKEN_LENGTH + 1);
}

void seating_withdraw_token(seating *plan, int seat, bool freed)
{
    chair *left = &plan->seats[seat];
    memmove(plan->former + 1, plan->former, sizeof plan->former - sizeof *plan->former);
    memcpy(plan->former[0].token, left->token, sizeof left->token);
    plan->former[0].freed = freed;
    memset(left->token, 0, sizeof left->token);
    memset(left->key, 0, sizeof left->key);
    left->request = (seat_request){0};
}

int seating_seat_of_key(const seating *plan, const char key[TOKEN_LENGTH + 1])
{
    for (int seat = 0; key[0] != '\0' && seat < plan->count; seat++)
        if (same_token(key, plan->seats[seat].key))
            return seat;
    return GAMES_NOBODY;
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

bool seating_is_persons(const seating *plan, const json_t *seat)
{
    json_int_t number = json_integer_value(seat);
    return json_is_integer(seat) && number >= 0 && number < plan->count &&
           plan->seats[number].is_persons;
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

bool seating_owns(const seating *plan, int holder, int seat)
{
    return is_seat(plan, seat) && plan->seats[seat].is_persons &&
           (holder == seat || (holder == HOST && plan->company == ON_ONE_DEVICE));
}

bool seating_controls(const seating *plan, int holder, int seat)
{
    return is_seat(plan, seat) && !seating_is_bot(plan, seat) &&
           (holder == seat || (holder == HOST && plan->company != BY_INVITATION));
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
                     "seats", seats, "invitation",
                     plan->company == BY_INVITATION ? plan->invitation_token : NULL);
}

json_t *seating_tokens_json(const seating *plan)
{
    return tokens_json(plan, false);
}

json_t *seating_all_tokens_json(const seating *plan)
{
    return tokens_json(plan, true);
}
