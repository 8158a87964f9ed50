#include "seating_json.h"

#include "shared/flags/options.h"
#include "shared/json/fields.h"

#include <games/bot.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_FORMAT = 1 };

refusal read_name(char name[GAMES_MAX_NAME + 1], const json_t *from, games_error *error)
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

refusal read_bot(char spec[GAMES_MAX_NAME + 1], const json_t *from, games_error *error)
{
    if (read_name(spec, from, error) != ACCEPTED)
        return BAD_TABLE;
    if (find_program(spec) != NULL)
        return ACCEPTED;
    games_bot *bot = new_builtin_bot(spec, error);
    if (bot == NULL)
        return BAD_TABLE;
    games_bot_free(bot);
    /* The budget is a bot's only option. */
    const char *budget = strchr(spec, '=');
    bool too_large = budget != NULL && strtoull(budget + 1, NULL, 10) > MAX_SIMULATIONS;
    return too_large ? BUDGET_TOO_LARGE : ACCEPTED;
}

refusal read_pace(int *pace_ms, const json_t *from)
{
    json_int_t pace = json_integer_value(from);
    if (!json_is_integer(from) || pace < 0 || pace > MAX_PACE_MS)
        return BAD_PACE;
    *pace_ms = (int)pace;
    return ACCEPTED;
}

static bool read_secret(char *out, size_t length, const json_t *from)
{
    if (!is_secret(json_string_value(from), length))
        return false;
    memcpy(out, json_string_value(from), length + 1);
    return true;
}

refusal read_key(char key[TOKEN_LENGTH + 1], const json_t *object)
{
    const json_t *from = json_object_get(object, "key");
    memset(key, 0, TOKEN_LENGTH + 1);
    return !is_given(from) || read_secret(key, TOKEN_LENGTH, from) ? ACCEPTED : BAD_KEY;
}

static const char *const company_names[COMPANIES] = {[UNSPECIFIED] = "",
                                                     [BY_INVITATION] = "invitation",
                                                     [BY_LINKS] = "links",
                                                     [ON_ONE_DEVICE] = "shared"};

company company_named(const json_t *name)
{
    for (company how = UNSPECIFIED; json_is_string(name) && how < COMPANIES; how++)
        if (strcmp(json_string_value(name), company_names[how]) == 0)
            return how;
    return UNSPECIFIED;
}

json_t *company_json(company how)
{
    return text_or_null(company_names[how]);
}

static refusal read_company(company *how, const json_t *name, bool invite)
{
    *how = is_given(name) || !invite ? company_named(name) : BY_INVITATION;
    bool sound = !is_given(name) || (*how != UNSPECIFIED && (!invite || *how == BY_INVITATION));
    return sound ? ACCEPTED : BAD_COMPANY;
}

static refusal read_chair(chair *seat, const json_t *from, bool invite, bool saved,
                          games_error *error)
{
    const json_t *name = json_object_get(from, "name");
    const json_t *bot = json_object_get(from, "bot");
    seat->is_persons = !is_given(bot);
    if (invite && seat->is_persons && json_is_object(from) && !is_given(name))
        return ACCEPTED; /* Whoever claims it brings a name. */
    refusal reason = read_name(seat->name, name, error);
    if (reason != ACCEPTED || seat->is_persons)
        return reason;
    reason = read_bot(seat->bot, bot, error);
    /* A file may name a program that the server no longer has. */
    return saved && is_program_name(seat->bot) ? ACCEPTED : reason;
}

static bool read_switch(bool *value, const json_t *from)
{
    *value = json_is_true(from);
    return json_is_boolean(from) || !is_given(from);
}

static refusal read_seating(seating *plan, const json_t *from, bool saved, games_error *error)
{
    const json_t *seats = json_object_get(from, "seats");
    const json_t *pace = json_object_get(from, "pace");
    const json_t *hints = json_object_get(from, "hints");
    if (!json_is_array(seats))
        return BAD_TABLE;
    if (json_array_size(seats) > GAMES_MAX_SEATS)
        return SEAT_COUNT;
    *plan = (seating){.count = (int)json_array_size(seats), .pace_ms = DEFAULT_PACE_MS};
    bool invite;
    if (!read_switch(&invite, json_object_get(from, "invite")) ||
        !read_switch(&plan->briefing, json_object_get(from, "briefing")) ||
        !read_switch(&plan->allows_hints, hints))
        return BAD_SWITCH;
    plan->allows_hints |= !is_given(hints);
    refusal reason = read_company(&plan->company, json_object_get(from, "company"), invite);
    if (reason == ACCEPTED)
        reason = read_key(plan->key, from);
    if (reason == ACCEPTED && is_given(pace))
        reason = read_pace(&plan->pace_ms, pace);
    for (int seat = 0; reason == ACCEPTED && seat < plan->count; seat++)
        reason = read_chair(&plan->seats[seat], json_array_get(seats, (size_t)seat),
                            plan->company == BY_INVITATION, saved, error);
    return reason;
}

refusal seating_read(seating *plan, const json_t *from, games_error *error)
{
    return read_seating(plan, from, false, error);
}

