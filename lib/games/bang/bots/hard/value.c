#include "games/bang/bots/hard/value.h"

#include "base/exp.h"

#include <string.h>

static void note_secrets(const bang_survey *table, int seat, bool is_hard, bang_features *features)
{
    const bang_game *world = table->game;
    int targets[BANG_ROLES] = {0};
    int threats[BANG_ROLES] = {0};
    int weakest_foe = BANG_BUCKETS;
    bang_role role = world->seats[seat].role;
    BANG_FOR_EACH (other, world->living) {
        const bang_seat *player = &world->seats[other];
        bool is_target = BANG_HAS(table->in_range[seat], other);
        bool is_foe = (role == BANG_OUTLAW) != (player->role == BANG_OUTLAW) ||
                      (role == BANG_RENEGADE) != (player->role == BANG_RENEGADE);
        targets[player->role] += is_target;
        threats[player->role] += BANG_HAS(table->in_range[other], seat);
        weakest_foe =
            is_target && is_foe && player->life < weakest_foe ? player->life : weakest_foe;
    }
    const int numbers[] = {
        role + is_hard * (BANG_ROLES - 1),
        targets[BANG_DEPUTY],
        targets[BANG_OUTLAW],
        targets[BANG_RENEGADE],
        threats[BANG_DEPUTY],
        threats[BANG_OUTLAW],
        threats[BANG_RENEGADE],
        weakest_foe,
        world->seats[bang_next_living(world, seat)].role,
    };
    BANG_NOTE_BUCKETS(features, BANG_FEATURES_WITH_HAND, BANG_VALUE_FEATURES, numbers);
}

bang_side bang_side_of(bang_role role)
{
    return role == BANG_OUTLAW     ? BANG_SIDE_OUTLAWS
           : role == BANG_RENEGADE ? BANG_SIDE_RENEGADE
                                   : BANG_SIDE_LAW;
}

void bang_gather_inputs(const bang_game *world, int hard, const bang_weights *weights,
                        bang_inputs *inputs)
{
    bang_survey table;
    bang_take_survey(world, weights, &table);
    inputs->living = world->living;
    inputs->is_for_three = bang_is_game_for_three(world);
    /* Dead Outlaws win if the Sheriff dies too soon for the Renegade. */
    inputs->sides =
        !inputs->is_for_three && world->living_count > 2 ? BANG_BIT(BANG_SIDE_OUTLAWS) : 0;
    BANG_FOR_EACH (seat, world->living) {
        bang_note_public(&table, seat, &inputs->features[seat]);
        bang_note_hand(&world->hands[seat], &inputs->features[seat]);
        note_secrets(&table, seat, seat == hard, &inputs->features[seat]);
        inputs->parts[seat] = (uint8_t)bang_part_of(world, seat);
        inputs->sides |= BANG_BIT(bang_side_of(world->seats[seat].role));
    }
}

static void add_player(const bang_value_network *network, const bang_inputs *inputs, int seat,
                       float *restrict kept_embedding, float *restrict units)
{
    bang_layer embedding = {0};
    bang_add_features(embedding, network->by_feature, &inputs->features[seat]);
    bang_rectify(embedding);
    memcpy(kept_embedding, embedding, sizeof embedding);
    bang_add_embedding(units, network->by_embedding[inputs->parts[seat]], embedding);
}

void bang_run_value_network(const bang_value_network *network, const bang_inputs *inputs,
                            bang_value *value)
{
    bang_layer units;
    memcpy(units, network->bias, sizeof units);
    BANG_FOR_EACH (seat, inputs->living)
        add_player(network, inputs, seat, value->embedding[seat], units);
    bang_rectify(units);
    memcpy(value->units, units, sizeof units);
    double total = 0;
    for (int side = 0; side < BANG_SIDES; side++) {
        double odds = games_exp(bang_dot(units, network->for_side[inputs->is_for_three][side]));
        total += value->chances[side] = BANG_HAS(inputs->sides, side) ? odds : 0;
    }
    for (int side = 0; side < BANG_SIDES; side++)
        value->chances[side] /= total;
}

double bang_chance_to_win(const bang_model *model, const bang_game *world, int seat)
{
    if (games_is_over(&world->base))
        return BANG_HAS(world->winners, seat);
    bang_role role = world->seats[seat].role;
    bool is_alone = role == BANG_RENEGADE || bang_is_game_for_three(world);
    if (is_alone && !bang_is_alive(world, seat))
        return 0;
    bang_inputs inputs;
    bang_value value;
    bang_gather_inputs(world, seat, model->weights, &inputs);
    bang_run_value_network(&model->networks->value, &inputs, &value);
    /* A set position may have several Renegades, who are no team. */
    int rivals = is_alone ? games_count_bits(bang_seats_with(world, role) & world->living) : 1;
    return value.chances[bang_side_of(role)] / rivals;
}
