/* The routes that make a table. */
#include "routes.h"

#include "shared/inputs/loaded_games.h"
#include "shared/json/fields.h"
#include "shared/system/seed.h"
#include "table/seating/seating_json.h"
#include "table/tables/bots.h"
#include "table/tables/deal.h"

#include <string.h>

/* Deals a game to these people. If it is the library that refuses, `error` says why. */
static refusal set_table(hall *tables, const char *spec, seating plan, const char *id,
                         games_error *error)
{
    plan.seed = secure_seed();
    plan.changes = 0;
    plan.log.count = plan.hint_log.count = 0;
    games_record *record = deal(spec, &plan, error);
    if (record == NULL) /* The only bad argument here is more names than seats. */
        return error->status == GAMES_ERR_ARGUMENT ? SEAT_COUNT : BAD_TABLE;
    const games_state *start = games_record_state(record);
    for (chair *seat = plan.seats; seat < plan.seats + plan.count; seat++) {
        seat->reading = plan.briefing && seat->is_persons && deals_roles(start);
        seat->fault = BOT_OK;
        seat->since = seat->hints_taken = 0;
    }
    refusal reason = games_state_players(start) == plan.count ? ACCEPTED : SEAT_COUNT;
    for (int seat = 0; reason == ACCEPTED && seat < plan.count; seat++)
        reason = bots_check_speed(plan.seats[seat].bot, start);
    if (reason == ACCEPTED)
        reason = hall_add(tables, id, &plan, record);
    games_record_free(record);
    return reason;
}

/* With `sit`, the maker of an invitation takes a seat in the same request. */
static refusal seat_the_maker(seating *plan, const json_t *sit)
{
    if (!is_given(sit))
        return ACCEPTED;
    if (plan->company != BY_INVITATION || !seating_is_persons(plan, sit))
        return BAD_SEAT;
    int seat = (int)json_integer_value(sit);
    seating_give_seat(plan, seat, plan->key);
    return plan->seats[seat].name[0] != '\0' ? ACCEPTED : BAD_CLAIM;
}

/* Replaces a seating by the one that an earlier request with its key made. */
static refusal find_again(const hall *tables, const char *id, seating *plan)
{
    seating earlier;
    refusal reason = store_load_seating(&tables->disk, id, &earlier);
    if (reason != ACCEPTED)
        return reason;
    if (plan->key[0] == '\0' || !same_token(plan->key, earlier.key))
        return KEY_TAKEN;
    *plan = earlier;
    return ACCEPTED;
}

response post_table(const visit *call)
{
    const char *spec = json_string_value(json_object_get(call->body, "spec"));
    const json_t *sit = json_object_get(call->body, "sit");
    seating plan;
    games_error error = {0};
    char id[ID_LENGTH + 1];
    refusal reason = spec != NULL ? seating_read(&plan, call->body, &error) : BAD_TABLE;
    if (reason == ACCEPTED) {
        seating_give_tokens(&plan);
        reason = is_given(sit) && plan.key[0] == '\0' ? BAD_KEY : seat_the_maker(&plan, sit);
    }
    if (reason == ACCEPTED) {
        id_for_key(id, plan.key);
        reason = set_table(call->hall, spec, plan, id, &error);
    }
    if (reason == KEY_TAKEN)
        reason = find_again(call->hall, id, &plan);
    if (reason != ACCEPTED)
        return refuse_spec(call->asked, reason, &error, spec);
    int seat = seating_seat_of_key(&plan, plan.key);
    return respond_json(201, json_pack("{sssoss*}", "id", id, "tokens", seating_tokens_json(&plan),
                                       "token", seat >= 0 ? plan.seats[seat].token : NULL));
}

response post_spec(const visit *call)
{
    const char *spec = json_string_value(json_object_get(call->body, "spec"));
    if (spec == NULL)
        return refuse(call->asked, BAD_TABLE);
    games_error error;
    games_state *start = games_state_new_among(loaded_games(), spec, 0, NULL, 0, &error);
    if (start == NULL)
        return refuse_spec(call->asked, BAD_TABLE, &error, spec);
    json_t *refused = json_array();
    games_entry bot;
    for (size_t i = 0; games_catalog_bot(i, NULL, &bot) == GAMES_OK; i++)
        if (bots_check_speed(bot.name, start) != ACCEPTED)
            refused = with_item(refused, json_string(bot.name));
    int players = games_state_players(start);
    games_state_free(start);
    return respond_json(200, json_pack("{siso}", "players", players, "refused_bots", refused));
}

/* The library writes every spec in one way, without the options that its catalogue calls secret. */
static refusal check_same_game(const char *spec, const char *same, games_error *error)
{
    games_state *state = games_state_new_among(loaded_games(), spec, secure_seed(), NULL, 0, error);
    if (state == NULL)
        return BAD_TABLE;
    char written[GAMES_MAX_SPEC + 1];
    games_state_spec(state, written, sizeof written);
    games_state_free(state);
    return strcmp(written, same) == 0 ? ACCEPTED : DIFFERENT_GAME;
}

static refusal begin_rematch(table *self, const char *spec, games_error *error)
{
    /* This spec leaves out secrets, so a hangman word that was given is not played twice. */
    char same[GAMES_MAX_SPEC + 1];
    games_state_spec(table_state(self), same, sizeof same);
    seating linked = self->plan;
    new_secret(linked.rematch, ID_LENGTH);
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
