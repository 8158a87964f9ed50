#include "steps.h"

#include "shared/inputs/outside.h"
#include "shared/inputs/records.h"
#include "shared/json/fields.h"
#include "shared/system/seed.h"

#include <stdlib.h>

bool is_list_of_names(const json_t *moves)
{
    for (size_t i = 0; i < json_array_size(moves); i++)
        if (!json_is_string(json_array_get(moves, i)))
            return false;
    return json_is_array(moves);
}

steps steps_begin(const games_state *state)
{
    return (steps){games_state_clone(state, NULL), games_events_new(NULL),
                   games_state_to_move(state), true};
}

void steps_end(steps *self)
{
    games_events_free(self->events);
    games_state_free(self->state);
}

static games_status take_step(steps *self, const char *name)
{
    if (!self->unfinished)
        return GAMES_ERR_NOT_NOW;
    games_action action;
    games_events_clear(self->events);
    games_status status = games_action_parse(self->state, name, &action);
    if (status == GAMES_OK)
        status = games_state_apply_logged(self->state, action, self->events);
    /* A game from outside need not log what a move shows, so each of its moves is a whole choice.
     */
    self->unfinished = !is_from_outside(self->state) && games_events_count(self->events) == 1 &&
                       games_state_to_move(self->state) == self->seat;
    return status;
}

static games_status take_range(steps *self, const json_t *moves, size_t first, size_t end)
{
    games_status status = self->state != NULL && self->events != NULL ? GAMES_OK : GAMES_ERR_MEMORY;
    for (size_t i = first; status == GAMES_OK && i < end; i++)
        status = take_step(self, json_string_value(json_array_get(moves, i)));
    return status;
}

static games_status take_first(steps *self, const json_t *moves, size_t count)
{
    games_status status = self->state != NULL
                              ? games_state_resample(self->state, self->seat, secure_seed())
                              : GAMES_ERR_MEMORY;
    return status == GAMES_OK ? take_range(self, moves, 0, count) : status;
}

games_status steps_take(steps *self, const json_t *moves)
{
    return take_first(self, moves, json_array_size(moves));
}

/* Takes the move `name`, and then those of `moves` from `rest` on. */
static games_status try_instead(const games_state *before, const char *name, const json_t *moves,
                                size_t rest)
{
    steps tried = steps_begin(before);
    games_status status =
        tried.state != NULL && tried.events != NULL ? take_step(&tried, name) : GAMES_ERR_MEMORY;
    if (status == GAMES_OK)
        status = take_range(&tried, moves, rest, json_array_size(moves));
    steps_end(&tried);
    return status;
}

json_t *steps_alternatives(const games_state *start, const json_t *moves, size_t index)
{
    steps before = steps_begin(start);
    size_t room = games_state_max_legal(start);
    games_action *legal = malloc(room * sizeof *legal);
    bool ready = legal != NULL && take_first(&before, moves, index) == GAMES_OK;
    json_t *names = ready ? json_array() : NULL;
    size_t count = ready ? games_state_legal(before.state, legal, room) : 0;
    for (size_t i = 0; i < count; i++) {
        phrase name = move_name(before.state, legal[i]);
        if (try_instead(before.state, name.text, moves, index + 1) == GAMES_OK)
            names = with_item(names, json_string(name.text));
    }
    free(legal);
    steps_end(&before);
    return names;
}
