/* The routes for the seat to move. What is legal can betray a hand, so each first checks whose turn
 * it is. */
#include "routes.h"

#include "shared/inputs/records.h"
#include "shared/system/seed.h"
#include "steps.h"

#include <stdlib.h>

bool has_the_turn(const visit *call)
{
    return seating_controls(&call->table->plan, call->holder, table_to_move(call->table));
}

response refuse_turn(const visit *call)
{
    return table_is_over(call->table) ? refuse_status(call->asked, GAMES_ERR_GAME_OVER)
                                      : refuse(call->asked, NOT_YOUR_TURN);
}

static response respond_at(size_t position, const char *key, json_t *value)
{
    return respond_json(200, json_pack("{sIso}", "position", (json_int_t)position, key, value));
}

/* Several moves must be the steps of one choice. Were one to follow a shot or a draw, its refusal
 * would tell how that went, at no cost. */
static games_status check_steps(const games_state *state, const json_t *names)
{
    if (json_array_size(names) == 1)
        return GAMES_OK;
    steps tried = steps_begin(state);
    games_status status = steps_take(&tried, names);
    steps_end(&tried);
    return status;
}

static games_status read_moves(const games_state *start, const json_t *names, games_action *actions)
{
    games_state *state = games_state_clone(start, NULL);
    games_status status = state != NULL ? check_steps(start, names) : GAMES_ERR_MEMORY;
    for (size_t i = 0; status == GAMES_OK && i < json_array_size(names); i++) {
        status =
            games_action_parse(state, json_string_value(json_array_get(names, i)), &actions[i]);
        if (status == GAMES_OK)
            status = games_state_apply(state, actions[i]);
    }
    games_state_free(state);
    return status;
}

static response play_moves(const visit *call, const json_t *names)
{
    table *self = call->table;
    const json_t *position = json_object_get(call->body, "position");
    size_t count = json_array_size(names);
    if (!json_is_integer(position) || !is_list_of_names(names) || count == 0)
        return refuse(call->asked, BAD_MOVE);
    if (json_integer_value(position) != (json_int_t)table_position(self))
        return refuse(call->asked, STALE_POSITION);
    if (!has_the_turn(call))
        return refuse_turn(call);
    if (table_position(self) + count > call->hall->limits.max_moves)
        return refuse(call->asked, TOO_MANY_MOVES);

    games_action *actions = malloc(count * sizeof *actions);
    games_status status =
        actions != NULL ? read_moves(table_state(self), names, actions) : GAMES_ERR_MEMORY;
    int seat = table_to_move(self);
    refusal reason =
        status == GAMES_OK ? table_play(self, &call->hall->disk, actions, count) : ACCEPTED;
    free(actions);
    if (status != GAMES_OK)
        return refuse_status(call->asked, status);
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);
    self->presence[seat].heard_at = now_ms();
    return respond_json(200, json_pack("{sI}", "position", (json_int_t)table_position(self)));
}

response post_move(const visit *call)
{
    json_t *one = json_object_get(call->body, "move");
    const json_t *several = json_object_get(call->body, "moves");
    if (is_given(one) == is_given(several))
        return refuse(call->asked, BAD_MOVE);
    if (is_given(several))
        return play_moves(call, several);
    json_t *list = json_pack("[O]", one);
    response answer = list != NULL ? play_moves(call, list) : refuse(call->asked, NO_MEMORY);
    json_decref(list);
    return answer;
}

json_t *random_placements(const games_state *state, games_error *error)
{
    bs_move moves[BS_MAX_SHIPS];
    size_t count = bs_game_random_placements(bs_game_from_const_state(state), secure_seed(), moves,
                                             BS_MAX_SHIPS, error);
    if (count == 0)
        return NULL;
    error->status = GAMES_ERR_MEMORY; /* The only way left to fail. */
    json_t *names = json_array();
    for (size_t i = 0; i < count; i++)
        names = with_item(names, json_string(move_name(state, bs_move_to_action(moves[i])).text));
    return names;
}

response get_placements(const visit *call)
{
    const table *self = call->table;
    if (bs_game_from_const_state(table_state(self)) == NULL)
        return refuse_status(call->asked, GAMES_ERR_WRONG_GAME);
    if (!has_the_turn(call))
        return refuse_turn(call);
    games_error error;
    json_t *names = random_placements(table_state(self), &error);
    return names != NULL ? respond_at(table_position(self), "moves", names)
                         : refuse_error(call->asked, &error);
}