static json_t *chairs_json(const seating *plan)
{
    json_t *list = json_array();
    for (const chair *seat = plan->seats; seat < plan->seats + plan->count; seat++) {
        // clang-format off
        list = with_item(list, json_pack("{ss so sb sb ss* so sI sI s{si so}}",
            "name", seat->name,
            "bot", text_or_null(seat->bot),
            "person", seat->is_persons,
            "reading", seat->reading,
            "program_failure", seat->fault != BOT_OK ? fault_name(seat->fault) : NULL,
            "key", text_or_null(seat->key),
            "since", (json_int_t)seat->since,
            "hints_taken", (json_int_t)seat->hints_taken,
            "request", "number", seat->request.number, "key", text_or_null(seat->request.key)));
        // clang-format on
    }
    return list;
}

static json_t *former_tokens_json(const seating *plan)
{
    json_t *list = json_array();
    for (const former_token *each = plan->former; each < plan->former + MAX_FORMER_TOKENS; each++)
        if (each->token[0] != '\0')
            list = with_item(list, json_pack("{sssb}", "token", each->token, "freed", each->freed));
    return list;
}

char *seating_text(const seating *plan)
{
    // clang-format off
    json_t *whole = json_pack("{si so si so sb sb so sI so so so so so so}",
        "format", FILE_FORMAT,
        "seats", chairs_json(plan),
        "pace", plan->pace_ms,
        "company", company_json(plan->company),
        "briefing", plan->briefing,
        "hints", plan->allows_hints,
        "seed", plan->company == BY_INVITATION ? json_sprintf("%" PRIu64, plan->seed) : json_null(),
        "changes", (json_int_t)plan->changes,
        "tokens", seating_all_tokens_json(plan),
        "former_tokens", former_tokens_json(plan),
        "key", text_or_null(plan->key),
        "notices", notices_json(&plan->log),
        "hint_notices", notices_json(&plan->hint_log),
        "rematch", text_or_null(plan->rematch));
    // clang-format on
    char *text = json_dumps(whole, JSON_INDENT(2));
    json_decref(whole);
    return text;
}

/* What a file says of the seats, and a request cannot. */
static bool read_sitters(seating *plan, const json_t *seats, const json_t *tokens)
{
    for (size_t i = 0; i < (size_t)plan->count; i++) {
        chair *seat = &plan->seats[i];
        const json_t *from = json_array_get(seats, i), *token = json_array_get(tokens, i);
        const json_t *asked = json_object_get(from, "request");
        seat->is_persons |= json_is_true(json_object_get(from, "person"));
        seat->reading = json_is_true(json_object_get(from, "reading"));
        seat->fault = fault_named(json_string_value(json_object_get(from, "program_failure")));
        seat->since = (size_t)json_integer_value(json_object_get(from, "since"));
        seat->hints_taken = (size_t)json_integer_value(json_object_get(from, "hints_taken"));
        seat->request.number = (int)json_integer_value(json_object_get(asked, "number"));
        bool has_token = seat->is_persons && (plan->company != BY_INVITATION || is_given(token));
        if ((has_token && !read_secret(seat->token, TOKEN_LENGTH, token)) ||
            read_key(seat->key, from) != ACCEPTED || read_key(seat->request.key, asked) != ACCEPTED)
            return false;
    }
    return true;
}

static bool read_former_tokens(seating *plan, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list) && i < MAX_FORMER_TOKENS; i++) {
        const json_t *from = json_array_get(list, i);
        plan->former[i].freed = json_is_true(json_object_get(from, "freed"));
        if (!read_secret(plan->former[i].token, TOKEN_LENGTH, json_object_get(from, "token")))
            return false;
    }
    return true;
}

static bool read_tokens(seating *plan, const json_t *from)
{
    return read_secret(plan->host_token, TOKEN_LENGTH, json_object_get(from, "host")) &&
           read_secret(plan->spectator_token, TOKEN_LENGTH, json_object_get(from, "spectator")) &&
           (plan->company != BY_INVITATION ||
            read_secret(plan->invitation_token, TOKEN_LENGTH, json_object_get(from, "invitation")));
}

bool seating_parse(seating *plan, const char *text, size_t size)
{
    json_t *whole = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL);
    const json_t *tokens = json_object_get(whole, "tokens");
    const json_t *rematch = json_object_get(whole, "rematch");
    const char *seed = json_string_value(json_object_get(whole, "seed"));
    games_error error;
    bool sound =
        json_integer_value(json_object_get(whole, "format")) == FILE_FORMAT &&
        read_seating(plan, whole, true, &error) == ACCEPTED && read_tokens(plan, tokens) &&
        read_sitters(plan, json_object_get(whole, "seats"), json_object_get(tokens, "seats")) &&
        read_former_tokens(plan, json_object_get(whole, "former_tokens")) &&
        notices_read(&plan->log, json_object_get(whole, "notices")) &&
        notices_read(&plan->hint_log, json_object_get(whole, "hint_notices")) &&
        (seed == NULL || parse_number(seed, 0, UINT64_MAX, &plan->seed)) &&
        (!is_given(rematch) || read_secret(plan->rematch, ID_LENGTH, rematch));
    plan->changes = (size_t)json_integer_value(json_object_get(whole, "changes"));
    json_decref(whole);
    return sound;
}
