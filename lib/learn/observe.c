/* Observations, masks and indexes of a single state. */
#include <games/learn.h>

#include "learn/bits.h"
#include "learn/learner.h"
#include "json/write.h"

#include <games/state.h>

/* A state with its plan and its notes. */
typedef struct lone_row {
    games_plan plan;
    _Alignas(uint64_t) unsigned char notes[GAMES_MAX_NOTES];
    games_row row;
} lone_row;

static const games_learner *learner_of(const games_state *state)
{
    return games_learner_of(state->rules);
}

static games_plan plan_of(const games_state *state)
{
    games_plan plan = {.spread = games_spread_bits};
    if (state != NULL)
        learner_of(state)->plan(state, &plan);
    return plan;
}

static void set_up(lone_row *lone, const games_state *state)
{
    lone->plan = plan_of(state);
    lone->row = (games_row){&lone->plan, state, lone->notes};
    if (learner_of(state)->take_notes != NULL)
        learner_of(state)->take_notes(&lone->row);
}

size_t games_observation_size(const games_state *state)
{
    return plan_of(state).size;
}

size_t games_index_count(const games_state *state)
{
    return plan_of(state).index_count;
}

size_t games_observation_layout(const games_state *state, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (state == NULL)
        return 0;
    games_plan plan = plan_of(state);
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

static size_t hand_out(const uint8_t *bytes, size_t count, uint8_t *out, size_t capacity)
{
    if (out != NULL)
        memcpy(out, bytes, count < capacity ? count : capacity);
    return count;
}

size_t games_state_observe(const games_state *state, int seat, uint8_t *out, size_t capacity)
{
    if (state == NULL || !games_is_seat(state, seat))
        return 0;
    lone_row lone;
    uint8_t observation[GAMES_MAX_OBSERVATION];
    set_up(&lone, state);
    learner_of(state)->observe(&lone.row, seat, observation);
    return hand_out(observation, lone.plan.size, out, capacity);
}

size_t games_state_mask(const games_state *state, uint8_t *out, size_t capacity)
{
    if (state == NULL)
        return 0;
    lone_row lone;
    uint8_t legal[GAMES_BIT_BYTES(GAMES_MAX_INDEXES)] = {0};
    uint8_t mask[GAMES_MAX_INDEXES];
    set_up(&lone, state);
    if (!games_is_over(state))
        learner_of(state)->allow(&lone.row, legal);
    games_spread_bits(legal, lone.plan.index_count, mask);
    return hand_out(mask, lone.plan.index_count, out, capacity);
}

games_status games_index_to_action(const games_state *state, int32_t index, games_action *action)
{
    TRY(action != NULL ? games_check_ongoing(state) : GAMES_ERR_ARGUMENT);
    games_plan plan = plan_of(state);
    if (index < 0 || (size_t)index >= plan.index_count)
        return GAMES_ERR_NOT_A_MOVE;
    games_action found = learner_of(state)->action_at(&plan, state, index);
    TRY(games_state_check(state, found));
    *action = found;
    return GAMES_OK;
}

games_status games_action_to_index(const games_state *state, games_action action, int32_t *index)
{
    TRY(index != NULL ? games_state_check(state, action) : GAMES_ERR_ARGUMENT);
    games_plan plan = plan_of(state);
    *index = learner_of(state)->index_of(&plan, state, action);
    return GAMES_OK;
}
