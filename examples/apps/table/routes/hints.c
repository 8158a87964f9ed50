/* Hints: who may have one, and what the others are told. */
#include "routes.h"

#include "table/tables/hint.h"
#include "table/tables/holder.h"

#include <stdlib.h>
#include <string.h>

/* Once for a position, however often it is asked for, and for however many steps of a draft. */
static refusal tell_of_hint(const visit *call, int seat, size_t position)
{
    seating plan = call->table->plan;
    notice told = {.kind = NOTICE_HINT, .position = position};
    memcpy(told.name, plan.seats[seat].name, sizeof told.name);
    for (const notice *each = plan.hint_log.items; each < plan.hint_log.items + plan.hint_log.count;
         each++)
        if (each->position == position && strcmp(each->name, told.name) == 0)
            return ACCEPTED;
    notices_add(&plan.hint_log, &told);
    plan.seats[seat].hints_taken++;
    return table_reseat(call->table, &call->hall->disk, plan);
}

/* A hint betrays a hand, and the seat may have changed hands while it was looked for. */
static refusal check_still_seated(const visit *call, int seat)
{
    int holder;
    refusal reason = find_holder(call->table, call->token, &holder);
    if (reason != ACCEPTED)
        return reason;
    return seating_shows(&call->table->plan, holder, seat) ? ACCEPTED : NOT_YOUR_TURN;
}

json_t *take_hint(const visit *call, const games_state *state, size_t position, refusal *cause)
{
    int seat = games_state_to_move(state);
    json_t *hint = hint_find(call->table, state, position, language_of(call->asked), cause);
    if (*cause == ACCEPTED)
        *cause = check_still_seated(call, seat);
    if (*cause == ACCEPTED)
        *cause = tell_of_hint(call, seat, position);
    if (*cause == ACCEPTED)
        return hint;
    json_decref(hint);
    return NULL;
}

/* A table keeps its last answer, so asking again and again costs nothing. */
static bool has_kept_hint(const table *self, const char *lang)
{
    const kept_hint *kept = &self->hint;
    return kept->text != NULL && kept->revision == table_revision(self) &&
           strcmp(kept->lang, lang) == 0;
}

response get_hint(const visit *call)
{
    table *self = call->table;
    const char *lang = language_of(call->asked);
    if (!self->plan.allows_hints)
        return refuse(call->asked, HINTS_OFF);
    hint_await(self);
    if (!has_the_turn(call))
        return refuse_turn(call);
    if (has_kept_hint(self, lang))
        return respond_text(200, JSON_TYPE, strdup(self->hint.text));

    size_t position = table_position(self);
    refusal reason;
    json_t *hint = take_hint(call, table_state(self), position, &reason);
    if (hint == NULL)
        return refuse(call->asked, reason);
    char *text = dumped(with_field(hint, "position", json_integer((json_int_t)position)));
    if (text != NULL && table_position(self) == position) {
        free(self->hint.text);
        self->hint = (kept_hint){strdup(text), lang, table_revision(self)};
    }
    return respond_text(200, JSON_TYPE, text);
}
