/* The routes that make a table. */
#include "routes.h"

#include "console/seed.h"
#include "deal.h"
#include "seating_json.h"

#include <string.h>

/* Deals a game to these people. If it is the library that refuses, `error` says why. */
static refusal set_table(hall *tables, const char *spec, seating plan, char *id, games_error *error)
{
    plan.seed = secure_seed();
    plan.changes = 0;
    games_record *record = deal(spec, &plan, error);
    if (record == NULL) /* The only bad argument here is more names than seats. */
        return error->status == GAMES_ERR_ARGUMENT ? SEAT_COUNT : BAD_TABLE;
    const games_state *start = games_record_state(record);
    for (chair *seat = plan.seats; seat < plan.seats + plan.count; seat++) {
        seat->reading = plan.briefing && seat->is_persons && deals_roles(start);
        seat->fault = BOT_OK;
    }
    bool fits = games_state_players(start) == plan.count;
    refusal reason = fits ? hall_add(tables, &plan, record, id) : SEAT_COUNT;
    games_record_free(record);
    return reason;
}

response post_table(const visit *call)
{
    const char *spec = json_string_value(json_object_get(call->body, "spec"));
    seating plan;
    games_error error = {0};
    char id[ID_LENGTH + 1];
    refusal reason = spec != NULL ? seating_read(&plan, call->body, &error) : BAD_TABLE;
    if (reason == ACCEPTED) {
        seating_give_tokens(&plan);
        reason = set_table(call->hall, spec, plan, id, &error);
    }
    if (reason != ACCEPTED)
        return refuse_spec(call->asked, reason, &error, spec);
    return respond_json(201, json_pack("{ssso}", "id", id, "tokens", seating_tokens_json(&plan)));
}

/* The library writes every spec in one way, without the options that its catalogue calls secret. */
static refusal check_same_game(const char *spec, const char *same, games_error *error)
{
    games_state *state = games_state_new(spec, secure_seed(), error);
    if (state == NULL)
        return BAD_TABLE;
    char written[SPEC_SIZE];
    games_state_spec(state, written, sizeof written);
    games_state_free(state);
    return strcmp(written, same) == 0 ? ACCEPTED : DIFFERENT_GAME;
}

static refusal begin_rematch(table *self, const char *spec, games_error *error)
{
    /* This spec leaves out secrets, so a hangman word that was given is not played twice. */
    char same[SPEC_SIZE];
    games_state_spec(table_state(self), same, sizeof same);
    seating linked = self->plan;
    refusal reason = spec != NULL ? check_same_game(spec, same, error) : ACCEPTED;
    if (reason == ACCEPTED)
        reason =
            set_table(self->hall, spec != NULL ? spec : same, self->plan, linked.rematch, error);
    if (reason != ACCEPTED)
        return reason;
    reason = table_reseat(self, &self->hall->disk, linked);
    if (reason != ACCEPTED)
        store_remove(&self->hall->disk, linked.rematch);
    return reason;
}

response post_rematch(const visit *call)
{
    table *self = call->table;
    const json_t *spec = json_object_get(call->body, "spec");
    if (is_given(spec) && !json_is_string(spec))
        return refuse(call->asked, BAD_TABLE);
    if (!table_is_over(self))
        return refuse(call->asked, NOT_OVER);
    if (table_awaits_author(self) && call->holder != HOST)
        return refuse(call->asked, AUTHOR_WRITING);
    games_error error = {0};
    refusal reason = is_given(spec) ? REMATCH_BEGUN : ACCEPTED;
    if (self->plan.rematch[0] == '\0')
        reason = begin_rematch(self, json_string_value(spec), &error);
    if (reason != ACCEPTED)
        return refuse_spec(call->asked, reason, &error, json_string_value(spec));
    return respond_json(200, json_pack("{ss}", "id", self->plan.rematch));
}
