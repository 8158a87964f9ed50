/* The observations and the indexes of a game without shortcuts, from its view and its moves. */
#include "learn/learner.h"

#include "items/items.h"

#include <games/state.h>

typedef struct planner {
    games_plan *plan;
    int players;
    int parts;
    bool has_marks;
} planner;

static void plan_item(void *context, const games_shown *shown)
{
    planner *at = context;
    const games_item *item = &shown->item;
    if (shown->grid != NULL && shown->grid->marks) {
        at->has_marks = true;
        games_plan_add(at->plan, at->parts++, "mine", shown->rows, shown->width, 1);
        if (at->players > 1)
            games_plan_add(at->plan, at->parts++, "theirs", (at->players - 1) * shown->rows,
                           shown->width, 1);
        return;
    }
    int bytes = games_value_bytes(shown);
    bool is_table = (shown->grid != NULL || item->per_seat) && item->count > 0;
    games_plan_add(at->plan, at->parts++, item->name, is_table ? shown->rows : 0,
                   (is_table ? 1 : shown->rows) * shown->width * bytes,
                   bytes > 1 ? UINT8_MAX : item->max - item->min);
}

static void plan(const games_state *state, games_plan *plan)
{
    planner at = {.plan = plan, .players = state->players};
    games_walk_view(state, GAMES_NOBODY, plan_item, &at);
    /* Marks are told apart as mine and theirs. Other values may stand for a seat by its number. */
    if (!at.has_marks)
        games_plan_add(plan, at.parts++, "seat", 0, 1, state->players - 1);
    games_plan_add(plan, at.parts, "my_turn", 0, 1, 1);
    plan->index_count = games_state_max_legal(state);
    plan->is_dealt = true;
}

typedef struct observer {
    uint8_t *out;
    size_t room;
    int seat;
    int players;
} observer;

static void observe_marks(const observer *at, const games_shown *shown)
{
    int cells = shown->rows * shown->width;
    for (int side = 0; side < at->players; side++) {
        int mark = 1 + (at->seat + side) % at->players;
        for (int cell = 0; cell < cells; cell++)
            at->out[side * cells + cell] = shown->item.values[cell] == mark;
    }
}

static void observe_values(const observer *at, const games_shown *shown)
{
    int bytes = games_value_bytes(shown);
    for (int place = 0; place < shown->rows; place++) {
        int row = shown->item.per_seat ? (at->seat + place) % at->players : place;
        uint8_t *out = at->out + (ptrdiff_t)place * shown->width * bytes;
        for (int column = 0; column < shown->width && !games_row_is_hidden(shown, row); column++)
            for (int byte = 0; byte < bytes; byte++)
                *out++ = (uint8_t)(games_rank_at(shown, row, column) >> 8 * byte);
    }
}

static void observe_item(void *context, const games_shown *shown)
{
    observer *at = context;
    size_t bytes = games_observed_bytes(shown, at->players);
    /* A view that has grown since the start must not overrun the caller's array. */
    if (bytes > at->room)
        return;
    (shown->grid != NULL && shown->grid->marks ? observe_marks : observe_values)(at, shown);
    at->out += bytes;
    at->room -= bytes;
}

static void observe(const games_row *row, int seat, uint8_t *out)
{
    size_t size = row->plan->size;
    observer at = {memset(out, 0, size), size - 1, seat, row->state->players};
    games_walk_view(row->state, seat, observe_item, &at);
    if (at.room > 0)
        *at.out = (uint8_t)seat;
    out[size - 1] = seat == row->state->to_move;
}

static int32_t index_of(const games_plan *plan, const games_state *state, games_action action)
{
    (void)plan;
    return state->rules->index_of != NULL ? state->rules->index_of(state, action) : action;
}

void games_allow_each_move(const games_row *row, uint8_t *legal)
{
    const games_learner *learner = games_learner_of(row->state->rules);
    games_action actions[GAMES_MAX_ACTIONS];
    for (size_t left = row->state->rules->legal(row->state, actions); left > 0; left--) {
        size_t index = (uint32_t)learner->index_of(row->plan, row->state, actions[left - 1]);
        if (index < row->plan->index_count)
            games_bits_add(legal, index);
    }
}

static games_action action_at(const games_plan *plan, const games_state *state, int32_t index)
{
    if (state->rules->index_of == NULL)
        return index;
    games_action actions[GAMES_MAX_ACTIONS];
    for (size_t left = state->rules->legal(state, actions); left > 0; left--)
        if (index_of(plan, state, actions[left - 1]) == index)
            return actions[left - 1];
    return GAMES_NO_ACTION;
}

const games_learner games_plain_learner = {.plan = plan,
                                           .observe = observe,
                                           .allow = games_allow_each_move,
                                           .action_at = action_at,
                                           .index_of = index_of};
