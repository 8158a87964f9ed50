/* The route that tries the steps of a choice without playing them. */
#include "routes.h"

#include "shared/json/words.h"
#include "steps.h"
#include "table/tables/hint.h"

static bool is_placing(const games_state *state)
{
    const bs_game *game = bs_game_from_const_state(state);
    return game != NULL && bs_game_next_ship(game) != BS_NO_SHIP;
}

static json_t *describe(const steps *self, const seating *plan, const char *lang)
{
    if (!self->unfinished)
        return json_object();
    json_t *all = position_words(seating_names(plan), self->state, self->seat, lang);
    if (!is_placing(self->state))
        return all;
    games_error error;
    json_t *rest = random_placements(self->state, &error);
    return with_field(all, "rest", rest != NULL ? rest : json_null());
}

/* A draft's answer calls the move `hint`. It takes over `answer`, and gives NULL with a cause. */
static json_t *with_hint(json_t *answer, const visit *call, const games_state *state,
                         size_t position, refusal *cause)
{
    hint_await(call->table);
    json_t *hint = take_hint(call, state, position, cause);
    answer = with_field(answer, "hint", json_incref(json_object_get(hint, "move")));
    json_object_del(hint, "move");
    return with_fields(answer, hint);
}

static bool is_index_in(const json_t *index, const json_t *list)
{
    return json_is_integer(index) && (size_t)json_integer_value(index) < json_array_size(list);
}

response post_draft(const visit *call)
{
    table *self = call->table;
    const json_t *position = json_object_get(call->body, "position");
    const json_t *moves = json_object_get(call->body, "moves");
    const json_t *vary = json_object_get(call->body, "vary");
    if (!json_is_integer(position) || !is_list_of_names(moves) ||
        (is_given(vary) && !is_index_in(vary, moves)))
        return refuse(call->asked, BAD_DRAFT);
    bool wants_hint = json_is_true(json_object_get(call->body, "hint"));
    if (wants_hint && !self->plan.allows_hints)
        return refuse(call->asked, HINTS_OFF);
    if (json_integer_value(position) != (json_int_t)table_position(self))
        return refuse(call->asked, STALE_POSITION);
    if (!has_the_turn(call))
        return refuse_turn(call);

    const seating plan = self->plan;
    steps tried = steps_begin(table_state(self));
    games_state *start = is_given(vary) ? games_state_clone(table_state(self), NULL) : NULL;
    pthread_mutex_unlock(&self->lock);
    games_status status = steps_take(&tried, moves);
    json_t *answer = status == GAMES_OK ? describe(&tried, &plan, language_of(call->asked)) : NULL;
    if (answer != NULL && is_given(vary)) {
        size_t index = (size_t)json_integer_value(vary);
        answer = with_field(answer, "alternatives",
                            start != NULL ? steps_alternatives(start, moves, index) : NULL);
    }
    pthread_mutex_lock(&self->lock);
    refusal reason = ACCEPTED;
    if (answer != NULL && tried.unfinished && wants_hint)
        answer =
            with_hint(answer, call, tried.state, (size_t)json_integer_value(position), &reason);
    char *text = dumped(with_field(answer, "unfinished", json_boolean(tried.unfinished)));
    if (text != NULL && tried.unfinished)
        text = with_view(text, tried.state, tried.seat, language_of(call->asked));
    games_state_free(start);
    steps_end(&tried);
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);
    return status == GAMES_OK ? respond_text(200, JSON_TYPE, text)
                              : refuse_status(call->asked, status);
}
