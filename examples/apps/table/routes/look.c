/* The routes that show a table. Only a draft sends a view besides. */
#include "routes.h"

#include "shared/flags/options.h"
#include "shared/inputs/outside.h"
#include "shared/inputs/records.h"
#include "shared/json/grids.h"
#include "shared/json/words.h"
#include "table/seating/seating_json.h"
#include "table/tables/bots.h"
#include "table/tables/guests.h"
#include "table/tables/holder.h"

#include <limits.h>

/* Leaves `number` as it is if the parameter was not sent. */
static bool read_parameter(const char *text, uint64_t *number)
{
    return text == NULL || parse_number(text, 0, UINT64_MAX, number);
}

static size_t at_most(uint64_t number, size_t most)
{
    return number < most ? (size_t)number : most;
}

static bool is_listening(const visit *call)
{
    const request *asked = call->asked;
    int holder;
    return (asked->has_left == NULL || !asked->has_left(asked->client)) &&
           find_holder(call->table, call->token, &holder) == ACCEPTED;
}

static void wait_for_news(const visit *call, uint64_t revision, uint64_t presence, size_t seconds)
{
    table *self = call->table;
    int64_t deadline = now_ms() + (int64_t)seconds * 1000;
    self->watchers++;
    while (table_revision(self) == revision && presence_code(self) == presence &&
           !hall_wants_out(self) && now_ms() < deadline && is_listening(call)) {
        table_doze(self, deadline);
        bots_wake(self); /* In case no thread could be made for them. */
    }
    self->watchers--;
}

static json_t *seats_json(const table *self, const char *lang)
{
    const seating *plan = &self->plan;
    json_t *seats = json_array();
    for (int i = 0; i < plan->count; i++) {
        const chair *seat = &plan->seats[i];
        // clang-format off
        seats = with_item(seats, json_pack("{ss so so sb sb sb sb sI}",
            "name", seat->name,
            "bot", text_or_null(seat->bot),
            "program_failure", failure_json(seat, lang),
            "away", is_away(self, i),
            "stand_in", seat->is_persons && seating_is_bot(plan, i),
            "free", seating_is_free(plan, i),
            "ready", !seat->reading,
            "hints_taken", (json_int_t)seat->hints_taken));
        // clang-format on
    }
    return seats;
}

static json_t *with_seat_if(json_t *list, int seat, bool listed)
{
    return listed ? with_item(list, json_integer(seat)) : list;
}

/* Which seats are this token's, and which may change hands. */
static json_t *ownership(const visit *call)
{
    const table *self = call->table;
    const seating *plan = &self->plan;
    json_t *controls = json_array(), *own = json_array(), *recoverable = json_array(),
           *freeable = json_array(), *requests = json_array();
    for (int seat = 0; seat < plan->count; seat++) {
        controls = with_seat_if(controls, seat, seating_controls(plan, call->holder, seat));
        own = with_seat_if(own, seat, seating_owns(plan, call->holder, seat));
        recoverable = with_seat_if(recoverable, seat, is_recoverable(self, seat));
        freeable = with_seat_if(freeable, seat, table_can_free(self, seat));
        int number = plan->seats[seat].request.number;
        if (number != 0 && plan->rematch[0] == '\0')
            requests = with_item(requests, json_pack("{sisi}", "seat", seat, "number", number));
    }
    return json_pack("{so so so so so so}", "company", company_json(plan->company), "controls",
                     controls, "own", own, "recoverable", recoverable, "freeable", freeable,
                     "requests", requests);
}

/* What the table is like, whoever's view is wanted. */
static json_t *circumstances(const visit *call)
{
    const table *self = call->table;
    const seating *plan = &self->plan;
    const char *holder = call->holder >= 0         ? "seat"
                         : call->holder == HOST    ? "host"
                         : call->holder == INVITED ? "invitation"
                                                   : "spectator";
    // clang-format off
    json_t *fields = json_pack("{ss sI sI sI so ss si sb sb so si so}",
        "id", self->id,
        "revision", (json_int_t)table_revision(self),
        "position", (json_int_t)table_position(self),
        "max_moves", (json_int_t)self->hall->limits.max_moves,
        "seats", seats_json(self, language_of(call->asked)),
        "holder", holder,
        "pace", plan->pace_ms,
        "hints", plan->allows_hints,
        "can_skip", bots_are_alone(self),
        "stalled", self->stalled != ACCEPTED ? refusal_json(call->asked, self->stalled) : json_null(),
        "presence", (int)presence_code(self),
        "rematch", text_or_null(plan->rematch));
    // clang-format on
    return with_fields(fields, ownership(call));
}

