/* The route that tries the steps of a choice without playing them. */
#include "routes.h"

#include "console/records.h"
#include "console/seed.h"
#include "words.h"

#include <stdlib.h>

typedef struct draft {
    games_state *state;
    games_events *events;
    int seat;
    bool unfinished; /* Nothing has come of the moves yet, and the same seat has more to choose. */
} draft;

static bool is_placing(const games_state *state)
{
    const bs_game *game = bs_game_from_const_state(state);
    return game != NULL && bs_game_next_ship(game) != BS_NO_SHIP;
}

static games_status take_step(draft *self, const char *name)
{
    if (!self->unfinished)
        return GAMES_ERR_NOT_NOW;
    games_action action;
    games_events_clear(self->events);
    games_status status = games_action_parse(self->state, name, &action);
    if (status == GAMES_OK)
        status = games_state_apply_logged(self->state, action, self->events);
    self->unfinished =
        games_events_count(self->events) == 1 && games_state_to_move(self->state) == self->seat;
    return status;
}

static games_status take_steps(draft *self, const json_t *moves)
{
    if (self->state == NULL || self->events == NULL)
        return GAMES_ERR_MEMORY;
    /* So that no answer can depend on a secret. */
    games_status status = games_state_resample(self->state, self->seat, secure_seed());
    for (size_t i = 0; status == GAMES_OK && i < json_array_size(moves); i++)
        status = take_step(self, json_string_value(json_array_get(moves, i)));
    return status;
}

static json_t *describe(const draft *self, const seating *plan, const char *lang)
{
    if (!self->unfinished)
        return json_object();
    json_t *all = with_text(position_words(plan, self->state, self->seat, lang), "view",
                            view_as_json(self->state, self->seat));
    if (!is_placing(self->state))
        return all;
    games_error error;
    json_t *rest = random_placements(self->state, &error);
    return with_field(all, "rest", rest != NULL ? rest : json_null());
}

static bool is_list_of_names(const json_t *moves)
{
    for (size_t i = 0; i < json_array_size(moves); i++)
        if (!json_is_string(json_array_get(moves, i)))
            return false;
    return json_is_array(moves);
}

response post_draft(const visit *call)
{
    table *self = call->table;
    const json_t *position = json_object_get(call->body, "position");
    const json_t *moves = json_object_get(call->body, "moves");
    if (!json_is_integer(position) || !is_list_of_names(moves))
        return refuse(call->asked, BAD_DRAFT);
    if (json_integer_value(position) != (json_int_t)table_position(self))
        return refuse(call->asked, STALE_POSITION);
    if (!has_the_turn(call))
        return refuse_turn(call);

    const seating plan = self->plan;
    draft tried = {games_state_clone(table_state(self), NULL), games_events_new(NULL),
                   table_to_move(self), true};
    pthread_mutex_unlock(&self->lock);
    games_status status = take_steps(&tried, moves);
    json_t *answer = status == GAMES_OK ? describe(&tried, &plan, language_of(call->asked)) : NULL;
    pthread_mutex_lock(&self->lock);
    games_events_free(tried.events);
    games_state_free(tried.state);
    if (status != GAMES_OK)
        return refuse_status(call->asked, status);
    return respond_json(200, with_field(answer, "unfinished", json_boolean(tried.unfinished)));
}
