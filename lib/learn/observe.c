/* Observations, masks and indexes of a single state. */
#include "learn/observe.h"

#include "json/write.h"

#include <games/state.h>

static const games_learner *learner_of(const games_state *state)
{
    return games_learner_of(state->rules);
}

games_plan games_plan_of(const games_state *state)
{
    games_plan plan = {.spread = games_spread_bits};
    if (state != NULL)
        learner_of(state)->plan(state, &plan);
    return plan;
}

size_t games_observation_size(const games_state *state)
{
    return games_plan_of(state).size;
}

size_t games_index_count(const games_state *state)
{
    return games_plan_of(state).index_count;
}

size_t games_observation_layout(const games_state *state, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (state == NULL)
        return 0;
    games_plan plan = games_plan_of(state);
    games_json_array(&out, NULL);
    for (const games_part *part = plan.parts; part < plan.parts + GAMES_MAX_PARTS; part++) {
        if (part->name == NULL)
            continue;
        games_json_object(&out, NULL);
        games_json_string(&out, "name", part->name);
        games_json_int(&out, "offset", part->offset);
        games_json_array(&out, "shape");
        if (part->rows > 0)
            games_json_int(&out, NULL, part->rows);
        games_json_int(&out, NULL, part->columns);
        games_json_end_array(&out);
        games_json_int(&out, "max", part->max);
        games_json_end_object(&out);
    }
    games_json_end_array(&out);
    return out.length;
}

size_t games_state_observe(const games_state *state, int seat, uint8_t *out, size_t capacity)
{
    if (state == NULL || !games_is_seat(state, seat))
        return 0;
    games_plan plan = games_plan_of(state);
    _Alignas(uint64_t) unsigned char notes[GAMES_MAX_NOTES];
    games_row row = {&plan, state, notes};
    if (learner_of(state)->take_notes != NULL)
        learner_of(state)->take_notes(&row);
    uint8_t observation[GAMES_MAX_OBSERVATION];
    learner_of(state)->observe(&row, seat, observation);
    if (out != NULL)
        memcpy(out, observation, plan.size < capacity ? plan.size : capacity);
    return plan.size;
}

void games_plan_allow(const games_plan *plan, const games_state *state, uint8_t *legal)
{
    memset(legal, 0, GAMES_BIT_BYTES(plan->index_count));
    if (games_check_ongoing(state) != GAMES_OK)
        return;
    /* Taking notes costs more than they would save. */
    const games_learner *learner = learner_of(state);
    (learner->take_notes != NULL ? games_allow_each_move
                                 : learner->allow)(&(games_row){plan, state, NULL}, legal);
}

size_t games_state_mask(const games_state *state, uint8_t *out, size_t capacity)
{
    games_plan plan = games_plan_of(state);
    uint8_t legal[GAMES_BIT_BYTES(GAMES_MAX_INDEXES)];
    games_plan_allow(&plan, state, legal);
    if (out != NULL)
        games_spread_bits(legal, plan.index_count < capacity ? plan.index_count : capacity, out);
    return plan.index_count;
}

games_status games_plan_action(const games_plan *plan, const games_state *state, int32_t index,
                               games_action *action)
{
    TRY(action != NULL ? games_check_ongoing(state) : GAMES_ERR_ARGUMENT);
    if (index < 0 || (size_t)index >= plan->index_count)
        return GAMES_ERR_NOT_A_MOVE;
    games_action found = learner_of(state)->action_at(plan, state, index);
    TRY(games_state_check(state, found));
    *action = found;
    return GAMES_OK;
}

games_status games_index_to_action(const games_state *state, int32_t index, games_action *action)
{
    games_plan plan = games_plan_of(state);
    return games_plan_action(&plan, state, index, action);
}

games_status games_action_to_index(const games_state *state, games_action action, int32_t *index)
{
    TRY(index != NULL ? games_state_check(state, action) : GAMES_ERR_ARGUMENT);
    games_plan plan = games_plan_of(state);
    *index = learner_of(state)->index_of(&plan, state, action);
    return GAMES_OK;
}