/* Answers with `fields`, which it takes over, and all that `viewer` is told of `state`. */
static response tell(const visit *call, json_t *fields, const games_state *state, int viewer,
                     uint64_t skipped)
{
    const table *self = call->table;
    const char *lang = language_of(call->asked);
    const games_events *all = games_record_events(self->record);
    size_t first = at_most(skipped, games_events_count(all));
    fields = with_fields(fields, position_words(seating_names(&self->plan), state, viewer, lang));
    fields = with_fields(
        fields, story_words(seating_names(&self->plan), self->record, viewer, first, lang));
    char *whole = with_view(dumped(fields), state, viewer, lang);
    whole = with_raw_field(whole, "events", events_as_json(all, first, viewer));
    return respond_text(200, JSON_TYPE, whole);
}

/* `state` is the table's after this many moves. */
static json_t *with_changes(json_t *fields, table *self, const games_state *state, size_t moves,
                            int viewer)
{
    if (!is_from_outside(state))
        return fields;
    const games_state *before = table_state_at(self, moves > 0 ? moves - 1 : 0);
    games_action move = moves > 0 ? games_record_action(self->record, moves - 1) : GAMES_NO_ACTION;
    return with_fields(fields, before != NULL ? changed_cells(before, move, state, viewer) : NULL);
}

static json_t *seat_or_null(int seat)
{
    return seat >= 0 ? json_integer(seat) : json_null();
}

static json_t *event_count(const table *self, size_t position)
{
    return json_integer((json_int_t)games_record_event_count(self->record, position));
}

/* Each says how many events came before it. */
static json_t *placed_notices(const table *self, const notices *list)
{
    json_t *all = notices_json(list), *placed = all != NULL ? json_array() : NULL;
    for (size_t i = 0; i < json_array_size(all); i++)
        placed = with_item(placed, with_field(json_incref(json_array_get(all, i)), "event_count",
                                              event_count(self, list->items[i].position)));
    json_decref(all);
    return placed;
}

response get_table(const visit *call)
{
    const request *asked = call->asked;
    const table *self = call->table;
    uint64_t seat = 0, skipped = 0, revision = 0, presence = presence_code(self),
             seconds = LONGEST_WAIT;
    if (!read_parameter(asked->query.seat, &seat) ||
        !read_parameter(asked->query.events, &skipped) ||
        !read_parameter(asked->query.after, &revision) ||
        !read_parameter(asked->query.presence, &presence) ||
        !read_parameter(asked->query.wait, &seconds))
        return refuse(asked, BAD_PARAMETER);
    int viewer = asked->query.seat != NULL ? (int)at_most(seat, INT_MAX)
                 : call->holder >= 0       ? call->holder
                                           : GAMES_NOBODY;
    if (asked->query.after != NULL &&
        (viewer < 0 || seating_shows(&self->plan, call->holder, viewer)))
        wait_for_news(call, revision, presence, at_most(seconds, LONGEST_WAIT));
    /* The seat may have been handed to a bot during the wait. */
    if (viewer >= 0 && !seating_shows(&self->plan, call->holder, viewer))
        return refuse(asked, NOT_YOUR_SEAT);
    json_t *fields = with_field(circumstances(call), "viewer", seat_or_null(viewer));
    fields = with_field(fields, "event_count", event_count(self, table_position(self)));
    fields = with_field(fields, "notices", placed_notices(self, &self->plan.log));
    fields = with_field(fields, "hint_notices", placed_notices(self, &self->plan.hint_log));
    if (call->holder == HOST)
        fields = with_field(fields, "tokens", seating_tokens_json(&self->plan));
    fields = with_field(fields, "awaits_author", json_boolean(table_awaits_author(self)));
    fields = with_changes(fields, call->table, table_state(self), table_position(self), viewer);
    return tell(call, fields, table_state(self), viewer, skipped);
}

response get_summary(const visit *call)
{
    const table *self = call->table;
    json_t *fields = with_field(circumstances(call), "to_move", seat_or_null(table_to_move(self)));
    return respond_json(
        200, with_field(fields, "game", json_string(games_state_game(table_state(self)))));
}

response get_review(const visit *call)
{
    const table *self = call->table;
    uint64_t position = 0, skipped = 0;
    if (!read_parameter(call->asked->query.position, &position) ||
        !read_parameter(call->asked->query.events, &skipped))
        return refuse(call->asked, BAD_PARAMETER);
    if (!table_can_be_reviewed(self))
        return refuse(call->asked, NOT_OVER);
    size_t moves = at_most(position, table_position(self) + 1);
    games_error error;
    games_state *then = games_record_replay(self->record, moves, &error);
    if (then == NULL)
        return refuse_error(call->asked, &error);
    json_t *fields =
        json_pack("{sIso}", "position", (json_int_t)moves, "event_count", event_count(self, moves));
    fields = with_changes(fields, call->table, then, moves, GAMES_EVERYTHING);
    response answer = tell(call, fields, then, GAMES_EVERYTHING, skipped);
    games_state_free(then);
    return answer;
}

response get_record(const visit *call)
{
    if (!table_is_over(call->table))
        return refuse(call->asked, NOT_OVER);
    return respond_text(200, "text/plain; charset=utf-8", record_as_text(call->table->record));
}
