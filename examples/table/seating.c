#include "seating.h"

#include "message.h"

#include <games/bot.h>

#include <stdlib.h>
#include <string.h>

enum { FILE_FORMAT = 1 };

static refusal read_name(char name[GAMES_MAX_NAME + 1], const json_t *from, games_error *error)
{
    if (!json_is_string(from))
        return BAD_TABLE;
    if (json_string_length(from) > GAMES_MAX_NAME) {
        error->status = GAMES_ERR_NAME_TOO_LONG;
        return BAD_TABLE;
    }
    memcpy(name, json_string_value(from), json_string_length(from) + 1);
    return ACCEPTED;
}

static refusal check_bot(const char *spec, games_error *error)
{
    games_bot *bot = games_bot_new(spec, error);
    if (bot == NULL)
        return BAD_TABLE;
    games_bot_free(bot);
    /* The budget is a bot's only option. */
    const char *budget = strchr(spec, '=');
    bool too_large = budget != NULL && strtoull(budget + 1, NULL, 10) > MAX_SIMULATIONS;
    return too_large ? BUDGET_TOO_LARGE : ACCEPTED;
}

static bool is_given(const json_t *value)
{
    return value != NULL && !json_is_null(value);
}

static refusal read_chair(chair *seat, const json_t *from, games_error *error)
{
    const json_t *bot = json_object_get(from, "bot");
    refusal reason = read_name(seat->name, json_object_get(from, "name"), error);
    if (reason != ACCEPTED || !is_given(bot))
        return reason;
    reason = read_name(seat->bot, bot, error);
    return reason != ACCEPTED ? reason : check_bot(seat->bot, error);
}

refusal seating_read(seating *plan, const json_t *from, games_error *error)
{
    const json_t *seats = json_object_get(from, "seats");
    const json_t *pace = json_object_get(from, "pace");
    *error = (games_error){0};
    if (!json_is_array(seats))
        return BAD_TABLE;
    if (json_array_size(seats) > MAX_TABLE_SEATS)
        return SEAT_COUNT;
    json_int_t pace_ms = is_given(pace) ? json_integer_value(pace) : DEFAULT_PACE_MS;
    if ((is_given(pace) && !json_is_integer(pace)) || pace_ms < 0 || pace_ms > MAX_PACE_MS)
        return BAD_PACE;
    *plan = (seating){.count = (int)json_array_size(seats), .pace_ms = (int)pace_ms};
    refusal reason = ACCEPTED;
    for (int seat = 0; reason == ACCEPTED && seat < plan->count; seat++)
        reason = read_chair(&plan->seats[seat], json_array_get(seats, (size_t)seat), error);
    return reason;
}

void seating_give_tokens(seating *plan)
{
    new_secret(plan->host_token, TOKEN_LENGTH);
    new_secret(plan->spectator_token, TOKEN_LENGTH);
    for (int seat = 0; seat < plan->count; seat++)
        if (!seating_is_bot(plan, seat))
            new_secret(plan->seats[seat].token, TOKEN_LENGTH);
}

int seating_holder(const seating *plan, const char *token)
{
    int holder = STRANGER;
    if (same_token(token, plan->host_token))
        holder = HOST;
    if (same_token(token, plan->spectator_token))
        holder = SPECTATOR;
    for (int seat = 0; seat < plan->count; seat++)
        if (same_token(token, plan->seats[seat].token))
            holder = seat;
    return holder;
}

bool seating_is_bot(const seating *plan, int seat)
{
    return seat >= 0 && seat < plan->count && plan->seats[seat].bot[0] != '\0';
}

bool seating_controls(const seating *plan, int holder, int seat)
{
    return seat >= 0 && seat < plan->count && !seating_is_bot(plan, seat) &&
           (holder == seat || holder == HOST);
}

static const char *or_null(const char *text)
{
    return text[0] != '\0' ? text : NULL;
}

static json_t *chair_json(const chair *seat)
{
    return json_pack("{ssss?}", "name", seat->name, "bot", or_null(seat->bot));
}

static json_t *token_json(const chair *seat)
{
    return json_pack("s?", or_null(seat->token));
}

static json_t *for_each_seat(const seating *plan, json_t *(*describe)(const chair *))
{
    json_t *list = json_array();
    for (int seat = 0; seat < plan->count; seat++)
        list = with_item(list, describe(&plan->seats[seat]));
    return list;
}

json_t *seating_seats_json(const seating *plan)
{
    return for_each_seat(plan, chair_json);
}

json_t *seating_tokens_json(const seating *plan)
{
    return json_pack("{ssssso}", "host", plan->host_token, "spectator", plan->spectator_token,
                     "seats", for_each_seat(plan, token_json));
}

char *seating_text(const seating *plan)
{
    json_t *whole = json_pack("{sisosisoss?}", "format", FILE_FORMAT, "seats",
                              seating_seats_json(plan), "pace", plan->pace_ms, "tokens",
                              seating_tokens_json(plan), "rematch", or_null(plan->rematch));
    char *text = json_dumps(whole, JSON_INDENT(2));
    json_decref(whole);
    return text;
}

static bool read_secret(char *out, size_t length, const json_t *from)
{
    if (!is_secret(json_string_value(from), length))
        return false;
    memcpy(out, json_string_value(from), length + 1);
    return true;
}

static bool read_tokens(seating *plan, const json_t *from)
{
    const json_t *seats = json_object_get(from, "seats");
    for (int seat = 0; seat < plan->count; seat++)
        if (!seating_is_bot(plan, seat) && !read_secret(plan->seats[seat].token, TOKEN_LENGTH,
                                                        json_array_get(seats, (size_t)seat)))
            return false;
    return read_secret(plan->host_token, TOKEN_LENGTH, json_object_get(from, "host")) &&
           read_secret(plan->spectator_token, TOKEN_LENGTH, json_object_get(from, "spectator"));
}

bool seating_parse(seating *plan, const char *text, size_t size)
{
    json_t *whole = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL);
    const json_t *rematch = json_object_get(whole, "rematch");
    games_error error;
    bool sound = json_integer_value(json_object_get(whole, "format")) == FILE_FORMAT &&
                 seating_read(plan, whole, &error) == ACCEPTED &&
                 read_tokens(plan, json_object_get(whole, "tokens")) &&
                 (!is_given(rematch) || read_secret(plan->rematch, ID_LENGTH, rematch));
    json_decref(whole);
    return sound;
}
