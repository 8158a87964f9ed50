/* The routes that show a table. Nothing else sends a view, an event or a record. */
#include "routes.h"

#include "console/options.h"
#include "console/records.h"
#include "words.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Leaves `number` as it is if the parameter was not sent. */
static bool read_parameter(const char *text, uint64_t *number)
{
    return text == NULL || parse_number(text, 0, UINT64_MAX, number);
}

static refusal choose_viewer(const visit *call, int *viewer)
{
    uint64_t seat = 0;
    if (!read_parameter(call->asked->query.seat, &seat))
        return BAD_PARAMETER;
    if (call->asked->query.seat == NULL)
        *viewer = call->holder >= 0 ? call->holder : GAMES_NOBODY;
    else if (seat <= INT_MAX && seating_controls(&call->table->plan, call->holder, (int)seat))
        *viewer = (int)seat;
    else
        return NOT_YOUR_SEAT;
    return ACCEPTED;
}

static void wait_past(table *self, uint64_t revision)
{
    int64_t deadline = now_ms() + LONGEST_WAIT_MS;
    self->watchers++;
    while (table_revision(self) == revision && !self->hall->closing && table_wait(self, deadline))
        continue;
    self->watchers--;
}

static json_t *controlled_seats(const seating *plan, int holder)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < plan->count; seat++)
        if (seating_controls(plan, holder, seat))
            seats = with_item(seats, json_integer(seat));
    return seats;
}

/* Every field but the view and the events. */
static char *summary(const visit *call, int viewer, size_t first)
{
    const table *self = call->table;
    const seating *plan = &self->plan;
    // clang-format off
    json_t *fields = json_pack("{ss sI sI sI so so so sI ss? so*}",
        "id", self->id,
        "revision", (json_int_t)table_revision(self),
        "position", (json_int_t)table_position(self),
        "max_moves", (json_int_t)self->hall->limits.max_moves,
        "seats", seating_seats_json(plan),
        "controls", controlled_seats(plan, call->holder),
        "viewer", viewer >= 0 ? json_integer(viewer) : json_null(),
        "event_count", (json_int_t)games_events_count(games_record_events(self->record)),
        "rematch", plan->rematch[0] != '\0' ? plan->rematch : NULL,
        "tokens", call->holder == HOST ? seating_tokens_json(plan) : NULL);
    // clang-format on
    json_t *words = table_words(self, viewer, first, language_of(call->asked));
    char *text = json_object_update(fields, words) == 0 ? json_dumps(fields, JSON_COMPACT) : NULL;
    json_decref(words);
    json_decref(fields);
    return text;
}

/* The library's JSON goes in as it is: parsing it again would cost more than all the rest. */
static char *describe(const visit *call, int viewer, uint64_t skipped)
{
    static const char layout[] = "{\"view\":%s,\"events\":%s,%s";
    const games_events *all = games_record_events(call->table->record);
    size_t first = skipped < games_events_count(all) ? (size_t)skipped : games_events_count(all);
    char *view = view_as_json(table_state(call->table), viewer);
    char *events = events_as_json(all, first, viewer);
    char *rest = summary(call, viewer, first);
    char *whole = NULL;
    if (view != NULL && events != NULL && rest != NULL)
        whole = malloc(sizeof layout + strlen(view) + strlen(events) + strlen(rest));
    if (whole != NULL)
        sprintf(whole, layout, view, events, rest + strlen("{"));
    free(view);
    free(events);
    free(rest);
    return whole;
}

response get_table(const visit *call)
{
    const request *asked = call->asked;
    uint64_t skipped = 0, revision = 0;
    if (!read_parameter(asked->query.events, &skipped) ||
        !read_parameter(asked->query.after, &revision))
        return refuse(asked, BAD_PARAMETER);
    int viewer = GAMES_NOBODY;
    refusal reason = choose_viewer(call, &viewer);
    if (reason != ACCEPTED)
        return refuse(asked, reason);
    if (asked->query.after != NULL)
        wait_past(call->table, revision);
    return respond_text(200, JSON_TYPE, describe(call, viewer, skipped));
}

response get_record(const visit *call)
{
    if (!table_is_over(call->table))
        return refuse(call->asked, NOT_OVER);
    return respond_text(200, "text/plain; charset=utf-8", record_as_text(call->table->record));
}
