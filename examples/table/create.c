/* The routes that make a table. */
#include "routes.h"

#include "console/seed.h"

enum { SPEC_SIZE = 1025 };

/* If it is the library that refuses, `error` says why. */
static refusal set_table(hall *tables, const char *spec, const seating *plan, char *id,
                         games_error *error)
{
    const char *names[MAX_TABLE_SEATS];
    for (int seat = 0; seat < plan->count; seat++)
        names[seat] = plan->seats[seat].name;
    games_state *start =
        games_state_new_with_names(spec, secure_seed(), names, (size_t)plan->count, error);
    games_record *record = start != NULL ? games_record_new(start, error) : NULL;
    refusal reason = BAD_TABLE;
    /* The only bad argument here is more names than seats. */
    if (record != NULL ? games_state_players(start) != plan->count
                       : error->status == GAMES_ERR_ARGUMENT)
        reason = SEAT_COUNT;
    else if (record != NULL)
        reason = hall_add(tables, plan, record, id);
    games_record_free(record);
    games_state_free(start);
    return reason;
}

static response refuse_table(const visit *call, refusal reason, const games_error *error)
{
    bool from_library = reason == BAD_TABLE && error->status != GAMES_OK;
    return from_library ? refuse_error(call->asked, error) : refuse(call->asked, reason);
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
        reason = set_table(call->hall, spec, &plan, id, &error);
    }
    if (reason != ACCEPTED)
        return refuse_table(call, reason, &error);
    return respond_json(201, json_pack("{ssso}", "id", id, "tokens", seating_tokens_json(&plan)));
}

static refusal begin_rematch(table *self, games_error *error)
{
    /* This spec leaves out secrets, so a hangman word that was given is not played twice. */
    char spec[SPEC_SIZE];
    games_state_spec(table_state(self), spec, sizeof spec);
    seating linked = self->plan;
    refusal reason = set_table(self->hall, spec, &self->plan, linked.rematch, error);
    if (reason != ACCEPTED)
        return reason;
    reason = store_save_seating(&self->hall->disk, self->id, &linked);
    if (reason != ACCEPTED) {
        store_remove(&self->hall->disk, linked.rematch);
        return reason;
    }
    self->plan = linked;
    pthread_cond_broadcast(&self->changed);
    return ACCEPTED;
}

response post_rematch(const visit *call)
{
    table *self = call->table;
    if (call->holder == SPECTATOR)
        return refuse(call->asked, NOT_A_PLAYER);
    if (!table_is_over(self))
        return refuse(call->asked, NOT_OVER);
    games_error error = {0};
    refusal reason = self->plan.rematch[0] == '\0' ? begin_rematch(self, &error) : ACCEPTED;
    if (reason != ACCEPTED)
        return refuse_table(call, reason, &error);
    return respond_json(200, json_pack("{ss}", "id", self->plan.rematch));
}
